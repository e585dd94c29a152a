//! Successive halving over every opening of three stones.

use std::collections::HashSet;

use attangle_engine::{Engine, Limits};
use attangle_rules::{Colour, Move, Position, Variant};
use fastrand::Rng;

use crate::{
    LEVEL,
    game::{GO_ON, winner},
};

const STONES: usize = 3;

/// The search whose score picks the first round's candidates.
const FIRST_LOOK_NODES: u64 = 20_000;

/// Each round's candidates, as a multiple of the number wanted, and the trials that each plays.
const ROUNDS: [(usize, u32); 3] = [(8, 10), (4, 24), (2, 80)];

/// A trial stops after this many plies or one more, and asks a search for White's chances. That
/// varies far less than a game's result, and costs less.
const TRIAL_PLIES: u32 = 10;
const VERDICT_NODES: u64 = 3_000;

/// One trial in this many is also played out, to learn how far the search's chances are off.
const PLAYED_OUT: u32 = 8;

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f32,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.sum += value;
        self.count += 1;
    }

    fn value(self) -> f32 {
        self.sum / self.count.max(1) as f32
    }
}

struct Candidate {
    position: Position,
    white_chances: Mean,
}

/// The `count` openings that come nearest to level.
pub fn most_even(variant: Variant, count: usize, rng: &mut Rng) -> Vec<Position> {
    let first_look = |position| {
        let mut white_chances = Mean::default();
        white_chances.add(estimate(&position, FIRST_LOOK_NODES));
        Candidate { position, white_chances }
    };
    let mut candidates: Vec<_> = distinct_openings(variant).into_iter().map(first_look).collect();
    let mut error = Mean::default();
    for (multiple, trials) in ROUNDS {
        keep_most_even(&mut candidates, multiple * count, error.value());
        for candidate in &mut candidates {
            for trial in 0..trials {
                let reached = play_on(candidate.position, TRIAL_PLIES + trial % 2, rng);
                let chances = estimate(&reached, VERDICT_NODES);
                candidate.white_chances.add(chances);
                if rng.u32(..PLAYED_OUT) == 0 {
                    let won = winner(reached, rng, |at, seed| LEVEL.choose(at, seed, &GO_ON));
                    error.add(f32::from(won == Colour::White) - chances);
                }
            }
        }
    }
    keep_most_even(&mut candidates, count, error.value());
    candidates.into_iter().map(|candidate| candidate.position).collect()
}

fn keep_most_even(candidates: &mut Vec<Candidate>, count: usize, error: f32) {
    let lean = |candidate: &Candidate| candidate.white_chances.value() + error - 0.5;
    candidates.sort_by(|a, b| lean(a).abs().total_cmp(&lean(b).abs()));
    let before = candidates.len();
    candidates.truncate(count);
    let widest = candidates.last().map_or(0.0, |last| 100.0 * lean(last).abs());
    let mean = 100.0 * candidates.iter().map(lean).sum::<f32>() / candidates.len() as f32;
    eprintln!(
        "kept {} of {before}: 50{mean:+.1}% on average, all within {widest:.1}, corrected by {:+.1}",
        candidates.len(),
        100.0 * error
    );
}

/// One of each set of openings that are alike under symmetry.
fn distinct_openings(variant: Variant) -> Vec<Position> {
    let mut positions = vec![Position::new(variant)];
    for _ in 0..STONES {
        let mut seen = HashSet::new();
        let mut longer = Vec::new();
        for position in positions {
            for point in position.placements() {
                let next = position.play_unchecked(Move::Place(point));
                if !seen.contains(&next) {
                    seen.extend(next.symmetries());
                    longer.push(next);
                }
            }
        }
        positions = longer;
    }
    positions
}

fn play_on(position: Position, plies: u32, rng: &mut Rng) -> Position {
    (0..plies).fold(position, |at, _| {
        LEVEL.choose(&at, rng.u64(..), &GO_ON).map_or(at, |mv| at.play_unchecked(mv))
    })
}

/// White's chances, by a search.
fn estimate(position: &Position, nodes: u64) -> f32 {
    let analysis = Engine::new(1, 0).search(position, Limits::default().nodes(nodes), &GO_ON);
    let movers = analysis.map_or(0.0, |analysis| analysis.score.chances());
    if position.turn() == Colour::White { movers } else { 1.0 - movers }
}
