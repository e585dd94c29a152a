//! The bot's integration tests, as one binary. Each is a story played out against the sandbox.

mod browser;
mod cli;
mod community;
mod compete;
mod faults;
mod global;
mod hosting;
mod learn;
mod limits;
mod play;
mod queries;
mod releases;
mod snapshots;
mod support;

mod wandering;
