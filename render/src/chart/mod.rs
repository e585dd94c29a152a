//! Line charts, drawn on a framed panel of birch.

mod advantage;
mod rating;

pub use advantage::advantage_chart;
pub use rating::rating_chart;

use crate::{
    art,
    paint::{Cache, Canvas, Spot, Type, palette::INK, shape, spot},
};

const HEIGHT: f32 = 540.0;
/// The level of the lettering under the plot.
const AXIS_Y: f32 = 470.0;

/// The rectangle that holds the data.
struct Plot {
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
}

impl Plot {
    /// The place at these shares, from 0 to 1, of the way across and up.
    fn at(&self, across: f32, up: f32) -> Spot {
        let (width, height) = (self.right - self.left, self.bottom - self.top);
        spot(self.left + across * width, self.bottom - up * height)
    }

    /// A line right across.
    fn rule(&self, up: f32) -> shape::Shape {
        shape::line(
            [0.0, 1.0].map(|across| spot(self.at(across, up).x, self.at(0.0, up).y.round())),
        )
    }

    /// A line through evenly spaced values, each a share of the height. One value gives a level.
    fn trace(&self, values: &[f32]) -> Vec<Spot> {
        match values {
            &[only] => vec![self.at(0.0, only), self.at(1.0, only)],
            _ => thinned_indices(values)
                .map(|i| self.at(share(i, values.len()), values[i]))
                .collect(),
        }
    }

    /// The area between a line and the bottom of the plot.
    fn under(&self, line: &[Spot]) -> shape::Shape {
        shape::polygon(line.iter().copied().chain([self.at(1.0, 0.0), self.at(0.0, 0.0)]))
    }
}

/// How far across the plot one of `count` values lies.
fn share(index: usize, count: usize) -> f32 {
    index as f32 / count.saturating_sub(1).max(1) as f32
}

/// The indices of few enough values to draw quickly, keeping both ends and every peak and trough
/// that a picture could show.
fn thinned_indices(values: &[f32]) -> impl Iterator<Item = usize> {
    const COLUMNS: usize = 80;
    let length = values.len().div_ceil(COLUMNS).max(1);
    let extremes = (0..values.len()).step_by(length).flat_map(|start| {
        let column = start..values.len().min(start + length);
        let by_value = |a: &usize, b: &usize| values[*a].total_cmp(&values[*b]);
        [column.clone().min_by(by_value), column.max_by(by_value)]
    });
    let ends = values.len().checked_sub(1).map(|last| [0, last]);
    let mut indices: Vec<usize> = extremes.flatten().chain(ends.into_iter().flatten()).collect();
    indices.sort_unstable();
    indices.dedup();
    indices.into_iter()
}

/// The least of 1, 2, 5, 10, 20… that covers `span` in at most so many steps.
fn round_step(span: f64, steps: f64) -> f64 {
    let mut power = 1.0;
    loop {
        if let Some(step) =
            [power, 2.0 * power, 5.0 * power].into_iter().find(|step| step * steps >= span)
        {
            return step;
        }
        power *= 10.0;
    }
}

fn axis_type() -> Type {
    Type::new(30.0, INK)
}

fn panel() -> Canvas {
    static PANEL: Cache<(), Canvas> = Cache::new();
    Canvas::clone(&PANEL.get((), || art::panel(HEIGHT).flattened()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_the_ends_and_a_lone_peak() {
        let mut values = vec![0.5; 100_000];
        (values[31_337], values[77_001]) = (1.0, 0.0);
        let kept: Vec<usize> = thinned_indices(&values).collect();
        assert!(kept.len() < 250 && kept.is_sorted());
        assert!([0, 31_337, 77_001, 99_999].iter().all(|index| kept.contains(index)));
    }

    #[test]
    fn a_short_series_is_drawn_whole() {
        assert!(thinned_indices(&[0.5; 80]).eq(0..80));
    }

    #[test]
    fn steps_are_round_numbers() {
        let steps = [0.0, 4.0, 4.1, 190.0, 201.0].map(|span| round_step(span, 4.0));
        assert_eq!(steps, [1.0, 1.0, 2.0, 50.0, 100.0]);
    }
}
