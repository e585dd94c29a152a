//! Challenges, starting, moves, clocks, plans, takebacks and endings.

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
mod starting;
mod takebacks;
mod waiting;

pub use challenges::{Acceptance, Offered};
pub use choosing::Purpose;
pub(super) use choosing::numbered_game;
pub use listing::Listing;
pub use lobby::{Lobby, Wish};
pub use moves::{Moved, Seen};
pub use offer::Offer;
pub use rematch::Rematch;
pub(super) use starting::{NewGame, seated};
