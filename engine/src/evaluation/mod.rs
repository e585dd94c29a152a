//! The estimate of a position: a small network in whole numbers, fitted by the `tune` example.
//!
//! Each stack's rows of weights are summed and clamped, and the results are pooled for each
//! player. One hidden layer then turns both pools into the log-odds that the mover wins.
//!
//! The policy rates points from the same descriptions, with weights of its own. A move's promise
//! is the sum of its points' ratings.
//!
//! This module is public for the crate's own tools. It may change in any release.

pub mod features;

use std::sync::LazyLock;

use attangle_rules::{Cell, CellSet, Position};
use fearless_simd::{Level, dispatch};

use self::features::{Head, Scene};
use crate::score::{MAX_ESTIMATE, POINTS_PER_LOGIT};
pub use crate::tactics::points_of;

/// The number of weights in a row, and of units in each layer.
pub const WIDTH: usize = 32;

/// The whole number that stands for 1.
pub const ONE: i16 = 512;

/// No weight is further from zero than this, which keeps every sum within its type.
pub const MAX_WEIGHT: i16 = 4 * ONE;

type Row = [i16; WIDTH];

/// A set of weights.
pub struct Network(Box<Weights>);

/// Aligned so that each row is one cache line.
#[repr(align(64))]
struct Weights {
    rows: [Row; features::ROWS],
}

impl Network {
    /// The weights that the engine plays with.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../data/weights.bin"))
                .expect("the weights fit the features: run `tune` after changing them")
        });
        &SHIPPED
    }

    /// Weights that call every position level, from which tuning starts.
    pub fn blank() -> Self {
        Self(Box::new(Weights { rows: [[0; WIDTH]; features::ROWS] }))
    }

    /// Reads rows of little-endian 16-bit weights, if there are as many as the features need.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut network = Self::blank();
        let weights = network.0.rows.as_flattened_mut();
        if bytes.len() != size_of_val(weights) {
            return None;
        }
        for (weight, &pair) in weights.iter_mut().zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(pair).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        Some(network)
    }

    /// The mover's prospects, in the points of a [`Score`](crate::Score).
    pub fn evaluate(&self, position: &Position) -> i32 {
        // Compiled once for each kind of processor, with the same result on all.
        dispatch!(Level::new(), _ => self.infer(position))
    }

    /// The policy's rating of each of `cells`, as a log-probability in which [`ONE`] is 1.
    pub(crate) fn rate(&self, position: &Position, cells: CellSet) -> [i32; Cell::COUNT] {
        dispatch!(Level::new(), _ => self.infer_ratings(position, cells))
    }

    #[inline(always)]
    fn infer_ratings(&self, position: &Position, cells: CellSet) -> [i32; Cell::COUNT] {
        let mut ratings = [0; Cell::COUNT];
        Scene::new(position).for_each_choice(
            cells,
            #[inline(always)]
            |cell, rows, output| {
                let mut units = self.sum(rows);
                for unit in &mut units {
                    *unit = (*unit).clamp(0, ONE);
                }
                ratings[cell.index()] = dot(&units, &self.0.rows[output]) >> ONE.ilog2();
            },
        );
        ratings
    }

    #[inline(always)]
    fn infer(&self, position: &Position) -> i32 {
        // Nothing overflows. The wrapping operations keep debug builds' loops vectorised.
        let mut pools = [[0_i16; WIDTH]; 2];
        let scene = Scene::new(position);
        for (side, pool) in pools.iter_mut().enumerate() {
            for cell in scene.movable(side) {
                for (pooled, unit) in pool.iter_mut().zip(self.sum(scene.stack(cell))) {
                    *pooled = pooled.wrapping_add(unit.clamp(0, ONE));
                }
            }
        }
        let head = Head::new(position);
        let biases = self.sum(head.biases);
        let weights = &self.0.rows[head.output];
        let mixers = self.0.rows[head.mixers..][..2 * WIDTH].as_flattened().as_chunks().0;
        let pools = &pools.as_flattened().as_chunks::<{ 2 * WIDTH }>().0[0];
        let mut output = 0;
        for unit in 0..WIDTH {
            let hidden = (dot(pools, &mixers[unit]) >> ONE.ilog2()) + i32::from(biases[unit]);
            output += i64::from(hidden.max(0)) * i64::from(weights[unit]);
        }
        let points = output * POINTS_PER_LOGIT as i64 / i64::from(ONE).pow(2);
        (points as i32).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn sum<const N: usize>(&self, rows: [usize; N]) -> Row {
        let mut sum = [0_i16; WIDTH];
        for row in rows {
            for (total, weight) in sum.iter_mut().zip(&self.0.rows[row]) {
                *total = total.wrapping_add(*weight);
            }
        }
        sum
    }
}

#[inline(always)]
fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let mut sum = 0_i32;
    for index in 0..N {
        sum = sum.wrapping_add(i32::from(a[index]) * i32::from(b[index]));
    }
    sum
}

/// The mover's prospects by the shipped weights.
pub(crate) fn evaluate(position: &Position) -> i32 {
    Network::shipped().evaluate(position)
}
