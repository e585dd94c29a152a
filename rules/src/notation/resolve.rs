//! Finds the legal move that a shape means in a position, or the most helpful reason there is none.

use super::{MoveError, MoveText, Shape, token::Name};
use crate::{Cell, Move, Position, Refusal, Variant, cell::row_letter};

impl MoveText {
    /// The legal move that this text means in `position`.
    ///
    /// # Errors
    ///
    /// Why it means no legal move, or more than one.
    pub fn resolve(&self, position: &Position) -> Result<Move, MoveError> {
        position.check_running()?;
        let cell = |name: Name| name.on(position.variant());
        match self.0 {
            Shape::Place(point) => placement(position, cell(point)?),
            Shape::Capture([a, b, target]) => {
                let capture = Move::capture(cell(a)?, cell(b)?, cell(target)?);
                Ok(position.check(capture).map(|()| capture)?)
            }
            Shape::Target(target) => only_capture(position, cell(target)?),
            Shape::Slide([from, to]) => Err(lone_attacker(position, cell(from)?, cell(to)?)),
            Shape::Pair([a, b]) => Err(two_points(position, cell(a)?, cell(b)?)),
        }
    }
}

impl Name {
    /// The point of this name on `variant`'s board.
    pub(crate) fn on(self, variant: Variant) -> Result<Cell, MoveError> {
        let point = || format!("{}{}", self.row, self.number);
        let row = self.row as u8 - b'a';
        let Some(last) = Cell::new(row, variant.row_length(row)) else {
            let last_row = row_letter(variant.rows() - 1);
            return Err(MoveError::NoSuchRow { point: point(), last_row });
        };
        let cell = u8::try_from(self.number).ok().and_then(|number| Cell::new(row, number));
        let cell = cell.filter(|&cell| cell <= last);
        cell.ok_or_else(|| MoveError::NoSuchNumber { point: point(), row: self.row, last })
    }
}

/// The legal captures whose attackers and target pass `test`, in order.
fn captures(position: &Position, test: impl Fn([Cell; 2], Cell) -> bool) -> Vec<Move> {
    let mut found = Vec::new();
    position.for_each_capture(|mv| {
        if matches!(mv, Move::Capture { attackers, target } if test(attackers, target)) {
            found.push(mv);
        }
    });
    found.sort();
    found
}

fn placement(position: &Position, point: Cell) -> Result<Move, MoveError> {
    let Err(refusal) = position.check(Move::Place(point)) else { return Ok(Move::Place(point)) };
    let captures = captures(position, |_, target| target == point);
    Err(if captures.is_empty() {
        refusal.into()
    } else {
        MoveError::Capturable { point, captures }
    })
}

fn only_capture(position: &Position, target: Cell) -> Result<Move, MoveError> {
    position.check_target(target)?;
    let captures = captures(position, |_, taken| taken == target);
    match captures[..] {
        [] => Err(MoveError::NoCapture { target }),
        [only] => Ok(only),
        _ => Err(MoveError::Ambiguous { target, captures }),
    }
}

fn lone_attacker(position: &Position, attacker: Cell, target: Cell) -> MoveError {
    let reaches = position.check_target(target).and(position.check_attacker(attacker, target));
    let captures = captures(position, |pair, taken| taken == target && pair.contains(&attacker));
    reaches.map_or_else(Refusal::into, |_| MoveError::OneAttacker { attacker, target, captures })
}

fn two_points(position: &Position, a: Cell, b: Cell) -> MoveError {
    let own = position.stacks(position.turn());
    if !own.contains(a) || !position.occupied().contains(b) {
        MoveError::SeveralMoves
    } else if a == b {
        Refusal::SameAttacker { attacker: a }.into()
    } else if own.contains(b) {
        let attackers = [a.min(b), a.max(b)];
        MoveError::NoTarget { attackers, captures: captures(position, |pair, _| pair == attackers) }
    } else {
        lone_attacker(position, a, b)
    }
}
