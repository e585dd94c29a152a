//! Challenges, starting, moves, clocks, plans, takebacks and endings.

mod aborts;
mod admission;
mod alarms;
mod challenges;
mod choosing;
mod endings;
mod listing;
mod lobby;
mod moves;
mod offer;
mod pairing;
mod plan_text;
mod plans;
mod rematch;
mod seeking;
mod starting;
mod takebacks;
mod waiting;

pub use aborts::*;
pub(super) use admission::*;
pub(super) use alarms::*;
pub use challenges::*;
pub use choosing::*;
pub use endings::*;
pub use listing::*;
pub use lobby::*;
pub use moves::*;
pub use offer::*;
pub use pairing::*;
pub use plans::*;
pub use rematch::*;
pub use seeking::*;
pub use starting::*;
pub use takebacks::*;
pub use waiting::*;
