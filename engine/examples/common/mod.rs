//! What the tools that learn from the engine's own games share.

use std::sync::atomic::AtomicBool;

use attangle_engine::{Analysis, Engine, Limits};
use attangle_rules::Position;
use fastrand::Rng;

/// The most random moves with which a game opens.
const OPENING_PLIES: usize = 8;

/// A position from self-play.
#[allow(dead_code, reason = "each tool reads the fields that it needs")]
pub struct Turn {
    pub position: Position,
    pub analysis: Analysis,
    /// Whether the move then played was a random one, not the engine's.
    pub strayed: bool,
}

/// Plays a game, straying in the opening and then with the chance `stray`, for variety.
pub fn self_play(
    mut engine: Engine,
    mut position: Position,
    nodes: u64,
    stray: f32,
    rng: &mut Rng,
) -> Vec<Turn> {
    let limits = Limits::default().nodes(nodes);
    let stop = AtomicBool::new(false);
    let opening = rng.usize(1..=OPENING_PLIES);
    let mut turns = Vec::new();
    while let Some(analysis) = engine.search(&position, limits, &stop) {
        let strayed = turns.len() < opening || rng.f32() < stray;
        let random = rng.choice(position.legal_moves()).filter(|_| strayed);
        let next = position.play_unchecked(random.unwrap_or(analysis.best));
        turns.push(Turn { position, analysis, strayed });
        position = next;
    }
    turns
}
