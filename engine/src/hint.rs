use std::{sync::atomic::AtomicBool, time::Duration};

use attangle_rules::{Move, Position};

use crate::{
    Engine, Limits,
    solver::{Solver, toughest_defence},
    tactics::builds_tower,
};

const THINKING_TIME: Duration = Duration::from_millis(300);
const MEGABYTES: usize = 4;

/// How far ahead wins and losses are solved outright.
const HORIZON: u8 = 3;

/// The longest win that the solver tries to confirm, and the nodes that it may spend in all.
const LONGEST_PROOF: u8 = 5;
const PROOF_NODES: u64 = 500_000;

/// A good move, and something true of it that a player can check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move to play.
    pub mv: Move,
    /// Why.
    pub reason: Reason,
}

/// Why a move is suggested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins the game.
    WinsNow,
    /// The solver proved that it wins against any defence.
    ForcesWin {
        /// The player's moves that this takes at most, this one included. At least 2.
        wins_in: u8,
    },
    /// It completes a tower.
    BuildsTower,
    /// The opponent could otherwise make this capture, and now cannot.
    Stops {
        /// The opponent's capture.
        capture: Move,
    },
    /// It makes this capture possible, unless the opponent prevents it.
    Threatens {
        /// The player's next capture.
        capture: Move,
    },
    /// It captures a stack.
    Captures,
    /// The solver proved that every move loses, and none more slowly than this.
    HoldsOut,
    /// The search likes it best, for no reason that can be put in a few words.
    Improves,
}

/// The engine's advice, in under half a second. `None` only when the game is over.
pub fn hint(position: &Position, stop: &AtomicBool) -> Option<Hint> {
    let mut solver = Solver::new(PROOF_NODES, stop);
    let moves = position.legal_moves();
    let quickest = (1..=HORIZON)
        .find_map(|max| moves.iter().find_map(|&mv| proved_win(&mut solver, position, mv, max)));
    if quickest.is_some() {
        return quickest;
    }
    if moves.iter().all(|&mv| solver.wins_in(&position.play_unchecked(mv), HORIZON).is_some()) {
        return toughest_defence(position, HORIZON).map(|mv| Hint { mv, reason: Reason::HoldsOut });
    }
    let limits = Limits::default().time(THINKING_TIME);
    let analysis = Engine::new(MEGABYTES, position.key()).search(position, limits, stop)?;
    let mv = analysis.best;
    let looks_won = analysis.score.moves_to_win().is_some_and(|moves| moves > 0);
    let proved = looks_won.then(|| proved_win(&mut solver, position, mv, LONGEST_PROOF)).flatten();
    Some(proved.unwrap_or_else(|| Hint { mv, reason: describe(position, mv) }))
}

fn proved_win(solver: &mut Solver, position: &Position, mv: Move, max: u8) -> Option<Hint> {
    let wins_in = solver.move_wins_in(position, mv, max)?;
    Some(Hint {
        mv,
        reason: if wins_in == 1 { Reason::WinsNow } else { Reason::ForcesWin { wins_in } },
    })
}

/// The weightiest thing that `mv` does on the board: what concerns towers comes first.
fn describe(position: &Position, mv: Move) -> Reason {
    if builds_tower(position, mv) {
        return Reason::BuildsTower;
    }
    let next = position.play_unchecked(mv);
    let stopped = best_capture_only_in(&position.with_turn(next.turn()), &next);
    let threatened = best_capture_only_in(&next.with_turn(position.turn()), position);
    match (stopped, threatened) {
        (Some((true, capture)), _) => Reason::Stops { capture },
        (_, Some((true, capture))) => Reason::Threatens { capture },
        _ if mv.is_capture() => Reason::Captures,
        (Some((_, capture)), _) => Reason::Stops { capture },
        (_, Some((_, capture))) => Reason::Threatens { capture },
        (None, None) => Reason::Improves,
    }
}

/// A capture that is legal in `position` but not in `other`, and whether it builds a tower.
fn best_capture_only_in(position: &Position, other: &Position) -> Option<(bool, Move)> {
    let moves = position.legal_moves().into_iter();
    let captures = moves.filter(|&mv| mv.is_capture() && other.play(mv).is_err());
    captures.map(|mv| (builds_tower(position, mv), mv)).max()
}
