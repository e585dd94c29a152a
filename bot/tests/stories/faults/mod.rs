//! What the bot does when Discord, the database or the machine lets it down.

mod answers;
mod clock_steps;
mod connection;
mod deliveries;
mod limits;
mod narrow_refusals;
mod outages;
mod stopping;
mod storage;
mod storm;

pub use storage::jobs_owed;
