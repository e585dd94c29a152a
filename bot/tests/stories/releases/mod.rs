//! What earlier releases stored.

mod fixtures;
mod names_and_repeats;
mod owed_jobs;
