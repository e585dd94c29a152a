//! The record of what the bot asked, and of its mistakes.

use std::{fmt, time::Instant};

use serde_json::Value;

use crate::{ChannelId, Fault, Route};

/// A request that Discord would call the bot's own mistake: a broken limit, a late or second
/// response, an expired token, a thread in a channel that holds none, an unknown route, a
/// malformed User-Agent. It gets Discord's error. The mention of a command that is not registered
/// under that id is one too, though the message is posted.
///
/// Missing permissions, closed DMs, rate limits and things deleted are not violations. Nor is a
/// late or second response, or a dead token, where a fault touched or repeated the interaction.
///
/// With the `openapi` feature, and `DISCORD_OPENAPI` naming Discord's `openapi.json`, a body that
/// breaks that description is a violation.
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

/// Totals since the start, which even a [forgetful](crate::Options::forgetful) sandbox keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Requests on known routes, whatever became of them.
    pub requests: usize,
    /// Replies with status 429.
    pub rate_limited: usize,
    /// Accepted posts to channels. Answers to interactions are not among them.
    pub posts: usize,
    /// Accepted edits through channels.
    pub edits: usize,
    /// Threads that the bot started.
    pub threads: usize,
    /// Accepted registrations of commands, whether or not they changed any.
    pub registrations: usize,
}

impl Counts {
    pub(crate) fn add(&mut self, route: Route, status: u16) {
        self.requests += 1;
        match (route, status) {
            (_, 429) => self.rate_limited += 1,
            (Route::CreateMessage, 200) => self.posts += 1,
            (Route::EditMessage, 200) => self.edits += 1,
            (Route::StartThread | Route::StartThreadFromMessage, 200) => self.threads += 1,
            (Route::RegisterCommands, 200) => self.registrations += 1,
            _ => {}
        }
    }
}

#[derive(Default)]
pub struct Journal {
    pub counts: Counts,
    pub requests: Vec<LoggedRequest>,
    pub violations: Vec<Violation>,
}

impl Journal {
    pub fn violation(&mut self, request: String, code: u32, problem: String) {
        self.violations.push(Violation { request, code, problem });
    }
}
