//! AdamW, over weights that are each a part of their own plus those of their families.

use std::array;

use attangle_engine::evaluation::{
    MAX_WEIGHT, ONE, WIDTH,
    layout::{self, ROWS},
};
use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};

use crate::row::Row;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.995;

/// A row's own part decays this many times faster than a family's, so it keeps only what differs.
const OWN_DECAY: f32 = 5.0;

/// A row of parameters, with the running means of its gradient and of that squared.
#[derive(Clone, Copy)]
struct Part {
    values: Row,
    mean: Row,
    variance: Row,
}

pub struct Optimiser {
    pub weights: Vec<Row>,
    own: Vec<Part>,
    families: Vec<(Vec<usize>, Part)>,
    decay: f32,
}

impl Optimiser {
    pub fn new(decay: f32, rng: &mut Rng) -> Self {
        let mut part = |spread: f32| Part {
            values: Row(array::from_fn(|_| spread * (rng.f32() - 0.45))),
            mean: Row::default(),
            // Starting high keeps the first steps small.
            variance: Row([10.0; WIDTH]),
        };
        let own: Vec<_> = (0..ROWS).map(|_| part(0.05)).collect();
        let families = layout::families().into_iter().map(|rows| (rows, part(0.2))).collect();
        Self { weights: own.iter().map(|part| part.values).collect(), own, families, decay }
    }

    pub fn step(&mut self, gradient: &[Row], rate: f32) {
        dispatch!(Level::new(), simd => self.step_with(simd, gradient, rate));
    }

    #[inline(always)]
    fn step_with<S: Simd>(&mut self, simd: S, gradient: &[Row], rate: f32) {
        for ((part, slopes), weights) in self.own.iter_mut().zip(gradient).zip(&mut self.weights) {
            part.step(slopes, rate, OWN_DECAY * self.decay);
            *weights = part.values;
        }
        for (rows, part) in &mut self.families {
            let mut slopes = Row::default();
            for &row in &*rows {
                slopes.add(simd, &gradient[row], 1.0);
            }
            part.step(&slopes, rate, self.decay);
            for &row in &*rows {
                self.weights[row].add(simd, &part.values, 1.0);
            }
        }
    }

    /// The weights as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let whole =
            |weight: f32| ((weight * f32::from(ONE)).round() as i16).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        self.weights.iter().flat_map(|row| row.0).map(whole).flat_map(i16::to_le_bytes).collect()
    }
}

impl Part {
    #[inline(always)]
    fn step(&mut self, slopes: &Row, rate: f32, decay: f32) {
        for unit in 0..WIDTH {
            let slope = slopes.0[unit];
            let mean = &mut self.mean.0[unit];
            let variance = &mut self.variance.0[unit];
            let value = &mut self.values.0[unit];
            // The tiny terms keep unused rows from decaying into slow subnormal numbers.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + 1e-20;
            *variance =
                VARIANCE_MOMENTUM * *variance + (1.0 - VARIANCE_MOMENTUM) * slope * slope + 1e-5;
            *value -= rate * (*mean / variance.sqrt() + decay * *value);
        }
    }
}
