/// The value of a game won at the root. Each ply that a win takes costs one point.
pub(crate) const WIN: i32 = 30_000;

/// Estimates stay within this, well clear of the values of wins.
pub(crate) const MAX_ESTIMATE: i32 = 5_000;

/// An estimate is the log-odds of winning, times this.
pub(crate) const POINTS_PER_LOGIT: f32 = 200.0;

/// Whether a value stands for a win or a loss rather than an estimate.
pub(crate) const fn is_decisive(value: i32) -> bool {
    value.abs() > WIN / 2
}

/// How good a position is for the player to move. Higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The score as a number: 0 is level, and 200 is about a 73% chance of winning.
    pub const fn points(self) -> i32 {
        self.0
    }

    /// The estimated chance of winning, from 0 to 1.
    pub fn chances(self) -> f32 {
        if is_decisive(self.0) {
            return f32::from(self.0 > 0);
        }
        1.0 / (1.0 + (-self.0 as f32 / POINTS_PER_LOGIT).exp())
    }

    /// If the search saw the game through, the moves that the winner needs: negative when that is
    /// the opponent. There may be a quicker win; only the [`solver`](crate::solver) is exact.
    pub const fn moves_to_win(self) -> Option<i32> {
        if is_decisive(self.0) {
            Some(self.0.signum() * (WIN - self.0.abs() + 1) / 2)
        } else {
            None
        }
    }
}
