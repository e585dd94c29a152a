use super::{AXIS_Y, Plot, axis_type, panel, round_step, share};
use crate::{
    Picture,
    paint::{
        Canvas, Sketch, Spot, Type,
        palette::{self, BIRCH, BLUE, IVORY, MAPLE, OAK, WALNUT},
        shape, spot,
    },
};

const PLOT: Plot = Plot { left: 136.0, right: 744.0, top: 62.0, bottom: 430.0 };
/// Ratings further from zero would not fit beside the axis.
const LIMIT: f64 = 9999.0;
/// With more ratings than this, a dot for each would blur the line.
const MOST_DOTS: usize = 30;

/// A PNG of a rating after each game, oldest first, with the latest written beside the line.
///
/// `first` and `last` are the dates under the two ends. Values that are not finite are left out.
#[must_use]
pub fn rating_chart(ratings: &[f64], first: &str, last: &str) -> Vec<u8> {
    Picture::rating_chart(ratings, first, last).png()
}

impl Picture {
    /// What [`rating_chart`] draws.
    pub fn rating_chart(ratings: &[f64], first: &str, last: &str) -> Self {
        let finite = ratings.iter().filter(|rating| rating.is_finite());
        let ratings: Vec<f64> = finite.map(|rating| rating.clamp(-LIMIT, LIMIT)).collect();
        let mut canvas = panel();
        if let Some(&latest) = ratings.last() {
            let axis = Axis::around(&ratings);
            let values: Vec<f32> = ratings.iter().map(|&rating| axis.share(rating)).collect();
            let end = PLOT.at(1.0, axis.share(latest));
            canvas.sketch(|sketch| draw(sketch, &axis, &values, end));
            for tick in axis.ticks() {
                let place = PLOT.at(0.0, axis.share(tick)) - spot(14.0, 0.0);
                axis_type().write_ending_at(&mut canvas, &rounded_text(tick), place);
            }
            Type::new(34.0, IVORY).write_centred(
                &mut canvas,
                &rounded_text(latest),
                tag_centre(end),
            );
        }
        write_dates(&mut canvas, first, last);
        Self(canvas)
    }
}

fn draw(sketch: &mut Sketch, axis: &Axis, values: &[f32], end: Spot) {
    let line = PLOT.trace(values);
    sketch.fill(&PLOT.under(&line), palette::mix(BIRCH, IVORY, 0.67));
    for tick in axis.ticks() {
        sketch.stroke(&PLOT.rule(axis.share(tick)), 2.0, palette::mix(OAK, MAPLE, 0.6));
    }
    sketch.stroke(&PLOT.rule(0.0), 4.0, WALNUT);
    sketch.stroke(&shape::line(line), if values.len() > 120 { 4.0 } else { 6.0 }, BLUE);
    if (2..=MOST_DOTS).contains(&values.len()) {
        for (game, &value) in values.iter().enumerate() {
            sketch.fill(&shape::circle(PLOT.at(share(game, values.len()), value), 7.0), BLUE);
        }
    }
    sketch.fill(&shape::rectangle(tag_centre(end), 106.0, 50.0, 14.0), BLUE);
    sketch.fill(&shape::circle(end, 11.0), BLUE);
    sketch.fill(&shape::circle(end, 5.0), IVORY);
}

/// The middle of the tag that gives the latest rating.
fn tag_centre(end: Spot) -> Spot {
    spot(end.x + 68.0, end.y.round())
}

fn write_dates(canvas: &mut Canvas, first: &str, last: &str) {
    let room = (PLOT.right - PLOT.left) / 2.0 - 10.0;
    let (lettering, first) = axis_type().fit(first, room);
    lettering.write(canvas, first, spot(PLOT.left, AXIS_Y));
    let (lettering, last) = axis_type().fit(last, room);
    lettering.write_ending_at(canvas, last, spot(PLOT.right, AXIS_Y));
}

fn rounded_text(rating: f64) -> String {
    (rating.round() as i32).to_string()
}

/// A range of ratings between round numbers.
struct Axis {
    lowest: f64,
    step: f64,
    steps: u8,
}

impl Axis {
    fn around(ratings: &[f64]) -> Self {
        // The margin keeps the line off the frame, and a small change from looking like a leap.
        const MARGIN: f64 = 15.0;
        let low = ratings.iter().copied().fold(LIMIT, f64::min) - MARGIN;
        let high = ratings.iter().copied().fold(-LIMIT, f64::max) + MARGIN;
        let step = round_step(high - low, 5.0);
        let lowest = (low / step).floor() * step;
        Self { lowest, step, steps: ((high - lowest) / step).ceil() as u8 }
    }

    fn share(&self, rating: f64) -> f32 {
        ((rating - self.lowest) / (self.step * f64::from(self.steps))) as f32
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=self.steps).map(|tick| self.lowest + self.step * f64::from(tick))
    }
}
