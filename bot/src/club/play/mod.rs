//! Challenges, starting, moves, clocks, plans, takebacks and endings.

mod admission;
mod alarms;
mod challenges;
mod choosing;
mod endings;
mod moves;
mod plan_text;
mod plans;
mod rematch;
mod starting;
mod takebacks;

pub use challenges::{Offer, Offered};
pub use choosing::Purpose;
pub(super) use choosing::numbered_game;
pub use moves::{Moved, Seen};
pub use rematch::Rematch;
pub(super) use starting::{NewGame, seated};
