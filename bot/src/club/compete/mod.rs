//! Ratings, seasons, tournaments, leagues, honours and rulings.

mod calendar;
mod digest;
mod entries;
mod honours;
mod ladder;
mod league;
mod live_tables;
mod names;
mod personal_data;
mod recompute;
mod roster;
mod round_robin;
mod rulings;
mod seasons;
mod standings;
mod starting;
mod tournaments;

pub use digest::Digest;
pub use honours::HallOfFame;
pub use ladder::{Leaderboard, Podium, Profile};
pub use league::{Field, LeagueChange, Prospect};
pub(super) use personal_data::competitor_data;
pub use roster::Roster;
pub use seasons::SeasonEnd;
pub use standings::{Division, Outcome, Row};
