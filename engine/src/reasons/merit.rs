use attangle_rules::{Move, Position};

use super::threat::{Stake, Threat, real_threats, recapture, threats, winning_move};
use crate::tactics::{builds_tower, paths};

/// Something good that a move does. No threat named here is a mere [`Stake::Exchange`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merit {
    /// It wins the game.
    Wins,
    /// It completes a tower.
    BuildsTower,
    /// It captures, and the new stack cannot be taken at once.
    Captures,
    /// The opponent could have made this capture. Now they can capture nothing on that point, and
    /// nothing elsewhere for as high a stake.
    Stops {
        /// The opponent's capture, on the board before the move.
        threat: Threat,
    },
    /// The opponent can still capture this stack, but however they do, it can now be taken back.
    Guards {
        /// The opponent's capture, on the board after the move.
        capture: Move,
        /// The answer to it, which builds a tower.
        recapture: Move,
    },
    /// It threatens a stack that the player could not have captured for as high a stake.
    Threatens {
        /// The player's capture, on the board after the move.
        threat: Threat,
    },
    /// It threatens two such stacks, and no one piece can block both captures.
    DoubleThreat {
        /// The player's captures, on the board after the move, the higher stake first.
        threats: [Threat; 2],
    },
}

/// The weightiest thing that `mv` does. `None` if it is illegal or does nothing concrete.
pub fn merit(position: &Position, mv: Move) -> Option<Merit> {
    let next = position.play(mv).ok()?;
    if next.outcome().is_some() {
        return Some(Merit::Wins);
    }
    // Of those with equal stakes, the first is told.
    let merits = [gain(position, mv), defence(position, &next), attack(position, &next)];
    merits.into_iter().flatten().rev().max_by_key(|&(stake, _)| stake).map(|(_, merit)| merit)
}

fn gain(position: &Position, mv: Move) -> Option<(Stake, Merit)> {
    if builds_tower(position, mv) {
        return Some((Stake::Tower, Merit::BuildsTower));
    }
    let is_safe = mv.is_capture() && recapture(position, mv).is_none();
    is_safe.then_some((Stake::Stack, Merit::Captures))
}

/// How the opponent's worst threat was met, if none as bad is left.
fn defence(before: &Position, after: &Position) -> Option<(Stake, Merit)> {
    let threat = *real_threats(before, after.turn()).first()?;
    let left = threats(after, after.turn());
    if left.iter().any(|other| other.stake >= threat.stake) || winning_move(after).is_some() {
        return None;
    }
    // The highest stake comes first, so if that is an exchange, all on this point are.
    let merit = match left.iter().find(|other| other.capture.target() == threat.capture.target()) {
        None => Merit::Stops { threat },
        Some(&Threat { capture, stake: Stake::Exchange }) => {
            Merit::Guards { capture, recapture: recapture(after, capture)? }
        }
        Some(_) => return None,
    };
    Some((threat.stake, merit))
}

/// The threats that are new, unless the opponent wins before they can be carried out.
fn attack(before: &Position, after: &Position) -> Option<(Stake, Merit)> {
    if winning_move(after).is_some() {
        return None;
    }
    let old = real_threats(before, before.turn());
    let mut new = real_threats(after, before.turn());
    new.retain(|threat| {
        let target = threat.capture.target();
        !old.iter().any(|old| old.capture.target() == target && old.stake >= threat.stake)
    });
    let (&threat, others) = new.split_first()?;
    let blocks = paths(after, threat.capture) & after.vacant();
    let second = others.iter().find(|other| {
        other.capture.target() != threat.capture.target()
            && (paths(after, other.capture) & blocks).is_empty()
    });
    let merit = match second {
        Some(&second) => Merit::DoubleThreat { threats: [threat, second] },
        None => Merit::Threatens { threat },
    };
    Some((threat.stake, merit))
}
