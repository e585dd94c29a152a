//! The computer, puzzles, replay, review and imports.

mod computer;
mod fair_play;
mod imports;
mod puzzles;
mod replay;
mod review;

pub use puzzles::{PuzzleView, Verdict, daily_puzzle};
pub use replay::Replay;
