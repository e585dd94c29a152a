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

pub use animations::*;
pub use computer::*;
pub(super) use fair_play::*;
pub use imports::*;
pub use lessons::*;
pub use puzzles::*;
pub use replay::*;
pub use review::*;
pub(super) use searching::*;
pub use solving::*;
pub use streaks::*;
pub use studies::*;
