//! Ratings, seasons, tournaments, leagues, honours and rulings.

mod dates;
pub mod digest;
pub mod honours;
pub mod ladder;
pub mod league;
mod live_table;
mod name_list;
pub mod profile;
mod reason;
pub mod router;
pub mod ruling;
pub mod season;
pub mod spreadsheet;
pub mod standings;
pub mod tournament;
