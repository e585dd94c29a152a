//! The record of what the bot asked, and of its mistakes.

use std::{fmt, time::Instant};

use serde_json::Value;

use crate::{ChannelId, Fault, Route};

/// A request that Discord would call the bot's own mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The method and path, or `gateway`.
    pub request: String,
    /// Discord's error code, or the gateway's close code.
    pub code: u32,
    pub problem: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({})", self.request, self.problem, self.code)
    }
}

/// A request and what became of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoggedRequest {
    pub at: Instant,
    pub route: Route,
    pub path: String,
    /// The channel that it, or its interaction, concerns.
    pub channel: Option<ChannelId>,
    pub body: Value,
    /// Zero for a hang. For a lost reply, the status that was lost.
    pub status: u16,
    /// Discord's error code, if it was rejected.
    pub code: Option<u32>,
    pub fault: Option<Fault>,
}

#[derive(Default)]
pub struct Journal {
    pub requests: Vec<LoggedRequest>,
    pub violations: Vec<Violation>,
}

impl Journal {
    pub fn violation(&mut self, request: String, code: u32, problem: String) {
        self.violations.push(Violation { request, code, problem });
    }
}
