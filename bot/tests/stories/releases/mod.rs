//! What earlier releases stored.

mod fixtures;
mod owed_jobs;
