use attangle_rules::Colour;

use super::{Pile, Pitch, mark::along};
use crate::paint::{
    Sketch, Spot,
    palette::{self, GOLD, INK, IVORY, JET, RED, Rgb},
    shape::{self, Shape, scaled},
    spot,
};

/// Something drawn on the board to show what stacks see, and so could take.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cue {
    /// Spikes around a stack or an empty point, longer if they must show beyond a ring.
    Spikes { pile: Option<Pile>, is_ringed: bool },
    /// An attack's line from this point to the next.
    Track(Attack),
    /// The head of an attack that arrives at this point.
    Dart(Attack),
    /// A line of sight from this point to the neighbour at the given offset.
    Ray([i16; 2]),
    /// A rim around an empty point that is in sight.
    InSight,
}

/// A slide that one of a player's stacks could make.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attack {
    pub player: Colour,
    /// The offset from each point on the way to the next.
    pub step: [i16; 2],
    /// Whether the target could slide the other way, so that each must keep to its right.
    pub is_mutual: bool,
}

impl Cue {
    pub(super) fn paint(self, sketch: &mut Sketch, pitch: Pitch) {
        let circle = |radius| shape::circle(Spot::zero(), radius);
        let width = pitch.times(0.08);
        match self {
            Self::Spikes { pile, is_ringed } => {
                let star = star(pile, if is_ringed { 0.61 } else { 0.53 }, pitch);
                sketch.stroke(&star, 4.0, IVORY);
                sketch.fill(&star, RED);
                if pile.is_none() {
                    sketch.fill(&circle(pitch.times(0.33)), palette::mix(RED, IVORY, 2.0 / 3.0));
                }
            }
            Self::Track(attack) => {
                let track = shape::line([(0.3, 0.0), (0.7, 0.0)].map(attack.place(pitch)));
                sketch.stroke(&track, width + 6.0, livery(!attack.player));
                sketch.stroke(&track, width, livery(attack.player));
            }
            Self::Dart(attack) => {
                // On a slant it stops short, of a tall stack's name or numeral.
                let tip = if attack.step[1] == 0 { -0.31 } else { -0.38 };
                let corners = [(0.0, 0.0), (0.3, -0.14), (0.24, 0.0), (0.3, 0.14)];
                let corners = corners.map(|(back, aside)| (tip - back, aside));
                let dart = shape::polygon(corners.map(attack.place(pitch)));
                sketch.stroke(&dart, 7.0, livery(!attack.player));
                sketch.fill(&dart, livery(attack.player));
            }
            Self::Ray(step) => {
                let ends = [0.32, 0.68].map(|share| (pitch.times(share), 0.0));
                gild(sketch, &shape::line(ends.map(along(step, pitch))), width);
            }
            Self::InSight => gild(sketch, &circle(pitch.hollow() + 3.0), width * 0.6),
        }
    }
}

impl Attack {
    /// Turns shares of a step, forwards and sideways, into a place in this attack's lane.
    fn place(self, pitch: Pitch) -> impl Fn((f32, f32)) -> Spot {
        let lane = if self.is_mutual { 0.115 } else { 0.0 };
        let along = along(self.step, pitch);
        move |(forwards, aside)| along((pitch.times(forwards), pitch.times(aside + lane)))
    }
}

fn livery(player: Colour) -> Rgb {
    match player {
        Colour::White => IVORY,
        Colour::Black => JET,
    }
}

/// Strokes in gold, with the dark edge that sets it off from wood when there is no colour.
fn gild(sketch: &mut Sketch, line: &Shape, width: f32) {
    sketch.stroke(line, width + 6.0, INK);
    sketch.stroke(line, width, GOLD);
}

/// A star whose points reach this share of the pitch, drawn out to surround a tall pile.
fn star(pile: Option<Pile>, reach: f32, pitch: Pitch) -> Shape {
    const CORNERS: usize = 32;
    // The turn from each corner to the next, spelt out since trigonometry varies between machines.
    const COS: f32 = 0.980_785_3;
    const SIN: f32 = 0.195_090_32;
    // The board is seen from a little in front.
    const FORESHORTENING: f32 = 0.92;

    let [top, foot] = pile.map_or([0.0; 2], |pile| [pile.face().y, pile.foot().y]);
    let turn = |to: &Spot| Some(spot(to.x * COS - to.y * SIN, to.x * SIN + to.y * COS));
    let directions = std::iter::successors(Some(spot(0.0, 1.0)), turn).take(CORNERS);
    let reaches = [reach, reach - 0.11].into_iter().cycle();
    shape::polygon(directions.zip(reaches).map(|(direction, reach)| {
        let corner = scaled(direction, pitch.times(reach));
        let centre = (top + foot + (foot - top) * direction.y) / 2.0;
        spot(corner.x, FORESHORTENING * corner.y + centre)
    }))
}
