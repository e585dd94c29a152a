mod ratings;
mod results;
mod seasons;
mod tournaments;

pub use ratings::Table;
pub use results::{Career, Tally};
