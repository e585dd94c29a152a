//! Ratings, seasons, tournaments, leagues, honours and rulings.

pub mod arena;
mod dates;
pub mod digest;
pub mod honours;
pub mod ladder;
pub mod league;
pub mod live_table;
mod name_list;
pub mod posts;
pub mod profile;
mod reason;

pub mod ruling;
pub mod season;
pub mod spreadsheet;
pub mod standings;
pub mod tournament;
