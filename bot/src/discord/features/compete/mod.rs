//! Ratings, seasons, tournaments and rulings.

pub mod ladder;
pub mod profile;
mod reason;
pub mod router;
pub mod ruling;
pub mod season;
pub mod spreadsheet;
pub mod standings;
pub mod tournament;
