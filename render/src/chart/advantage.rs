use attangle_rules::Colour;

use super::{AXIS_Y, Plot, axis_type, panel, round_step, share};
use crate::{
    Labels, Picture,
    art::{Art, Icon, ink_on},
    paint::{
        Sketch, Spot, Type,
        palette::{ASH, EBONY, GOLD, INK, IVORY, RED},
        shape, spot,
    },
};

const PLOT: Plot = Plot { left: 58.0, right: 842.0, top: 54.0, bottom: 430.0 };
/// How far apart two pins stand when they just do not touch.
const PIN_SPACING: f32 = 52.0;

/// A PNG of who stood better: the more of the height is white, the better for White.
///
/// `white_chances[i]`, from 0 to 1, is after `i` plies. `marks` are indices into it, drawn as
/// points numbered from 1 in the order given; one beyond the end is left out. The axis counts
/// moves as a record does, so move `n` is plies `2n - 1` and `2n`.
#[must_use]
pub fn advantage_chart(white_chances: &[f32], marks: &[usize], labels: &Labels) -> Vec<u8> {
    Picture::advantage_chart(white_chances, marks, labels).png()
}

impl Picture {
    /// What [`advantage_chart`] draws.
    pub fn advantage_chart(white_chances: &[f32], marks: &[usize], labels: &Labels) -> Self {
        let sane = |&chance: &f32| if chance.is_nan() { 0.5 } else { chance.clamp(0.0, 1.0) };
        let mut chances: Vec<f32> = white_chances.iter().map(sane).collect();
        if chances.is_empty() {
            chances.push(0.5);
        }
        let pins = pins(&chances, marks);
        let ticks = ticks(chances.len());
        let names = Colour::ALL.map(|colour| Name::new(colour, labels));
        let mut canvas = panel();
        canvas.sketch(|sketch| {
            draw_areas(sketch, &chances);
            names.iter().for_each(|name| name.draw_ground(sketch));
            for &(_, x) in &ticks {
                let tick = [0.0, 12.0].map(|down| spot(x, PLOT.bottom + down));
                sketch.stroke(&shape::line(tick), 4.0, INK);
            }
            for pin in &pins {
                pin.draw_stem(sketch);
            }
        });
        for (number, x) in ticks {
            axis_type().write_centred(&mut canvas, &number.to_string(), spot(x, AXIS_Y));
        }
        for name in names {
            name.lettering.write(&mut canvas, name.text, name.start);
        }
        for pin in pins {
            canvas.stamp(Art::Icon(Icon::Pin), pin.head);
            Type::new(32.0, IVORY).write_centred(&mut canvas, &pin.number.to_string(), pin.head);
        }
        Self(canvas)
    }
}

fn draw_areas(sketch: &mut Sketch, chances: &[f32]) {
    let corners = [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)];
    let whole = shape::polygon(corners.map(|(across, up)| PLOT.at(across, up)));
    let line = PLOT.trace(chances);
    sketch.fill(&whole, EBONY);
    sketch.fill(&PLOT.under(&line), IVORY);
    sketch.stroke(&shape::dashed(&PLOT.rule(0.5), 10.0, 10.0), 2.0, ASH);
    sketch.stroke(&shape::line(line), 5.0, GOLD);
    sketch.stroke(&whole, 4.0, INK);
}

/// A side's name, in its own area at the start of the game.
struct Name<'a> {
    colour: Colour,
    lettering: Type,
    text: &'a str,
    start: Spot,
}

impl<'a> Name<'a> {
    fn new(colour: Colour, labels: &'a Labels) -> Self {
        let (lettering, text) = Type::new(36.0, ink_on(colour)).fit(labels.side(colour), 185.0);
        let up = if colour == Colour::White { 0.09 } else { 0.91 };
        Self { colour, lettering, text, start: PLOT.at(0.025, up) }
    }

    /// Backs the name with its side's colour, in case the game starts lopsided.
    fn draw_ground(&self, sketch: &mut Sketch) {
        let width = self.lettering.width(self.text);
        let ground =
            shape::rectangle(self.start + spot(width / 2.0, 0.0), width + 20.0, 46.0, 10.0);
        sketch.fill(&ground, if self.colour == Colour::White { IVORY } else { EBONY });
    }
}

/// Round move numbers, and how far across White's half of each is.
fn ticks(positions: usize) -> Vec<(usize, f32)> {
    let moves = positions / 2;
    let step = round_step(moves as f64, 9.0) as usize;
    let across = |number| PLOT.at(share(2 * number - 1, positions), 0.0).x.round();
    (step..=moves).step_by(step).map(|number| (number, across(number))).collect()
}

/// A numbered point. Its head stands off the line, so as to hide neither that nor another pin.
struct Pin {
    number: usize,
    point: Spot,
    head: Spot,
}

impl Pin {
    fn draw_stem(&self, sketch: &mut Sketch) {
        for (colour, width) in [(IVORY, 8.0), (RED, 4.0)] {
            sketch.stroke(&shape::line([self.point, self.head]), width, colour);
            sketch.fill(&shape::circle(self.point, 5.0 + width * 0.75), colour);
        }
    }
}

fn pins(chances: &[f32], marks: &[usize]) -> Vec<Pin> {
    let mut pins: Vec<Pin> = Vec::new();
    for (number, &ply) in (1..).zip(marks) {
        let Some(&chance) = chances.get(ply) else { continue };
        let point = PLOT.at(share(ply, chances.len()), chance);
        let is_free = |head: &Spot| {
            (PLOT.top..PLOT.bottom - 20.0).contains(&head.y)
                && pins.iter().all(|pin| {
                    pin.head.distance(*head) >= PIN_SPACING - 1.0
                        && pin.point.distance(*head) >= PIN_SPACING * 0.7
                })
        };
        // Onwards from the swing that led here is the side that the line has left clear.
        let onwards = if chances[ply.saturating_sub(1)] < chance { -1.0 } else { 1.0 };
        let mut heads = [1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0]
            .into_iter()
            .map(|steps| point + spot(0.0, onwards * steps * PIN_SPACING));
        let head = heads.find(is_free).unwrap_or(point);
        pins.push(Pin { number, point, head });
    }
    pins
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pins_on_neighbouring_plies_do_not_overlap() {
        let pins = pins(&[0.98; 100], &[50, 51, 52, 53, 54]);
        for (i, pin) in pins.iter().enumerate() {
            assert!(pins[..i].iter().all(|other| other.head.distance(pin.head) >= 50.0));
        }
    }

    #[test]
    fn a_mark_beyond_the_end_keeps_its_number_to_itself() {
        let pins = pins(&[0.5; 10], &[7, 10, 2]);
        assert_eq!(pins.iter().map(|pin| pin.number).collect::<Vec<_>>(), [1, 3]);
    }

    #[test]
    fn the_axis_counts_moves_rather_than_plies() {
        let ticks = ticks(40);
        assert_eq!(ticks.iter().map(|tick| tick.0).collect::<Vec<_>>(), [5, 10, 15, 20]);
        assert_eq!(ticks[3].1, PLOT.right);
    }
}
