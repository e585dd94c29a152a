use attangle_rules::{Move, Position};

use super::threat::{Stake, Threat, real_threats, winning_move};
use crate::tactics::builds_tower;

/// Something bad about a move, which another move would have avoided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// Another move would have won at once.
    MissesWin {
        /// That move, on the board before the one played.
        win: Move,
    },
    /// The opponent can now win at once.
    AllowsWin {
        /// Their winning move. It is a placement if that leaves the player without a move.
        reply: Move,
    },
    /// The opponent already threatened this capture, and still can make it.
    IgnoresThreat {
        /// Their capture, for a [`Stake::Stack`] or a [`Stake::Tower`].
        reply: Threat,
    },
    /// The opponent can now make a capture that was impossible before, or gained less.
    LeavesOpen {
        /// Their capture, for a [`Stake::Stack`] or a [`Stake::Tower`].
        reply: Threat,
    },
    /// Another move would have built a tower, and this one builds none.
    MissesTower {
        /// That move, on the board before the one played.
        capture: Move,
    },
}

/// The worst thing about `mv`. `None` if it is illegal or nothing shows within one reply.
pub fn flaw(position: &Position, mv: Move) -> Option<Flaw> {
    let next = position.play(mv).ok().filter(|next| next.outcome().is_none())?;
    if let Some(win) = winning_move(position) {
        return Some(Flaw::MissesWin { win });
    }
    let moves = position.legal_moves();
    let mut others = moves.iter().map(|&other| position.play_unchecked(other));
    if let Some(reply) = winning_move(&next) {
        let was_avoidable = others.any(|other| winning_move(&other).is_none());
        return was_avoidable.then_some(Flaw::AllowsWin { reply });
    }
    let conceded = worst_threat(&next).filter(|reply| {
        others.any(|other| worst_threat(&other).is_none_or(|worst| worst.stake < reply.stake))
    });
    let tower = moves.iter().find(|&&other| builds_tower(position, other));
    match (conceded, tower.filter(|_| !builds_tower(position, mv))) {
        (None | Some(Threat { stake: Stake::Stack, .. }), Some(&capture)) => {
            Some(Flaw::MissesTower { capture })
        }
        (Some(reply), _) => Some(concession(position, &next, reply)),
        (None, None) => None,
    }
}

fn worst_threat(position: &Position) -> Option<Threat> {
    real_threats(position, position.turn()).first().copied()
}

/// Blames an old threat where one as bad as `worst` is still there.
fn concession(before: &Position, after: &Position, worst: Threat) -> Flaw {
    let old = real_threats(before, after.turn());
    let was_there = |reply: &Threat| {
        old.iter().any(|old| old.capture == reply.capture && old.stake >= reply.stake)
    };
    let replies = real_threats(after, after.turn()).into_iter();
    let ignored = replies.filter(|reply| reply.stake == worst.stake).find(was_there);
    ignored.map_or(Flaw::LeavesOpen { reply: worst }, |reply| Flaw::IgnoresThreat { reply })
}
