//! A member's preferences, vacation and privacy, and a server's settings.

mod bars;
mod departures;
mod members;
mod pings;
mod preferences;
mod privacy;
mod settings;
mod setup;
mod vacation;

pub use bars::*;
pub use departures::*;
pub use members::*;
pub(super) use pings::*;
pub use preferences::*;
pub use privacy::*;
pub use settings::*;
pub use setup::*;
pub use vacation::*;
