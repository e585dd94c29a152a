//! Ratings, seasons, tournaments, leagues, honours and rulings.

mod arena;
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

pub use arena::*;
pub use digest::*;
pub use entries::*;
pub use honours::*;
pub use ladder::*;
pub use league::*;
pub use live_tables::*;
pub use names::event_names;
pub use personal_data::*;
pub use recompute::*;
pub use roster::*;
pub use rulings::*;
pub use seasons::*;
pub use standings::*;
pub use starting::*;
pub use tournaments::*;
