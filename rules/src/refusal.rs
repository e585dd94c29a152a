use crate::{Cell, Colour, Level, Move, Position, Stack};

/// Why a move is illegal. Every fact in the English message is a field, for translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields mean")]
pub enum Refusal {
    #[error("the game is over: {winner} has won")]
    GameOver { winner: Colour },
    #[error("this board has no point {point}")]
    NoSuchPoint { point: Cell },
    #[error("{point} is a void, where nothing may stand")]
    Void { point: Cell },
    #[error("{point} is occupied")]
    Occupied { point: Cell },
    #[error("{colour} has no pieces left in stock and must capture")]
    EmptyStock { colour: Colour },
    #[error("a capture needs two different attackers, but {attacker} is named twice")]
    SameAttacker { attacker: Cell },
    #[error("there is nothing to capture on {target}")]
    EmptyTarget { target: Cell },
    #[error("the stack on {target} is your own")]
    OwnTarget { target: Cell },
    #[error("nothing stands on {attacker}")]
    EmptyAttacker { attacker: Cell },
    #[error("the stack on {attacker} is {owner}'s")]
    NotYours { attacker: Cell, owner: Colour },
    #[error("{target} is a tower, which cannot be captured")]
    TowerTarget { target: Cell },
    #[error("{attacker} is a tower, which cannot move")]
    TowerAttacker { attacker: Cell },
    #[error("no line joins {attacker} and {target}")]
    NotInLine { attacker: Cell, target: Cell },
    /// `blocker` is the first stack that the attacker would meet.
    #[error("{blocker} stands between {attacker} and {target}")]
    Blocked { attacker: Cell, blocker: Cell, target: Cell },
    /// `height` is counted after any piece has returned to the stock.
    #[error("the stack on {target} would be {height} high, and the limit is {limit}")]
    TooHigh { target: Cell, height: u8, limit: u8 },
}

impl Position {
    pub(crate) fn check_running(&self) -> Result<(), Refusal> {
        self.outcome().map_or(Ok(()), |outcome| Err(Refusal::GameOver { winner: outcome.winner }))
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.check_running()?;
        match mv {
            Move::Place(point) => self.check_placement(point),
            Move::Capture { attackers, target } => self.check_capture(attackers, target),
        }
    }

    fn check_placement(&self, point: Cell) -> Result<(), Refusal> {
        if self.stack_on_board(point)?.is_some() {
            Err(Refusal::Occupied { point })
        } else if self.variant().is_void(point) {
            Err(Refusal::Void { point })
        } else if self.stock(self.turn()) == Some(0) {
            Err(Refusal::EmptyStock { colour: self.turn() })
        } else {
            Ok(())
        }
    }

    fn check_capture(&self, [a, b]: [Cell; 2], target: Cell) -> Result<(), Refusal> {
        if a == b {
            return Err(Refusal::SameAttacker { attacker: a });
        }
        let pieces = self.check_target(target)?.height
            + self.check_attacker(a, target)?.height
            + self.check_attacker(b, target)?.height;
        let height = pieces - u8::from(self.variant().starting_stock().is_some());
        let limit = self.variant().tower_height();
        if height > limit { Err(Refusal::TooHigh { target, height, limit }) } else { Ok(()) }
    }

    /// The stack on `target`, if it is one that may be captured.
    pub(crate) fn check_target(&self, target: Cell) -> Result<Stack, Refusal> {
        let stack = self.stack_on_board(target)?.ok_or(Refusal::EmptyTarget { target })?;
        if stack.owner == self.turn() {
            Err(Refusal::OwnTarget { target })
        } else if self.at_level(Level::Tower).contains(target) {
            Err(Refusal::TowerTarget { target })
        } else {
            Ok(stack)
        }
    }

    /// The stack on `attacker`, if it may slide to `target`.
    pub(crate) fn check_attacker(&self, attacker: Cell, target: Cell) -> Result<Stack, Refusal> {
        let stack = self.stack_on_board(attacker)?.ok_or(Refusal::EmptyAttacker { attacker })?;
        if stack.owner != self.turn() {
            return Err(Refusal::NotYours { attacker, owner: stack.owner });
        }
        if self.at_level(Level::Tower).contains(attacker) {
            return Err(Refusal::TowerAttacker { attacker });
        }
        let path = self.variant().between(attacker, target);
        let path = path.ok_or(Refusal::NotInLine { attacker, target })?;
        match (path & self.seen_from(attacker)).iter().next() {
            Some(blocker) => Err(Refusal::Blocked { attacker, blocker, target }),
            None => Ok(stack),
        }
    }

    fn stack_on_board(&self, point: Cell) -> Result<Option<Stack>, Refusal> {
        let on_board = self.variant().contains(point);
        if on_board { Ok(self.stack(point)) } else { Err(Refusal::NoSuchPoint { point }) }
    }
}
