//! Ratings, seasons, tournaments and rulings.

mod entries;
mod ladder;
mod names;
mod recompute;
mod roster;
mod round_robin;
mod rulings;
mod seasons;
mod standings;
mod tournaments;

pub use ladder::{Leaderboard, Podium, Profile};
pub use roster::Roster;
pub use standings::{Division, Outcome, Row};
