use super::Pitch;
use crate::paint::{
    Sketch, Spot,
    palette::{self, BIRCH, INK, MAPLE, OAK, Rgb, WALNUT},
    shape, spot,
};

/// What is cut into the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Carving {
    /// The line from a point to the neighbour at the given offset.
    Groove([i16; 2]),
    /// A shallow dish that takes a piece.
    Hollow,
    /// A dark, six-sided recess in which nothing may stand.
    Void,
}

impl Carving {
    pub(super) fn paint(self, sketch: &mut Sketch, pitch: Pitch) {
        match self {
            Self::Groove([x, y]) => {
                let line = shape::line([Spot::zero(), spot(x.into(), y.into())]);
                sketch.stroke(&line, 4.0, palette::mix(WALNUT, OAK, 0.5));
            }
            Self::Hollow => {
                let disc = |centre, grown| shape::circle(centre, pitch.hollow() + grown);
                recess(sketch, disc, OAK, palette::mix(MAPLE, BIRCH, 0.2));
            }
            Self::Void => {
                let hexagon =
                    |centre, grown| shape::hexagon(centre, pitch.times(0.39) + grown, 3.0);
                recess(sketch, hexagon, palette::mix(INK, WALNUT, 0.5), OAK);
            }
        }
    }
}

/// Sinks a shape, lit from the top. `outline` gives it around a centre, grown by so many pixels.
fn recess(sketch: &mut Sketch, outline: impl Fn(Spot, f32) -> shape::Shape, wall: Rgb, floor: Rgb) {
    sketch.fill(&outline(Spot::zero(), 1.0), wall);
    sketch.fill(&outline(spot(0.0, 1.0), -1.5), floor);
}
