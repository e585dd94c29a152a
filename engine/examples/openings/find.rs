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

/// The first round's candidates, as a multiple of the number wanted.
const SHORTLIST: f32 = 4.0;

/// The trials that each candidate plays in a round, and the multiple that is then kept.
const ROUNDS: [(u32, f32); 3] = [(12, 2.5), (20, 1.5), (48, 1.0)];

/// A trial stops after this many plies or one more, and asks a search for White's chances. That
/// varies far less than a game's result, and costs less.
const TRIAL_PLIES: u32 = 16;
const VERDICT_NODES: u64 = 300;

/// One trial in this many is also played out, to learn how far the search's chances are off.
const PLAYED_OUT: u32 = 6;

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
    let times = |multiple: f32| (multiple * count as f32) as usize;
    let mut candidates = shortlist(distinct_openings(variant), times(SHORTLIST), rng);
    let mut error = Mean::default();
    for (trials, kept) in ROUNDS {
        for candidate in &mut candidates {
            for trial in 0..trials {
                let reached = play_on(candidate.position, TRIAL_PLIES + trial % 2, rng);
                let chances = estimate(&reached, VERDICT_NODES);
                candidate.white_chances.add(chances);
                if rng.u32(..PLAYED_OUT) == 0 {
                    error.add(white_score(reached, rng) - chances);
                }
            }
        }
        keep_most_even(&mut candidates, times(kept), error.value());
    }
    candidates.into_iter().map(|candidate| candidate.position).collect()
}

/// The openings that look most even at a glance.
///
/// This early the network ranks positions well, but calls them all nearly level. So one game from
/// each fits a line from its estimates to results, which shows what estimate is really level.
fn shortlist(mut openings: Vec<Position>, count: usize, rng: &mut Rng) -> Vec<Candidate> {
    let glance = |opening: &Position| estimate(opening, 1);
    let games: Vec<_> = openings.iter().map(|at| (glance(at), white_score(*at, rng))).collect();
    let mean = |of: &dyn Fn(f32, f32) -> f32| {
        games.iter().map(|&(look, score)| of(look, score)).sum::<f32>() / games.len() as f32
    };
    let (usual_look, usual_score) = (mean(&|look, _| look), mean(&|_, score| score));
    let slope = mean(&|look, score| (look - usual_look) * (score - usual_score))
        / mean(&|look, _| (look - usual_look).powi(2));
    let level = usual_look + (0.5 - usual_score) / slope;
    eprintln!("White won {:.1}% from {} openings", 100.0 * usual_score, games.len());
    openings.sort_by_cached_key(|opening| (glance(opening) - level).abs().to_bits());
    let candidate = |position| Candidate { position, white_chances: Mean::default() };
    openings.into_iter().take(count).map(candidate).collect()
}

/// 1 if White wins a game from here, or else 0.
fn white_score(position: Position, rng: &mut Rng) -> f32 {
    f32::from(winner(position, rng, |at, seed| LEVEL.choose(at, seed, &GO_ON)) == Colour::White)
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
