//! What the bot does when Discord, the database or the machine lets it down.

mod answers;
mod connection;
mod deliveries;
mod stopping;
mod storage;
mod storm;

pub use storage::jobs_owed;
