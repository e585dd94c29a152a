//! The engine's network in floating point, with its gradient.

use attangle_engine::evaluation::{
    POOL_DIVISOR, WIDTH,
    layout::{self, POOLS, ROWS, Situation},
    points_of,
    scene::{ROLES, Scene, VACANT, roles},
};
use attangle_rules::{Cell, CellSet, Move, Position};
use fearless_simd::{Level, Simd, dispatch};

use crate::row::Row;

const POOL_SCALE: f32 = 1.0 / POOL_DIVISOR as f32;

/// A position, the mover's chance of winning it and their best move.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub label: f32,
    pub best: Move,
}

/// The mean errors over some samples.
#[derive(Default)]
pub struct Losses {
    /// Of the chances, squared.
    pub value: f32,
    /// The cross-entropy with the best move.
    pub policy: f32,
}

/// The gradient of the samples' cross-entropies, and their mean errors.
pub fn differentiate(weights: &[Row], samples: &[Sample], gradient: &mut [Row]) -> Losses {
    gradient.fill(Row::default());
    let mut losses = Losses::default();
    let weights = &weights[..ROWS];
    let gradient = &mut gradient[..ROWS];
    dispatch!(Level::new(), simd => {
        let mut pass = Pass { simd, weights, gradient, units: [Row::default(); _] };
        for sample in samples {
            let scene = Scene::new(simd, &sample.position);
            losses.value += pass.value(sample, &scene) / samples.len() as f32;
            // Where every move loses, the best is arbitrary.
            if sample.label > 0.0 {
                losses.policy += pass.policy(sample, &scene) / samples.len() as f32;
            }
        }
    });
    losses
}

/// Runs samples forwards and backwards through the network.
struct Pass<'a, S> {
    simd: S,
    weights: &'a [Row],
    gradient: &'a mut [Row],
    /// The first layer, by cell.
    units: [Row; Cell::COUNT],
}

impl<S: Simd> Pass<'_, S> {
    #[inline(always)]
    fn value(&mut self, sample: &Sample, scene: &Scene) -> f32 {
        let simd = self.simd;
        let position = &sample.position;
        let roles = roles(position);
        let mut pools = [Row::default(); POOLS];
        for role in 0..ROLES {
            let block = layout::value_block(role);
            for cell in roles[role] {
                let mut units = self.sum(Row::default(), block, scene.outline(cell));
                if role != VACANT {
                    units = self.sum(units, block, scene.lines(cell));
                }
                self.units[cell.index()] = units.clamp(simd, 1.0);
                pools[role / 2].add(simd, &self.units[cell.index()], POOL_SCALE);
            }
        }
        let mixers = layout::mixers(position.variant());
        let head = Situation::new(position).value_head(position.variant());
        let mut hidden = self.sum(Row::default(), 0, head.biases);
        for (pool, first) in pools.iter().zip((mixers..).step_by(WIDTH)) {
            let mut part = Row::default();
            for (&pooled, mixer) in pool.0.iter().zip(&self.weights[first..]) {
                part.add(simd, mixer, pooled);
            }
            hidden.add(simd, &part, 1.0);
        }
        let hidden = hidden.clamp(simd, f32::MAX);
        let chances = 1.0 / (1.0 + (-hidden.dot(simd, &self.weights[head.output])).exp());
        let error = chances - sample.label;

        self.gradient[head.output].add(simd, &hidden, error);
        let hidden_slopes = self.weights[head.output].through(simd, &hidden, f32::MAX, error);
        self.spread(&hidden_slopes, 0, head.biases);
        let mut pool_slopes = [Row::default(); POOLS];
        for pool in 0..POOLS {
            for unit in 0..WIDTH {
                let row = mixers + pool * WIDTH + unit;
                self.gradient[row].add(simd, &hidden_slopes, pools[pool].0[unit]);
                pool_slopes[pool].0[unit] = self.weights[row].dot(simd, &hidden_slopes);
            }
        }
        for role in 0..ROLES {
            let block = layout::value_block(role);
            for cell in roles[role] {
                let slopes =
                    pool_slopes[role / 2].through(simd, &self.units[cell.index()], 1.0, POOL_SCALE);
                self.spread(&slopes, block, scene.outline(cell));
                if role != VACANT {
                    self.spread(&slopes, block, scene.lines(cell));
                }
            }
        }
        error * error
    }

    #[inline(always)]
    fn policy(&mut self, sample: &Sample, scene: &Scene) -> f32 {
        let simd = self.simd;
        let moves = sample.position.legal_moves();
        let cells = moves.iter().fold(CellSet::EMPTY, |cells, &mv| cells | points_of(mv));
        let roles = roles(&sample.position);
        let situation = Situation::new(&sample.position);
        let mut odds = [0.0; Cell::COUNT];
        for (role, &members) in roles.iter().enumerate() {
            let block = layout::policy_block(role);
            let head = situation.policy_head(role);
            let bias = self.sum(Row::default(), 0, head.biases);
            for cell in members & cells {
                let outline = self.sum(bias, block, scene.outline(cell));
                let units = self.sum(outline, block, scene.lines(cell)).clamp(simd, 1.0);
                odds[cell.index()] = units.dot(simd, &self.weights[head.output]);
                self.units[cell.index()] = units;
            }
        }
        for cell in cells {
            odds[cell.index()] = odds[cell.index()].exp();
        }

        let odds_of = |mv| points_of(mv).iter().map(|cell| odds[cell.index()]).product::<f32>();
        let total: f32 = moves.iter().map(|&mv| odds_of(mv)).sum();
        let mut errors = [0.0; Cell::COUNT];
        for &mv in &moves {
            let error = odds_of(mv) / total - f32::from(mv == sample.best);
            points_of(mv).iter().for_each(|cell| errors[cell.index()] += error);
        }
        for (role, &members) in roles.iter().enumerate() {
            let block = layout::policy_block(role);
            let head = situation.policy_head(role);
            let mut bias_slopes = Row::default();
            for cell in members & cells {
                let units = self.units[cell.index()];
                let error = errors[cell.index()];
                self.gradient[head.output].add(simd, &units, error);
                let slopes = self.weights[head.output].through(simd, &units, 1.0, error);
                self.spread(&slopes, block, scene.outline(cell));
                self.spread(&slopes, block, scene.lines(cell));
                bias_slopes.add(simd, &slopes, 1.0);
            }
            self.spread(&bias_slopes, 0, head.biases);
        }
        (total / odds_of(sample.best)).ln()
    }

    #[inline(always)]
    fn sum<const N: usize>(&self, mut sum: Row, first: usize, rows: [usize; N]) -> Row {
        for row in rows {
            sum.add(self.simd, &self.weights[first + row], 1.0);
        }
        sum
    }

    /// Passes the slopes of a sum back to its rows.
    #[inline(always)]
    fn spread<const N: usize>(&mut self, slopes: &Row, first: usize, rows: [usize; N]) {
        for row in rows {
            self.gradient[first + row].add(self.simd, slopes, 1.0);
        }
    }
}
