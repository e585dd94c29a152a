//! A member's preferences, vacation and privacy, and a server's settings.

pub mod bars;
pub mod check;
pub mod global;
pub mod preferences;
pub mod privacy;
pub mod settings;
pub mod setup;
pub mod vacation;
pub mod welcome;
