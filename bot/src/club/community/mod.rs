//! A member's preferences, vacation and privacy, and a server's settings.

mod bars;
mod departures;
mod preferences;
mod privacy;
mod settings;
mod vacation;

pub use preferences::PreferenceChange;
pub use settings::SettingsChange;
