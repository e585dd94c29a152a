use attangle_rules::{Move, Position};

use super::{Merit, merit};
use crate::solver;

/// After the reply, the solver looks at least this many of the player's moves ahead, so that a
/// slower win is not passed off as none.
const LEAST_HORIZON: u8 = 2;

/// The answer to a move that does not win in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    /// The opponent's toughest reply, after which no win is quick enough.
    pub reply: Move,
    /// What the reply does, on the board after the refuted move.
    pub merit: Option<Merit>,
    /// If the move was seen to win all the same, the moves that this takes, itself included.
    pub slower_win: Option<u8>,
}

/// Why `mv` does not win within `wins_in` moves, itself included. `None` if it does, or is illegal.
///
/// It runs the [`solver`]: about a millisecond at most on a puzzle, and some tens of times longer
/// for each move of `wins_in` beyond 3.
pub fn refutation(position: &Position, mv: Move, wins_in: u8) -> Option<Refutation> {
    let next = position.play(mv).ok()?;
    let horizon = wins_in.saturating_sub(1).max(LEAST_HORIZON);
    let reply = solver::toughest_defence(&next, horizon)?;
    let win = solver::wins_in(&next.play_unchecked(reply), horizon).map(|more| more + 1);
    let is_refuted = win.is_none_or(|moves| moves > wins_in);
    is_refuted.then(|| Refutation { reply, merit: merit(&next, reply), slower_win: win })
}
