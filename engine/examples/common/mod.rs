//! What the tools that learn from the engine's own games share.

use std::sync::atomic::AtomicBool;

use attangle_engine::{Engine, Limits, Score};
use attangle_rules::Position;
use fastrand::Rng;

/// The most random moves with which a game opens.
const OPENING_PLIES: usize = 8;

/// A position from self-play.
pub struct Turn {
    pub position: Position,
    pub score: Score,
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
    let (limits, stop) = (Limits::default().nodes(nodes), AtomicBool::new(false));
    let opening = rng.usize(1..=OPENING_PLIES);
    let mut turns = Vec::new();
    while let Some(analysis) = engine.search(&position, limits, &stop) {
        let strayed = turns.len() < opening || rng.f32() < stray;
        turns.push(Turn { position, score: analysis.score, strayed });
        let random = rng.choice(position.legal_moves()).filter(|_| strayed);
        position = position.play_unchecked(random.unwrap_or(analysis.best));
    }
    turns
}
