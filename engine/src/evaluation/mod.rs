//! The estimate of a position: a small network in whole numbers, fitted by the `tune` example.
//!
//! Each point's rows of weights are summed and clamped, and the results are pooled for each player
//! and for the vacant points. One hidden layer then turns the pools into the log-odds that the
//! mover wins.
//!
//! The policy rates points from the same descriptions, with weights of its own. A move's promise
//! is the sum of its points' ratings.
//!
//! This module is public for the crate's own tools. It may change in any release.

mod geometry;
pub mod layout;
pub mod scene;

use std::{array, sync::LazyLock};

use attangle_rules::{Cell, CellSet, Position, Variant};
use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};

use self::{
    layout::{MIXERS, POOLS, ROWS, ROWS_PER_BLOCK, Situation},
    scene::{Scene, VACANT, roles},
};
use crate::score::{MAX_ESTIMATE, POINTS_PER_LOGIT};
pub use crate::tactics::points_of;

/// The number of weights in a row, and of units in each layer.
pub const WIDTH: usize = 32;

/// The whole number that stands for 1.
pub const ONE: i16 = 512;

/// No weight is further from zero than this, which keeps every sum within its type.
pub const MAX_WEIGHT: i16 = 4 * ONE - 1;

/// Pools are divided by this, which brings them to the scale of other units.
pub const POOL_DIVISOR: i16 = 4;

/// Aligned to fill one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// A set of weights.
pub struct Network {
    rows: Box<[Row; ROWS]>,
    /// Each variant's mixers again, with each two rows interleaved, as the processor multiplies.
    paired_mixers: Vec<[[Row; 2]; MIXERS / 2]>,
}

impl Network {
    /// The weights that the engine plays with.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../data/weights.bin"))
                .expect("the weights fit the layout: run `tune` after changing it")
        });
        &SHIPPED
    }

    /// Weights that call every position level, from which tuning starts.
    pub fn blank() -> Self {
        Self::new(vec![Row([0; WIDTH]); ROWS]).expect("as many rows as the layout has")
    }

    /// Reads rows of little-endian 16-bit weights, if there are as many as the layout has.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (rows, []) = bytes.as_chunks::<{ size_of::<Row>() }>() else { return None };
        let weight = |pair| i16::from_le_bytes(pair).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        let row = |bytes: &[u8]| Row(array::from_fn(|unit| weight(bytes.as_chunks().0[unit])));
        Self::new(rows.iter().map(|bytes| row(bytes)).collect())
    }

    fn new(rows: Vec<Row>) -> Option<Self> {
        let rows: Box<[Row; ROWS]> = rows.try_into().ok()?;
        let interleave = |first: usize| {
            [0, WIDTH / 2]
                .map(|unit| Row(array::from_fn(|at| rows[first + at % 2].0[unit + at / 2])))
        };
        let pair = |variant| array::from_fn(|pair| interleave(layout::mixers(variant) + 2 * pair));
        let paired_mixers = Variant::ALL.into_iter().map(pair).collect();
        Some(Self { rows, paired_mixers })
    }

    /// The mover's prospects, in the points of a [`Score`](crate::Score).
    pub fn evaluate(&self, position: &Position) -> i32 {
        // Compiled once for each kind of processor, with the same result on all.
        dispatch!(Level::new(), simd => self.value(simd, position))
    }

    /// The policy's rating of each of `cells`, as a log-probability in which [`ONE`] is 1.
    pub(crate) fn rate(&self, position: &Position, cells: CellSet) -> [i32; Cell::COUNT] {
        dispatch!(Level::new(), simd => self.policy(simd, position, cells))
    }

    #[inline(always)]
    fn policy<S: Simd>(&self, simd: S, position: &Position, cells: CellSet) -> [i32; Cell::COUNT] {
        let scene = Scene::new(simd, position);
        let situation = Situation::new(position);
        let mut ratings = [0; Cell::COUNT];
        for (role, members) in roles(position).into_iter().enumerate() {
            let block = self.block(layout::policy_block(role));
            let head = situation.policy_head(role);
            let bias = sum(simd, &*self.rows, head.biases);
            let output = load(simd, &self.rows[head.output]);
            for cell in members & cells {
                let units = bias
                    + sum(simd, block, scene.outline(cell))
                    + sum(simd, block, scene.lines(cell));
                ratings[cell.index()] =
                    clamp(simd, units).pairwise_dot_product(output).reduce_sum() >> ONE.ilog2();
            }
        }
        ratings
    }

    #[inline(always)]
    fn value<S: Simd>(&self, simd: S, position: &Position) -> i32 {
        let scene = Scene::new(simd, position);
        let roles = roles(position);
        let mut pools = [i16x32::splat(simd, 0); POOLS];
        for role in 0..VACANT {
            let block = self.block(layout::value_block(role));
            for cell in roles[role] {
                let units =
                    sum(simd, block, scene.outline(cell)) + sum(simd, block, scene.lines(cell));
                pools[role / 2] += clamp(simd, units);
            }
        }
        let block = self.block(layout::value_block(VACANT));
        for cell in roles[VACANT] {
            pools[VACANT / 2] += clamp(simd, sum(simd, block, scene.outline(cell)));
        }

        let mut low = i32x16::splat(simd, 0);
        let mut high = low;
        let mixers = self.paired_mixers[position.variant() as usize].as_chunks::<{ WIDTH / 2 }>().0;
        for (pool, mixers) in pools.into_iter().zip(mixers) {
            for (&pair, rows) in pool.bitcast::<i32x16<S>>().as_array().iter().zip(mixers) {
                let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                low += pair.pairwise_dot_product(load(simd, &rows[0]));
                high += pair.pairwise_dot_product(load(simd, &rows[1]));
            }
        }
        let shift = (ONE * POOL_DIVISOR).ilog2();
        let head = Situation::new(position).value_head(position.variant());
        let hidden = (low >> shift).saturating_narrow(high >> shift);
        let hidden =
            hidden.saturating_add(sum(simd, &*self.rows, head.biases)).max(i16x32::splat(simd, 0));
        let output = hidden.pairwise_dot_product(load(simd, &self.rows[head.output])).reduce_sum();
        let points = i64::from(output) * POINTS_PER_LOGIT as i64 / i64::from(ONE).pow(2);
        (points as i32).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn block(&self, first: usize) -> &[Row] {
        &self.rows[first..][..ROWS_PER_BLOCK]
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row) -> i16x32<S> {
    i16x32::load_array_ref(simd, &row.0)
}

#[inline(always)]
fn sum<S: Simd, const N: usize>(simd: S, rows: &[Row], indices: [usize; N]) -> i16x32<S> {
    let mut sum = i16x32::splat(simd, 0);
    for index in indices {
        sum += load(simd, &rows[index]);
    }
    sum
}

#[inline(always)]
fn clamp<S: Simd>(simd: S, units: i16x32<S>) -> i16x32<S> {
    units.max(i16x32::splat(simd, 0)).min(i16x32::splat(simd, ONE))
}

/// The mover's prospects by the shipped weights.
pub(crate) fn evaluate(position: &Position) -> i32 {
    Network::shipped().evaluate(position)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn the_oldest_processor_agrees_with_this_one() {
        let network = Network::shipped();
        let mut rng = Rng::with_seed(0);
        for mut position in Variant::ALL.map(Position::new) {
            while let Some(mv) = rng.choice(position.legal_moves()) {
                let cells = !CellSet::EMPTY;
                let plain = dispatch!(Level::baseline(), simd => {
                    (network.value(simd, &position), network.policy(simd, &position, cells))
                });
                assert_eq!(plain, (network.evaluate(&position), network.rate(&position, cells)));
                position = position.play_unchecked(mv);
            }
        }
    }
}
