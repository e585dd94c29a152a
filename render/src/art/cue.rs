use attangle_rules::Colour;

use super::{Pile, Pitch, mark::along};
use crate::paint::palette::{self, GOLD, INK, IVORY, JET, RED, Rgb};
use crate::paint::shape::{self, scaled};
use crate::paint::{Sketch, Spot, spot};

/// Something drawn on the board to show what stacks see, and so could take.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cue {
    /// A spiked ring around a stack in danger, or around an empty point.
    Spikes(Option<Pile>),
    /// A player's line of attack from this point to the neighbour at the given offset.
    Track([i16; 2], Colour),
    /// The head of such a line, arriving at this point by the given offset.
    Dart([i16; 2], Colour),
    /// A line of sight from this point to the neighbour at the given offset.
    Ray([i16; 2]),
    /// An empty point that is in sight.
    Lit,
}

/// A turn by a thirty-second of a circle, spelt out since trigonometry varies between machines.
const COS: f32 = 0.980_785_3;
const SIN: f32 = 0.195_090_32;
const CORNERS: usize = 32;

impl Cue {
    pub(super) fn paint(self, sketch: &mut Sketch, pitch: Pitch) {
        let circle = |radius| shape::circle(Spot::zero(), radius);
        match self {
            Self::Spikes(pile) => {
                spikes(sketch, pile, pitch);
                if pile.is_none() {
                    sketch.fill(&circle(pitch.times(0.33)), palette::mix(RED, IVORY, 2.0 / 3.0));
                }
            }
            Self::Track(step, player) => {
                let ends = [0.29, 0.71].map(|share| (pitch.times(share), lane(pitch)));
                let track = shape::line(ends.map(along(step, pitch)));
                let (body, edge) = livery(player);
                sketch.stroke(&track, pitch.times(0.075) + 6.0, edge);
                sketch.stroke(&track, pitch.times(0.075), body);
            }
            Self::Dart(step, player) => {
                let tip = if step[1] == 0 { 0.3 } else { 0.37 };
                let corners = [(0.0, 0.0), (0.29, -0.135), (0.23, 0.0), (0.29, 0.135)];
                let corners = corners.map(|(back, aside)| {
                    (-pitch.times(tip + back), pitch.times(aside) + lane(pitch))
                });
                let dart = shape::polygon(corners.map(along(step, pitch)));
                let (body, edge) = livery(player);
                sketch.stroke(&dart, 7.0, edge);
                sketch.fill(&dart, body);
            }
            Self::Ray(step) => {
                for share in [0.36, 0.5, 0.64] {
                    let centre = along(step, pitch)((pitch.times(share), 0.0));
                    sketch.fill(&shape::circle(centre, pitch.times(0.045) + 3.0), INK);
                    sketch.fill(&shape::circle(centre, pitch.times(0.045)), GOLD);
                }
            }
            Self::Lit => {
                sketch.fill(&circle(pitch.hollow() + 2.0), INK);
                sketch.fill(&circle(pitch.hollow() - 1.0), palette::mix(GOLD, IVORY, 0.25));
            }
        }
    }
}

/// How far an attack keeps to its right, so that two which meet head on both show.
fn lane(pitch: Pitch) -> f32 {
    pitch.times(0.075)
}

/// The colours of a player's arrows, and of their edges.
fn livery(player: Colour) -> (Rgb, Rgb) {
    match player {
        Colour::White => (IVORY, JET),
        Colour::Black => (JET, IVORY),
    }
}

/// A star that shows all around the pile, however tall.
fn spikes(sketch: &mut Sketch, pile: Option<Pile>, pitch: Pitch) {
    let top = pile.map_or(0.0, |pile| pile.face().y);
    let foot = pile.map_or(0.0, |pile| pile.foot().y);
    let turn = |to: &Spot| Some(spot(to.x * COS - to.y * SIN, to.x * SIN + to.y * COS));
    let directions = std::iter::successors(Some(spot(0.0, 1.0)), turn).take(CORNERS);
    let star = shape::polygon(directions.enumerate().map(|(corner, direction)| {
        let reach = scaled(direction, pitch.times(if corner % 2 == 0 { 0.53 } else { 0.42 }));
        spot(reach.x, 0.92 * reach.y + (top + foot + (foot - top) * direction.y) / 2.0)
    }));
    sketch.stroke(&star, 4.0, IVORY);
    sketch.fill(&star, RED);
}
