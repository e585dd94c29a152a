//! The computer, puzzles, replay, review and imports.

mod animations;
mod computer;
mod fair_play;
mod imports;
mod puzzles;
mod replay;
mod review;
mod searching;
mod solving;
mod streaks;

pub use puzzles::{PuzzleView, daily_puzzle};
pub use replay::Replay;
pub use solving::Verdict;
