use super::Pitch;
use crate::paint::palette::{self, BIRCH, INK, MAPLE, OAK, WALNUT};
use crate::paint::{Sketch, Spot, shape, spot};

/// What marks a point in the wood.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Socket {
    /// A shallow dish that takes a piece.
    Hollow,
    /// A hatched, six-sided inlay on which nothing may stand.
    Void,
}

impl Socket {
    pub(super) fn paint(self, sketch: &mut Sketch, pitch: Pitch) {
        match self {
            Self::Hollow => hollow(sketch, pitch.hollow()),
            Self::Void => void(sketch, pitch.times(0.41)),
        }
    }
}

fn hollow(sketch: &mut Sketch, radius: f32) {
    let disc = |down: f32, grown: f32| shape::circle(spot(0.0, down), radius + grown);
    sketch.fill(&disc(1.5, 1.5), BIRCH);
    sketch.fill(&disc(0.0, 1.0), palette::mix(WALNUT, OAK, 0.4));
    sketch.fill(&disc(0.5, -1.0), palette::mix(OAK, MAPLE, 0.7));
    sketch.fill(&disc(2.0, -2.5), palette::mix(MAPLE, BIRCH, 0.5));
}

fn void(sketch: &mut Sketch, radius: f32) {
    let hexagon = |inset: f32| shape::hexagon(Spot::zero(), radius - inset, 3.0);
    sketch.fill(&hexagon(0.0), palette::mix(INK, WALNUT, 0.6));
    sketch.fill(&hexagon(4.0), palette::mix(OAK, MAPLE, 0.1));
    let reach = radius * 0.55;
    for y in [-reach, reach] {
        let stroke = shape::line([spot(-reach, y), spot(reach, -y)]);
        sketch.stroke(&stroke, 5.0, WALNUT);
    }
    sketch.fill(
        &shape::ellipse(Spot::zero(), radius * 0.7, radius * 0.5),
        palette::mix(OAK, MAPLE, 0.1),
    );
}
