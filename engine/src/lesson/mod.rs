//! A first course: ten tasks of one move each.

mod course;
mod goal;

use attangle_rules::{Cell, CellSet, Move, Position};

pub use self::{
    course::lessons,
    goal::{Goal, Miss},
};

/// A task for White, who is to move, and what to mark on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// A name that no release changes, under which to keep progress and wording.
    pub id: &'static str,
    /// Where it starts.
    pub position: Position,
    /// What the move must achieve.
    pub goal: Goal,
    /// The points that the task speaks of.
    pub marked: CellSet,
    /// A stack whose lines of sight are to be drawn.
    pub sight: Option<Cell>,
    /// A capture of Black's that is to be drawn.
    pub threat: Option<Move>,
}

impl Lesson {
    /// Accepts every move that meets the goal.
    ///
    /// # Errors
    ///
    /// Why the move does not.
    pub fn judge(&self, mv: Move) -> Result<(), Miss> {
        self.goal.judge(&self.position, mv)
    }

    /// Every move that meets the goal, sorted.
    pub fn solutions(&self) -> Vec<Move> {
        let mut moves = self.position.legal_moves().to_vec();
        moves.retain(|&mv| self.judge(mv).is_ok());
        moves.sort_unstable();
        moves
    }
}
