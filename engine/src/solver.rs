//! Exact answers about forced wins, by exhaustive search.
//!
//! Lengths count the winner's own moves, the last included. Three take milliseconds, and each
//! further move multiplies the time by some tens.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering},
};

use attangle_rules::{Move, Position};

use crate::{
    evaluation::evaluate,
    tactics::{builds_tower, can_finish, saving_points, towers_needed},
};

/// Every move that forces a win within `own_moves`, sorted.
pub fn winning_moves(position: &Position, own_moves: u8) -> Vec<Move> {
    let mut solver = Solver::unlimited();
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&mv| solver.move_wins_in(position, mv, own_moves).is_some());
    moves.sort_unstable();
    moves
}

/// The fewest moves in which the player to move forces a win, if that is at most `max`.
pub fn wins_in(position: &Position, max: u8) -> Option<u8> {
    Solver::unlimited().wins_in(position, max)
}

/// The move that puts off defeat longest, looking `max` of the opponent's moves ahead. Among
/// equals it is the one that leaves the fewest ways to win. `None` only when the game is over.
pub fn toughest_defence(position: &Position, max: u8) -> Option<Move> {
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let next = position.play_unchecked(mv);
        let defeat = wins_in(&next, max);
        let ways = defeat.map_or(0, |moves| winning_moves(&next, moves).len());
        let worth = if next.outcome().is_some() { i32::MAX } else { -evaluate(&next) };
        (defeat.is_none(), defeat, Reverse(ways), worth, mv)
    })
}

/// A proof search. Once it is stopped or out of nodes it proves nothing more, so a win that it
/// reports is always real.
pub(crate) struct Solver<'a> {
    nodes_left: u64,
    stop: &'a AtomicBool,
    /// By moves remaining, the defence that last worked. It usually works again.
    refutations: [Option<Move>; 256],
}

impl<'a> Solver<'a> {
    pub fn new(nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { nodes_left: nodes, stop, refutations: [None; 256] }
    }

    pub fn unlimited() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::new(u64::MAX, &NEVER)
    }

    /// The fewest moves, up to `max`, in which the player to move forces a win.
    pub fn wins_in(&mut self, position: &Position, max: u8) -> Option<u8> {
        position.outcome().is_none().then(|| (1..=max).find(|&n| self.wins(position, n)))?
    }

    /// The fewest moves, up to `max` and counting `mv`, in which `mv` forces a win.
    pub fn move_wins_in(&mut self, position: &Position, mv: Move, max: u8) -> Option<u8> {
        let next = position.play_unchecked(mv);
        (1..=max).find(|&n| self.loses(&next, n - 1))
    }

    /// Whether the player to move, who has not lost by towers, wins within `moves`.
    fn wins(&mut self, position: &Position, moves: u8) -> bool {
        if can_finish(position) {
            return true;
        }
        let needed = towers_needed(position, position.turn());
        let may_strand = may_strand_opponent(position, moves);
        if !may_strand && (moves == 1 || needed > moves) || !self.spend_node() {
            return false;
        }
        let only_towers = !may_strand && needed == moves;
        sensible_moves(position)
            .filter(|&mv| !only_towers || builds_tower(position, mv))
            .any(|mv| self.loses(&position.play_unchecked(mv), moves - 1))
    }

    /// Whether the player to move has lost, or loses within `moves` of the opponent's.
    fn loses(&mut self, position: &Position, moves: u8) -> bool {
        if position.outcome().is_some() {
            return true;
        }
        if moves == 0 || can_finish(position) || !self.spend_node() {
            return false;
        }
        let slot = usize::from(moves);
        let tried = self.refutations[slot].filter(|&mv| position.play(mv).is_ok());
        let mut holds = |mv: &Move| !self.wins(&position.play_unchecked(*mv), moves);
        let defence = tried
            .filter(&mut holds)
            .or_else(|| sensible_moves(position).filter(|&mv| Some(mv) != tried).find(holds));
        self.refutations[slot] = defence.or(tried);
        defence.is_none()
    }

    fn spend_node(&mut self) -> bool {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        self.nodes_left > 0 && !self.stop.load(Ordering::Relaxed)
    }
}

/// Whether the opponent could be out of pieces or of room after `moves` of the mover's.
fn may_strand_opponent(position: &Position, moves: u8) -> bool {
    position.stock(!position.turn()).is_some_and(|stock| stock < moves)
        || position.vacant().len() < 2 * usize::from(moves)
}

/// The legal moves, less the placements that let the opponent win at once.
fn sensible_moves(position: &Position) -> impl Iterator<Item = Move> + use<> {
    let saving = saving_points(position);
    let sensible = move |mv: &Move| {
        mv.is_capture() || saving.is_none_or(|points| points.contains(mv.target()))
    };
    position.legal_moves().into_iter().filter(sensible)
}
