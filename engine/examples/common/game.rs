//! Games between computer opponents, for the tools that measure them.

use std::sync::atomic::AtomicBool;

use attangle_rules::{Colour, Move, Position};
use fastrand::Rng;

pub static GO_ON: AtomicBool = AtomicBool::new(false);

/// Plays to the end. `choose` is given each position and a fresh seed.
pub fn winner(
    mut position: Position,
    rng: &mut Rng,
    mut choose: impl FnMut(&Position, u64) -> Option<Move>,
) -> Colour {
    while let Some(mv) = choose(&position, rng.u64(..)) {
        position = position.play_unchecked(mv);
    }
    // There are no draws, and whoever moves last has won.
    !position.turn()
}
