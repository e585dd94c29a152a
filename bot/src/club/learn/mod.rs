//! The computer, puzzles, replay, review and imports.

mod animations;
mod computer;
mod fair_play;
mod imports;
mod lessons;
mod puzzles;
mod replay;
mod review;
mod searching;
mod solving;
mod streaks;
mod studies;

pub use puzzles::{FITTING, PuzzleView, daily_puzzle};
pub use replay::Replay;
pub use solving::Verdict;
pub use studies::Desk;
