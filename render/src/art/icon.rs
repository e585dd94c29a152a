use attangle_rules::Colour;

use crate::paint::{
    Sketch, Spot,
    palette::{self, ASH, BLUE, BONE, EBONY, GOLD, GREEN, INK, IVORY, JET, RED, Rgb},
    shape::{self, Shape, scaled},
    spot,
};

/// A sign that stands in for words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Icon {
    /// The plate under the board that holds one side's figures.
    Plaque(Colour),
    /// The rim and label that pick out the plaque of the side to move.
    Turn,
    /// The same for the winner.
    Victory,
    TowerBuilt,
    TowerToBuild,
    /// Pieces in stock.
    Stock(Colour),
    /// The ground for a piece that returns to the stock.
    Tray,
    /// Leads from before to after.
    Becomes,
    Allowed,
    Forbidden,
    /// The disc behind the number of a deciding move.
    Pin,
}

impl Icon {
    pub const PLAQUE_WIDTH: f32 = 424.0;
    pub const PLAQUE_HEIGHT: f32 = 104.0;
    /// The middle of a plaque's label, from the middle of the plaque.
    pub const LABEL: Spot = spot(107.0, -27.0);
    pub const LABEL_WIDTH: f32 = 210.0;

    pub(super) fn paint(self, sketch: &mut Sketch) {
        let middle = Spot::zero();
        match self {
            Self::Plaque(colour) => {
                let (face, edge) = plate_colours(colour);
                sketch.tint(&plaque(spot(0.0, 4.0), 2.0), JET, 0.4);
                sketch.fill(&plaque(middle, 0.0), edge);
                sketch.fill(&plaque(middle, -2.0), face);
            }
            Self::Turn => highlight(sketch, BLUE),
            Self::Victory => highlight(sketch, GOLD),
            Self::TowerBuilt => {
                sketch.stroke(&turret(middle, 16.0), 4.0, INK);
                sketch.fill(&turret(middle, 16.0), GOLD);
                let door = shape::cylinder(spot(0.0, 5.0), 4.5, 4.5, 7.0);
                sketch.fill(&door, INK);
            }
            Self::TowerToBuild => sketch.stroke(&turret(middle, 15.0), 2.0, ASH),
            Self::Stock(colour) => {
                let (face, _) = plate_colours(colour);
                let (line, _) = plate_colours(!colour);
                // Loose pieces, side by side so as not to be taken for a stack.
                for place in [spot(0.0, -8.0), spot(-12.0, 4.0), spot(12.0, 5.0)] {
                    sketch.fill(&shape::cylinder(place, 14.0, 10.0, 4.0), line);
                    sketch.fill(&shape::ellipse(place, 11.5, 7.5), face);
                }
            }
            Self::Tray => {
                sketch.fill(&shape::rectangle(middle, 132.0, 60.0, 22.0), IVORY);
                sketch.fill(&shape::rectangle(middle, 127.0, 55.0, 20.0), palette::BAIZE);
            }
            Self::Becomes => {
                let chevron = [spot(-7.0, -20.0), spot(9.0, 0.0), spot(-7.0, 20.0)];
                sketch.stroke(&shape::line(chevron), 9.0, GOLD);
            }
            Self::Allowed => {
                seal(sketch, 36.0, GREEN);
                let tick = [spot(-17.0, 1.0), spot(-5.0, 14.0), spot(17.0, -13.0)];
                sketch.stroke(&shape::line(tick), 9.0, IVORY);
            }
            Self::Forbidden => {
                seal(sketch, 36.0, RED);
                for y in [-14.0, 14.0] {
                    sketch.stroke(&shape::line([spot(-14.0, y), spot(14.0, -y)]), 9.0, IVORY);
                }
            }
            Self::Pin => seal(sketch, 22.0, RED),
        }
    }
}

/// The battlemented outline that means "tower" wherever it appears.
pub(super) fn turret(centre: Spot, radius: f32) -> Shape {
    const RIGHT_HALF: [(f32, f32); 8] = [
        (0.2, -1.1),
        (0.2, -0.76),
        (0.54, -0.76),
        (0.54, -1.1),
        (0.94, -1.1),
        (0.94, -0.4),
        (0.76, -0.2),
        (0.86, 1.0),
    ];
    let left_half = RIGHT_HALF.into_iter().rev().map(|(x, y)| (-x, y));
    let corners = RIGHT_HALF.into_iter().chain(left_half);
    shape::polygon(corners.map(|(x, y)| centre + scaled(spot(x, y), radius)))
}

/// A plaque's face and edge.
fn plate_colours(colour: Colour) -> (Rgb, Rgb) {
    match colour {
        Colour::White => (palette::mix(BONE, IVORY, 0.6), IVORY),
        Colour::Black => (EBONY, palette::mix(EBONY, ASH, 0.4)),
    }
}

fn plaque(centre: Spot, margin: f32) -> Shape {
    let (width, height) = (Icon::PLAQUE_WIDTH + 2.0 * margin, Icon::PLAQUE_HEIGHT + 2.0 * margin);
    shape::rectangle(centre, width, height, 18.0 + margin)
}

fn highlight(sketch: &mut Sketch, colour: Rgb) {
    sketch.stroke(&plaque(Spot::zero(), 3.0), 4.0, IVORY);
    sketch.stroke(&plaque(Spot::zero(), 0.0), 6.0, colour);
    sketch.fill(&shape::rectangle(Icon::LABEL, Icon::LABEL_WIDTH, 50.0, 18.0), colour);
}

fn seal(sketch: &mut Sketch, radius: f32, colour: Rgb) {
    sketch.fill(&shape::circle(Spot::zero(), radius + 3.0), IVORY);
    sketch.fill(&shape::circle(Spot::zero(), radius), colour);
}
