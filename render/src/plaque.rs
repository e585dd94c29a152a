//! The two plates under the board, with each side's towers, stock and turn.

use attangle_rules::{Colour, Position, Variant};

use crate::{
    Labels,
    art::{Art, Icon, ink_on},
    paint::{
        Canvas, Spot, Type,
        palette::{INK, IVORY, Rgb},
        spot,
    },
};

/// The level above which nothing of a plaque reaches, and that of their centres.
pub const TOP: f32 = 815.0;
pub const MIDDLE: f32 = 874.0;

/// The widths that a side's name, and the words beside it, may take.
pub const NAME_ROOM: f32 = 185.0;
pub const LABEL_ROOM: f32 = Icon::LABEL_WIDTH - 20.0;

const NAME: Spot = spot(-192.0, -26.0);
const FIRST_TOWER: Spot = spot(-175.0, 25.0);
const TOWER_SPACING: f32 = 44.0;
const STOCK_ICON: Spot = spot(108.0, 24.0);
const STOCK_COUNT: Spot = spot(168.0, 25.0);

/// How the game stands.
#[derive(Clone, Copy, Debug)]
pub enum Standing {
    ToMove(Colour),
    Won(Colour),
    Abandoned,
}

impl Standing {
    fn is_over_without_win_for(self, colour: Colour) -> bool {
        match self {
            Self::ToMove(_) => false,
            Self::Won(winner) => winner != colour,
            Self::Abandoned => true,
        }
    }
}

/// Lays both plaques, blank.
pub fn lay(canvas: &mut Canvas, variant: Variant) {
    for colour in Colour::ALL {
        canvas.stamp(Art::Icon(Icon::Plaque(colour)), centre(colour));
        if variant.starting_stock().is_some() {
            canvas.stamp(Art::Icon(Icon::Stock(colour)), centre(colour) + STOCK_ICON);
        }
    }
}

pub fn fill_in(canvas: &mut Canvas, position: &Position, standing: Standing, labels: &Labels) {
    for colour in Colour::ALL {
        let centre = centre(colour);
        let ink = ink_on(colour);
        let (lettering, name) = Type::new(36.0, ink).fit(labels.side(colour), NAME_ROOM);
        lettering.write(canvas, name, centre + NAME);
        for tower in 0..position.variant().towers_to_win() {
            let built = tower < position.towers(colour);
            let icon = if built { Icon::TowerBuilt } else { Icon::TowerToBuild };
            let along = spot(TOWER_SPACING * f32::from(tower), 0.0);
            canvas.stamp(Art::Icon(icon), centre + FIRST_TOWER + along);
        }
        if let Some(stock) = position.stock(colour) {
            Type::new(38.0, ink).write_centred(canvas, &stock.to_string(), centre + STOCK_COUNT);
        }
        if let Some(ending) = &labels.ending
            && standing.is_over_without_win_for(colour)
        {
            write_label(canvas, colour, ending, ink);
        }
    }
    let (colour, icon, label, ink) = match standing {
        Standing::ToMove(colour) => (colour, Icon::Turn, &labels.to_move, IVORY),
        Standing::Won(colour) => (colour, Icon::Victory, &labels.wins, INK),
        Standing::Abandoned => return,
    };
    canvas.stamp(Art::Icon(icon), centre(colour));
    write_label(canvas, colour, label, ink);
}

fn write_label(canvas: &mut Canvas, colour: Colour, label: &str, ink: Rgb) {
    let (lettering, label) = Type::new(34.0, ink).fit(label, LABEL_ROOM);
    lettering.write_centred(canvas, label, centre(colour) + Icon::LABEL - spot(0.0, 2.0));
}

fn centre(colour: Colour) -> Spot {
    match colour {
        Colour::White => spot(228.0, MIDDLE),
        Colour::Black => spot(672.0, MIDDLE),
    }
}
