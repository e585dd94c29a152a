use attangle_rules::{Cell, CellSet, Move, Position};

use crate::{
    reasons::{Stake, Threat, recapture, threats},
    tactics::{builds_tower, paths},
};

/// What a lesson's move must achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Place a piece on one of these points.
    Place(CellSet),
    /// Have two stacks that see the one on this point.
    SeeTwice(Cell),
    /// Capture the stack on this point.
    Capture(Cell),
    /// Leave the opponent no capture on this point.
    Protect(Cell),
    /// Build a tower.
    BuildTower,
    /// Leave the opponent no way to build a tower.
    StopTower,
    /// Be able to take back after any capture on this point.
    Guard(Cell),
    /// Be able to build a tower next, whatever the reply.
    ForceTower,
    /// Win the game.
    Win,
}

/// Why a move fails a lesson. Points and moves are on the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields mean")]
pub enum Miss {
    /// The rules forbid the move.
    Illegal,
    /// It places or captures on another point than the task names.
    WrongPoint,
    /// No line joins the piece on `from` to `target`.
    NoLine { from: Cell, target: Cell },
    /// The stack on `by` stands between `from` and `target`. Either may be the piece just placed.
    Blocked { from: Cell, by: Cell, target: Cell },
    /// It places a piece where the task needs a capture.
    NoCapture,
    /// It captures, but the new stack is only `height` high.
    TooLow { height: u8 },
    /// The opponent can play `reply`, the kind of capture that was to be prevented.
    Allows { reply: Move },
    /// The opponent can play `reply`, and the stack that it builds cannot be taken back.
    Unguarded { reply: Move },
    /// It threatens no tower.
    NoThreat,
    /// It threatens the capture `threat`, but after `reply` no tower can be built.
    Parried { threat: Move, reply: Move },
    /// It does not win, and the opponent then does, with `reply`.
    Loses { reply: Move },
    /// It does not win.
    NoWin,
}

impl Goal {
    pub(super) fn judge(self, position: &Position, mv: Move) -> Result<(), Miss> {
        let next = position.play(mv).map_err(|_| Miss::Illegal)?;
        let mut replies = threats(&next, next.turn()).into_iter();
        let miss = match self {
            Self::Place(points) => {
                (mv.is_capture() || !points.contains(mv.target())).then_some(Miss::WrongPoint)
            }
            Self::SeeTwice(target) => unseen(&next, mv.target(), target),
            Self::Capture(_) | Self::BuildTower if !mv.is_capture() => Some(Miss::NoCapture),
            Self::Capture(target) => (mv.target() != target).then_some(Miss::WrongPoint),
            Self::BuildTower => next
                .stack(mv.target())
                .filter(|_| !builds_tower(position, mv))
                .map(|stack| Miss::TooLow { height: stack.height }),
            Self::Protect(point) => replies
                .find(|reply| reply.capture.target() == point)
                .map(|reply| Miss::Allows { reply: reply.capture }),
            Self::StopTower => replies
                .find(|reply| builds_tower(&next, reply.capture))
                .map(|reply| Miss::Allows { reply: reply.capture }),
            Self::Guard(point) => replies
                .map(|reply| reply.capture)
                .find(|&reply| reply.target() == point && recapture(&next, reply).is_none())
                .map(|reply| Miss::Unguarded { reply }),
            Self::ForceTower => unforced(&next),
            Self::Win => next.outcome().is_none().then(|| match replies.next() {
                Some(Threat { capture, stake: Stake::Game }) => Miss::Loses { reply: capture },
                _ => Miss::NoWin,
            }),
        };
        miss.map_or(Ok(()), Err)
    }
}

/// Why `target` is not seen twice by the player who has just moved to `moved`.
fn unseen(position: &Position, moved: Cell, target: Cell) -> Option<Miss> {
    let ours = position.stacks(!position.turn());
    let seen = position.seen_from(target);
    if (seen & ours).has_several() {
        return None;
    }
    let between = |from| position.variant().between(from, target);
    let Some(path) = between(moved) else { return Some(Miss::NoLine { from: moved, target }) };
    if let Some(by) = (path & seen).iter().next() {
        return Some(Miss::Blocked { from: moved, by, target });
    }
    let hidden = ours.iter().find(|&from| between(from).is_some_and(|path| path.contains(moved)));
    Some(hidden.map_or(Miss::WrongPoint, |from| Miss::Blocked { from, by: moved, target }))
}

/// Why the player who has just moved cannot count on a tower.
fn unforced(position: &Position) -> Option<Miss> {
    let tower = |at: &Position| at.legal_moves().into_iter().find(|&mv| builds_tower(at, mv));
    let Some(threat) = tower(&position.with_turn(!position.turn())) else {
        return Some(Miss::NoThreat);
    };
    let replies = position.legal_moves().into_iter();
    let parries = replies.filter(|&reply| tower(&position.play_unchecked(reply)).is_none());
    // A block is the parry that is easiest to see.
    let reply = parries.max_by_key(|reply| paths(position, threat).contains(reply.target()))?;
    Some(Miss::Parried { threat, reply })
}
