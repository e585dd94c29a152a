//! Rules, the computer, puzzles, replay, review and imports.

pub mod computer;
pub mod help;
pub mod import;
pub mod puzzle;
pub mod replay;
pub mod review;
