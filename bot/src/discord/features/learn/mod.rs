//! Rules, the computer, puzzles, replay, review and imports.

pub mod computer;
pub mod help;
pub mod import;
pub mod lesson;
pub mod play_from;
pub mod puzzle;
mod reasons;
pub mod replay;
pub mod review;
pub mod study;
