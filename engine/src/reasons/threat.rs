use std::{cmp::Reverse, ops::ControlFlow};

use attangle_rules::{Colour, Move, Position};

use crate::tactics::builds_tower;

/// A capture that a player could make if it were their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// The capture.
    pub capture: Move,
    /// What it would gain.
    pub stake: Stake,
}

/// What a capture gains, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stake {
    /// A middle stack, which the other player can at once take for a tower.
    Exchange,
    /// A middle stack that cannot be taken at once.
    Stack,
    /// A tower, though not the last.
    Tower,
    /// The game.
    Game,
}

/// Every capture that `player` could make if it were their turn, the highest stakes first. There
/// are none once the game is over.
pub fn threats(position: &Position, player: Colour) -> Vec<Threat> {
    let mut threats = Vec::new();
    if position.outcome().is_none() {
        let position = position.with_turn(player);
        position.for_each_capture(|capture| {
            threats.push(Threat { capture, stake: stake(&position, capture) });
        });
    }
    threats.sort_unstable_by_key(|threat| (Reverse(threat.stake), threat.capture));
    threats
}

/// The threats that gain something, as [`threats`] orders them.
pub(super) fn real_threats(position: &Position, player: Colour) -> Vec<Threat> {
    let mut threats = threats(position, player);
    threats.retain(|threat| threat.stake > Stake::Exchange);
    threats
}

/// A capture that takes back the stack which the legal `capture` builds.
pub(crate) fn recapture(position: &Position, capture: Move) -> Option<Move> {
    let takes_back = |reply: Move| match reply.target() == capture.target() {
        true => ControlFlow::Break(reply),
        false => ControlFlow::Continue(()),
    };
    position.play_unchecked(capture).try_for_each_capture(takes_back).break_value()
}

/// A move that ends the game, which always wins it.
pub(super) fn winning_move(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| position.play_unchecked(mv).outcome().is_some())
}

fn stake(position: &Position, capture: Move) -> Stake {
    if position.play_unchecked(capture).outcome().is_some() {
        Stake::Game
    } else if builds_tower(position, capture) {
        Stake::Tower
    } else if recapture(position, capture).is_some() {
        Stake::Exchange
    } else {
        Stake::Stack
    }
}
