//! Ratings, seasons, tournaments and rulings.

mod entries;
mod ladder;
mod names;
mod personal_data;
mod recompute;
mod roster;
mod round_robin;
mod rulings;
mod seasons;
mod standings;
mod tournaments;

pub use ladder::{Leaderboard, Podium, Profile};
pub(super) use personal_data::competitor_data;
pub use roster::Roster;
pub use standings::{Division, Outcome, Row};
