//! Where a game was won and lost: [`assess`] each move, then gather them in a [`Review`].

use std::sync::atomic::AtomicBool;

use attangle_rules::{Colour, Move, Position};

use crate::{
    Engine, Limits, Score,
    evaluation::evaluate,
    solver::{self, Solver},
};

/// Five to ten seconds of search on one core.
const NODES_PER_REVIEW: u64 = 21_000_000;

/// A short game needn't take the whole time.
const FEWEST_SHARES: usize = 20;

const MEGABYTES: usize = 8;

/// How many of the winner's moves ahead forced wins are solved.
const HORIZON: u8 = 3;

/// The smallest fall in a player's chances that is worth showing them.
const NOTABLE_LOSS: f32 = 0.1;

const MAX_MOMENTS: usize = 4;

/// The nodes to give [`assess`] so that a game of this length takes five to ten seconds.
pub fn nodes_per_move(plies: usize) -> u64 {
    NODES_PER_REVIEW / plies.max(FEWEST_SHARES) as u64
}

/// The engine's opinion of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// The mover's chances after the best move.
    best: f32,
    /// The mover's chances after the move played.
    played: f32,
    /// A better move, and what it shows about the one played.
    fault: Option<(Move, MomentKind)>,
}

/// Compares `played` with the best move that a search of about `nodes` finds. Repeatable.
///
/// A move that is not legal gets no criticism.
pub fn assess(position: &Position, played: Move, nodes: u64) -> Assessment {
    let mut engine = Engine::new(MEGABYTES, 0);
    let stop = AtomicBool::new(false);
    let limits = Limits::default().nodes(nodes - nodes / 4);
    let Some(analysis) = engine.search(position, limits, &stop) else {
        let chances = static_chances(position);
        return Assessment { best: chances, played: chances, fault: None };
    };
    let best = analysis.score.chances();
    let unfaulted = Assessment { best, played: best, fault: None };
    if position.play(played).is_err() {
        return unfaulted;
    }
    let limits = Limits::default().nodes(nodes / 4).depth(analysis.depth);
    let chances = (played != analysis.best)
        .then(|| engine.search_among(position, &[played], limits, &stop, |_, _| {}))
        .flatten()
        .map_or(best, |analysis| analysis.score.chances());
    let estimate = Assessment { best: best.max(chances), played: chances, ..unfaulted };
    judge(position, played, analysis.best, estimate)
}

/// Adds the fault, if any, to the search's estimate. What the solver proves overrules it.
fn judge(position: &Position, played: Move, better: Move, estimate: Assessment) -> Assessment {
    let mut solver = Solver::unlimited();
    if let Some(wins_in) = solver.wins_in(position, HORIZON) {
        if solver.move_wins_in(position, played, HORIZON).is_some() {
            return Assessment { best: 1.0, played: 1.0, fault: None };
        }
        let winner = solver::winning_moves(position, wins_in).first().copied();
        let fault = winner.map(|mv| (mv, MomentKind::MissedWin { wins_in }));
        return Assessment { best: 1.0, fault, ..estimate };
    }
    let Some(wins_in) = solver.wins_in(&position.play_unchecked(played), HORIZON) else {
        let is_notable = estimate.best - estimate.played >= NOTABLE_LOSS;
        return Assessment {
            fault: is_notable.then_some((better, MomentKind::Mistake)),
            ..estimate
        };
    };
    // However poor the chances were, a defeat that could have been put off is a fault.
    let mut holds = |mv: &Move| solver.wins_in(&position.play_unchecked(*mv), wins_in).is_none();
    let defence = Some(better)
        .filter(&mut holds)
        .or_else(|| solver::toughest_defence(position, HORIZON).filter(holds));
    let fault = defence.map(|mv| (mv, MomentKind::AllowedWin { wins_in }));
    Assessment { played: 0.0, fault, ..estimate }
}

/// The mover's chances, without a search.
fn static_chances(position: &Position) -> f32 {
    match position.outcome() {
        Some(outcome) => f32::from(outcome.winner == position.turn()),
        None => Score(evaluate(position)).chances(),
    }
}

/// A move that mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The move's index in the game.
    pub ply: usize,
    /// What to play instead.
    pub better: Move,
    /// What was wrong.
    pub kind: MomentKind,
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// The solver proved that the better move wins, and that the one played does not as quickly.
    MissedWin {
        /// The moves that the win takes, the better one included.
        wins_in: u8,
    },
    /// The solver proved that the opponent now wins, and would not as quickly after the better
    /// move.
    AllowedWin {
        /// The moves that the opponent needs.
        wins_in: u8,
    },
    /// By the search's estimate, it gave away much of the player's chances.
    Mistake,
}

/// The story of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    white_chances: Vec<f32>,
    moments: Vec<Moment>,
}

impl Review {
    /// Gathers the assessments of `moves`, played from `start`. The review ends early at a move
    /// that is illegal or has no assessment.
    pub fn new(start: Position, moves: &[Move], assessments: &[Assessment]) -> Self {
        let for_white =
            |mover, chances| if mover == Colour::White { chances } else { 1.0 - chances };
        let mut position = start;
        let mut latest = for_white(start.turn(), static_chances(&start));
        let mut white_chances = Vec::new();
        let mut faults = Vec::new();
        for (ply, (&mv, assessment)) in moves.iter().zip(assessments).enumerate() {
            let Ok(next) = position.play(mv) else { break };
            white_chances.push(for_white(position.turn(), assessment.best));
            latest = for_white(position.turn(), assessment.played);
            if let Some((better, kind)) = assessment.fault {
                faults.push((assessment.weight(), Moment { ply, better, kind }));
            }
            position = next;
        }
        white_chances.push(latest);
        Self { white_chances, moments: weightiest(faults) }
    }

    /// White's chance of winning, from 0 to 1: at the start, then after each move.
    pub fn white_chances(&self) -> &[f32] {
        &self.white_chances
    }

    /// At most four moves that decided the game, in game order. The last to allow a forced win and
    /// the last to miss one are always among them.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }
}

impl Assessment {
    /// The chances thrown away, with something extra for a fault that is proved.
    fn weight(&self) -> f32 {
        let proved = !matches!(self.fault, Some((_, MomentKind::Mistake)));
        self.best - self.played + if proved { NOTABLE_LOSS } else { 0.0 }
    }
}

fn weightiest(mut faults: Vec<(f32, Moment)>) -> Vec<Moment> {
    // Larger swings must not crowd out the last win allowed, or the last one missed.
    let kinds: [fn(MomentKind) -> bool; 2] = [
        |kind| matches!(kind, MomentKind::AllowedWin { .. }),
        |kind| matches!(kind, MomentKind::MissedWin { .. }),
    ];
    for is_kind in kinds {
        if let Some((weight, _)) = faults.iter_mut().rfind(|(_, moment)| is_kind(moment.kind)) {
            *weight = f32::INFINITY;
        }
    }
    faults.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let mut moments: Vec<_> = faults.iter().take(MAX_MOMENTS).map(|&(_, moment)| moment).collect();
    moments.sort_by_key(|moment| moment.ply);
    moments
}
