//! The ways in which a computer opponent chooses, shared by levels and strengths.

use std::sync::atomic::AtomicBool;

use attangle_rules::{Move, Position};

use crate::{Engine, Limits, casual::Casual};

/// While the board holds fewer stacks than this, Grand's six aside, the engine varies its play.
const OPENING_STACKS: usize = 4;

/// The most, in points, that the engine gives up for a change of opening.
const OPENING_VARIETY: i32 = 30;

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Casual(Casual),
    Search { megabytes: usize, limits: Limits, variety: i32 },
}

impl Style {
    pub fn choose(self, position: &Position, seed: u64, stop: &AtomicBool) -> Option<Move> {
        match self {
            Self::Casual(player) => player.choose(position, seed),
            Self::Search { megabytes, limits, variety } => {
                if let [only] = *position.legal_moves() {
                    return Some(only);
                }
                let variety = variety.max(if is_opening(position) { OPENING_VARIETY } else { 0 });
                let mut engine = Engine::new(megabytes, seed).with_variety(variety);
                engine.search(position, limits, stop).map(|analysis| analysis.best)
            }
        }
    }
}

fn is_opening(position: &Position) -> bool {
    position.occupied().len() < Position::new(position.variant()).occupied().len() + OPENING_STACKS
}
