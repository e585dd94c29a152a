use super::{Pile, Pitch};
use crate::paint::palette::{BLUE, GREEN, IVORY, RED, Rgb, VIOLET};
use crate::paint::shape::{self, Shape, scaled};
use crate::paint::{Sketch, Spot, spot};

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
    /// A filled empty point, from which a stack has left.
    Origin,
    /// A rim around an empty point that an arrow crosses.
    Crossing,
    /// An arrow's shaft from this point to the neighbour at the given offset.
    Shaft([i16; 2]),
    /// The head of an arrow that arrives at this point by the given offset.
    Head([i16; 2]),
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
}

impl Mark {
    pub(super) fn paint(self, sketch: &mut Sketch, purpose: Purpose, pitch: Pitch) {
        let colour = purpose.colour();
        let width = pitch.times(0.075);
        let circle = |radius| shape::circle(Spot::zero(), radius);
        let hollow = pitch.hollow();
        match self {
            Self::Ring(pile) => purpose.ring(sketch, &pile.outline(width / 2.0 + 2.0), width),
            Self::Target => {
                sketch.fill(&circle(hollow + 2.0), colour);
                purpose.ring(sketch, &circle(pitch.times(0.39)), width);
            }
            Self::Origin => sketch.fill(&circle(hollow + 3.0), colour),
            Self::Crossing => sketch.stroke(&circle(hollow + 1.0), width * 0.6, colour),
            Self::Shaft(step) => {
                let along = along(step, pitch);
                let half = width * 0.75;
                let (from, to) = (hollow, pitch.times(1.0) - hollow);
                let corners = [(from, -half), (to, -half), (to, half), (from, half)];
                sketch.fill(&shape::polygon(corners.map(along)), colour);
            }
            Self::Head(step) => {
                // From behind, the head stops short so as not to hide the name on a tall stack.
                let tip = -pitch.times(if step[1] > 0 { 0.46 } else { 0.36 });
                let (base, half) = (tip - pitch.times(0.27), pitch.times(0.19));
                let corners = [(tip, 0.0), (base, -half), (base, half)];
                let head = shape::polygon(corners.map(along(step, pitch)));
                sketch.stroke(&head, 5.0, IVORY);
                sketch.stroke(&head, 1.0, colour);
                sketch.fill(&head, colour);
            }
        }
    }
}

/// Turns distances forwards and sideways from a step's direction into a place.
fn along([x, y]: [i16; 2], pitch: Pitch) -> impl Fn((f32, f32)) -> Spot + Copy {
    let ahead = scaled(spot(x.into(), y.into()), 1.0 / pitch.times(1.0));
    move |(forwards, sideways)| scaled(ahead, forwards) + scaled(spot(-ahead.y, ahead.x), sideways)
}
