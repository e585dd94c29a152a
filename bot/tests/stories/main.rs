//! The bot's integration tests, as one binary. Each is a story played out against the sandbox.

mod browser;
mod challenges;
mod cli;
mod clocks;
mod computer;
mod drop_outs;
mod faults;
mod fixtures;
mod friends;
mod hosting;
mod ladder;
mod learning;
mod limits;
mod moving;
mod notices;
mod owed_jobs;
mod privacy;
mod puzzles;
mod recomputing;
mod snapshots;
mod support;
mod tapping;
mod threads;
mod tournaments;
mod whole_games;
