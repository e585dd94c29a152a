use super::{Pile, Pitch};
use crate::paint::{
    Sketch, Spot,
    palette::{self, BLUE, GREEN, IVORY, RED, Rgb, VIOLET},
    shape::{self, Shape, scaled},
    spot,
};

/// What a mark says. Each differs in line as well as colour, for those who see no colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Played,
    Suggested,
    Selected,
    Refused,
}

/// Something drawn on the board to point out a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A ring around a stack.
    Ring(Pile),
    /// A filled and ringed empty point.
    Target,
    /// A rimmed and tinted point, from which a stack has left.
    Origin,
    /// A rim around an empty point that an arrow crosses.
    Crossing,
    /// An arrow's shaft from this point to the neighbour at the given offset.
    Shaft([i16; 2]),
    /// The head of an arrow that arrives at this point by the given offset.
    Head([i16; 2]),
    /// The top of an attacker once more, to keep an arrowhead off its name.
    Face(Pile),
}

impl Purpose {
    fn colour(self) -> Rgb {
        match self {
            Self::Played => BLUE,
            Self::Suggested => GREEN,
            Self::Selected => VIOLET,
            Self::Refused => RED,
        }
    }

    /// Strokes with a pale edge, which sets the line off from wood and from either piece.
    fn ring(self, sketch: &mut Sketch, outline: &Shape, width: f32) {
        sketch.stroke(outline, width + 3.0, IVORY);
        match self {
            Self::Played | Self::Refused => sketch.stroke(outline, width, self.colour()),
            Self::Suggested => {
                let dashes = shape::dashed(outline, 1.3 * width, 1.7 * width);
                sketch.stroke(&dashes, width, self.colour());
            }
            Self::Selected => {
                sketch.stroke(outline, width + 3.0, self.colour());
                sketch.stroke(&shape::dashed(outline, 0.1, 1.4 * width), width / 2.0, IVORY);
            }
        }
    }

    fn arrowhead(self, sketch: &mut Sketch, step: [i16; 2], pitch: Pitch) {
        // On a slant it stops short: of a tall stack's name from behind, of its numeral in front.
        let tip = -pitch.times(if step[1] == 0 { 0.32 } else { 0.39 });
        // The notch tells which of the three corners is the point.
        let corners = [(0.0, 0.0), (0.32, -0.165), (0.245, 0.0), (0.32, 0.165)];
        let corners = corners.map(|(back, aside)| (tip - pitch.times(back), pitch.times(aside)));
        let head = shape::polygon(corners.map(along(step, pitch)));
        let (edge, body) = match self {
            Self::Suggested => (self.colour(), IVORY),
            _ => (IVORY, self.colour()),
        };
        sketch.stroke(&head, if self == Self::Suggested { 8.0 } else { 5.0 }, edge);
        sketch.fill(&head, body);
    }
}

impl Mark {
    pub(super) fn paint(self, sketch: &mut Sketch, purpose: Purpose, pitch: Pitch) {
        let colour = purpose.colour();
        let width = pitch.times(0.08);
        let circle = |radius| shape::circle(Spot::zero(), radius);
        let hollow = pitch.hollow();
        // As light as the wood, so that without colour it is taken for neither side's piece.
        let wash = palette::mix(colour, IVORY, 2.0 / 3.0);
        match self {
            Self::Ring(pile) => purpose.ring(sketch, &pile.outline(width / 2.0 + 1.0), width),
            Self::Target => {
                sketch.fill(&circle(pitch.times(0.37)), wash);
                purpose.ring(sketch, &circle(pitch.times(0.37)), width);
            }
            Self::Origin => {
                sketch.fill(&circle(hollow + width * 0.8), colour);
                sketch.fill(&circle(hollow), wash);
            }
            Self::Crossing => sketch.stroke(&circle(hollow + 1.0), width * 0.45, colour),
            Self::Shaft(step) => {
                let (from, to) = (hollow + width / 2.0, pitch.times(1.0) - hollow - width / 2.0);
                let shaft = shape::line([(from, 0.0), (to, 0.0)].map(along(step, pitch)));
                match purpose {
                    Purpose::Suggested => purpose.ring(sketch, &shaft, width),
                    _ => sketch.stroke(&shaft, width * 1.3, colour),
                }
            }
            Self::Face(pile) => pile.paint_face(sketch),
            Self::Head(step) => purpose.arrowhead(sketch, step, pitch),
        }
    }
}

/// Turns distances forwards and sideways from a step's direction into a place.
pub(super) fn along([x, y]: [i16; 2], pitch: Pitch) -> impl Fn((f32, f32)) -> Spot + Copy {
    let ahead = scaled(spot(x.into(), y.into()), 1.0 / pitch.times(1.0));
    move |(forwards, sideways)| scaled(ahead, forwards) + scaled(spot(-ahead.y, ahead.x), sideways)
}
