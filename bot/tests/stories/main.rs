//! The bot's integration tests, as one binary. Each is a story played out against the sandbox.

mod challenges;
mod support;
