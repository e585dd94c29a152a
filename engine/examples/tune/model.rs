//! The engine's network in floating point, with its gradient and the AdamW optimiser.

use std::array;

use attangle_engine::evaluation::{
    MAX_WEIGHT, ONE, WIDTH,
    features::{Head, ROWS, Scene},
    points_of,
};
use attangle_rules::{Cell, CellSet, Move, Position};
use fastrand::Rng;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.02;

type Row = [f32; WIDTH];

/// A position, the mover's chance of winning it and their best move.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub label: f32,
    pub best: Move,
}

pub struct Model {
    weights: Vec<Row>,
    /// For each weight, the running means of its gradient and of that squared.
    moments: Vec<(f32, f32)>,
}

/// What the forward pass worked out, which the backward pass needs.
struct Pass {
    /// Each stack's side, rows and units.
    stacks: Vec<(usize, [usize; 8], Row)>,
    pools: [Row; 2],
    head: Head,
    hidden: Row,
    chances: f32,
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let weights = (0..ROWS).map(|_| array::from_fn(|_| 0.2 * rng.f32() - 0.09)).collect();
        // Starting the variance high keeps the first steps small.
        Self { weights, moments: vec![(0.0, 10.0); ROWS * WIDTH] }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let whole = |weight: &f32| (weight * f32::from(ONE)).round() as i16;
        self.weights.as_flattened().iter().map(whole).flat_map(i16::to_le_bytes).collect()
    }

    /// How well the model predicts the samples, in words.
    pub fn measure(&self, samples: &[Sample]) -> String {
        let mut error = 0.0;
        let mut surprise = 0.0;
        let mut ignored = vec![[0.0; WIDTH]; ROWS];
        for sample in samples {
            error += (self.forward(&sample.position).chances - sample.label).powi(2);
            surprise += self.imitate(sample, &mut ignored);
        }
        let [error, surprise] = [error, surprise].map(|sum| sum / samples.len() as f32);
        format!("squared error {error:.5}, policy loss {surprise:.3}")
    }

    /// Takes one step down the cross-entropy of a batch.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        let mut gradient = vec![[0.0; WIDTH]; ROWS];
        for sample in batch {
            let pass = self.forward(&sample.position);
            self.backward(&pass, pass.chances - sample.label, &mut gradient);
            self.imitate(sample, &mut gradient);
        }
        let limit = f32::from(MAX_WEIGHT) / f32::from(ONE);
        let weights = self.weights.as_flattened_mut().iter_mut().zip(&mut self.moments);
        for ((weight, (mean, variance)), slope) in weights.zip(gradient.as_flattened()) {
            // The tiny terms keep unused rows from decaying into slow subnormal numbers.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + 1e-20;
            *variance =
                VARIANCE_MOMENTUM * *variance + (1.0 - VARIANCE_MOMENTUM) * slope * slope + 1e-9;
            let step = *mean / variance.sqrt() + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-limit, limit);
        }
    }

    fn forward(&self, position: &Position) -> Pass {
        let mut stacks = Vec::with_capacity(position.occupied().len());
        let mut pools = [[0.0; WIDTH]; 2];
        let scene = Scene::new(position);
        for (side, pool) in pools.iter_mut().enumerate() {
            for rows in scene.movable(side).iter().map(|cell| scene.stack(cell)) {
                let units = self.units(&rows);
                add(pool, &units, 1.0);
                stacks.push((side, rows, units));
            }
        }
        let head = Head::new(position);
        let mut hidden = self.sum(&head.biases);
        for (unit, mixers) in hidden.iter_mut().zip(self.weights[head.mixers..].chunks(2)) {
            *unit = (*unit + dot(&pools[0], &mixers[0]) + dot(&pools[1], &mixers[1])).max(0.0);
        }
        let chances = 1.0 / (1.0 + (-dot(&hidden, &self.weights[head.output])).exp());
        Pass { stacks, pools, head, hidden, chances }
    }

    fn backward(&self, pass: &Pass, error: f32, gradient: &mut [Row]) {
        let Pass { stacks, pools, head, hidden, .. } = pass;
        add(&mut gradient[head.output], hidden, error);
        let mut hidden_slopes = [0.0; WIDTH];
        let mut pool_slopes = [[0.0; WIDTH]; 2];
        for unit in (0..WIDTH).filter(|&unit| hidden[unit] > 0.0) {
            hidden_slopes[unit] = error * self.weights[head.output][unit];
            for side in 0..2 {
                let row = head.mixers + 2 * unit + side;
                add(&mut gradient[row], &pools[side], hidden_slopes[unit]);
                add(&mut pool_slopes[side], &self.weights[row], hidden_slopes[unit]);
            }
        }
        for row in head.biases {
            add(&mut gradient[row], &hidden_slopes, 1.0);
        }
        for (side, rows, units) in stacks {
            spread(gradient, rows, units, &pool_slopes[*side], 1.0);
        }
    }

    /// Adds the gradient of the policy's cross-entropy with the best move, and returns that loss.
    fn imitate(&self, sample: &Sample, gradient: &mut [Row]) -> f32 {
        let moves = sample.position.legal_moves();
        let cells = moves.iter().fold(CellSet::EMPTY, |cells, &mv| cells | points_of(mv));
        let mut ratings = [0.0; Cell::COUNT];
        let mut choices = Vec::with_capacity(cells.len());
        Scene::new(&sample.position).for_each_choice(cells, |cell, rows, output| {
            let units = self.units(&rows);
            ratings[cell.index()] = dot(&units, &self.weights[output]);
            choices.push((cell, rows, output, units));
        });
        let odds = |mv| points_of(mv).iter().map(|cell| ratings[cell.index()]).sum::<f32>().exp();
        let total: f32 = moves.iter().map(|&mv| odds(mv)).sum();
        let mut errors = [0.0; Cell::COUNT];
        for &mv in &moves {
            let error = odds(mv) / total - f32::from(mv == sample.best);
            points_of(mv).iter().for_each(|cell| errors[cell.index()] += error);
        }
        for (cell, rows, output, units) in &choices {
            let error = errors[cell.index()];
            add(&mut gradient[*output], units, error);
            spread(gradient, rows, units, &self.weights[*output], error);
        }
        (total / odds(sample.best)).ln()
    }

    fn units(&self, rows: &[usize]) -> Row {
        self.sum(rows).map(|unit| unit.clamp(0.0, 1.0))
    }

    fn sum(&self, rows: &[usize]) -> Row {
        let mut sum = [0.0; WIDTH];
        for &row in rows {
            add(&mut sum, &self.weights[row], 1.0);
        }
        sum
    }
}

/// Passes the slopes of the units that are not clamped back to the rows summed in them.
fn spread(gradient: &mut [Row], rows: &[usize], units: &Row, slopes: &Row, factor: f32) {
    let mut slopes = *slopes;
    for (slope, &unit) in slopes.iter_mut().zip(units) {
        *slope *= if (unit > 0.0) & (unit < 1.0) { factor } else { 0.0 };
    }
    for &row in rows {
        add(&mut gradient[row], &slopes, 1.0);
    }
}

fn add(total: &mut Row, row: &Row, factor: f32) {
    for (total, value) in total.iter_mut().zip(row) {
        *total += factor * value;
    }
}

/// Summed in lanes, since the compiler may not reorder floating-point additions to vectorise them.
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
