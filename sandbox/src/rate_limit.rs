//! Rate limits and the headers that describe them.

use std::{
    collections::HashMap,
    time::{Duration, Instant, SystemTime},
};

use axum::{
    Json,
    http::{HeaderMap, HeaderValue, StatusCode},
    response::{IntoResponse, Response},
};
use serde_json::json;

use crate::{ChannelId, Route, ServerId};

const OLD_MESSAGE: Duration = Duration::from_secs(3600);
const OLD_EDITS_CODE: u32 = 30046;

/// So many requests a period.
type Limit = (u32, Duration);

// Discord publishes only the first. The others are as bots' authors report them.
const GLOBAL: Limit = (50, Duration::from_secs(1));
const POSTS: Limit = (5, Duration::from_secs(5));
const EDITS: Limit = (5, Duration::from_secs(5));
const OLD_EDITS: Limit = (3, Duration::from_secs(6));
const THREADS: Limit = (50, Duration::from_secs(300));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bucket {
    Global,
    Route(Route, Option<ChannelId>),
    OldEdits(Option<ChannelId>),
    Threads(Option<ServerId>),
}

struct Window {
    ends: Instant,
    used: u32,
}

pub struct Buckets {
    windows: HashMap<Bucket, Window>,
    /// The limit of every route that has no realistic one.
    uniform: Option<Limit>,
    /// Set while the realistic limits are on.
    speed_up: Option<u32>,
}

/// What the limits need to know of a request.
pub struct Demand {
    pub route: Route,
    pub channel: Option<ChannelId>,
    pub server: Option<ServerId>,
    pub message_age: Option<Duration>,
}

/// Why a request gets a 429.
#[derive(Clone, Copy)]
pub enum Excess {
    Global(Duration),
    Route(Duration),
    OldEdits(Duration),
}

/// Where a bucket stands after a request.
#[derive(Clone, Copy)]
pub struct Allowance {
    limit: u32,
    remaining: u32,
    reset_after: Duration,
    exceeded: bool,
}

impl Excess {
    /// Discord's error code, where it has one.
    pub fn code(self) -> Option<u32> {
        matches!(self, Self::OldEdits(_)).then_some(OLD_EDITS_CODE)
    }
}

impl Allowance {
    /// What is advertised when no limit is enforced.
    pub const AMPLE: Self =
        Self { limit: 1000, remaining: 999, reset_after: Duration::from_secs(1), exceeded: false };

    fn wait(self) -> Option<Duration> {
        self.exceeded.then_some(self.reset_after)
    }

    pub fn describe(self, route: Route, headers: &mut HeaderMap) {
        // Both ways of starting a thread draw on one bucket.
        let route = if route == Route::StartThreadFromMessage { Route::StartThread } else { route };
        let reset = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.reset_after;
        headers.insert("x-ratelimit-bucket", (route as u16).into());
        headers.insert("x-ratelimit-limit", self.limit.into());
        headers.insert("x-ratelimit-remaining", self.remaining.into());
        headers.insert("x-ratelimit-reset", seconds(reset));
        headers.insert("x-ratelimit-reset-after", seconds(self.reset_after));
    }
}

impl Buckets {
    pub fn new(uniform: Option<Limit>) -> Self {
        Self { windows: HashMap::new(), uniform, speed_up: None }
    }

    /// Turns the realistic limits on or off, and begins every window afresh.
    pub fn set_realistic(&mut self, speed_up: Option<u32>) {
        self.speed_up = speed_up;
        self.windows.clear();
    }

    /// Charges a request. Gives what its headers are to say, and whether it is one too many.
    pub fn admit(&mut self, demand: &Demand) -> (Allowance, Option<Excess>) {
        if !demand.route.needs_bot_token() {
            return (Allowance::AMPLE, None);
        }
        if let Some(wait) = self.take_realistic(Bucket::Global, GLOBAL).and_then(Allowance::wait) {
            return (Allowance::AMPLE, Some(Excess::Global(wait)));
        }
        let own = Bucket::Route(demand.route, demand.channel);
        let allowance = match demand.route {
            Route::CreateMessage => self.take_realistic(own, POSTS),
            Route::EditMessage => self.take_realistic(own, EDITS),
            Route::StartThread | Route::StartThreadFromMessage => {
                self.take_realistic(Bucket::Threads(demand.server), THREADS)
            }
            _ => None,
        };
        let allowance = allowance.or_else(|| self.uniform.map(|limit| self.take(own, limit)));
        let allowance = allowance.unwrap_or(Allowance::AMPLE);
        let excess = allowance.wait().map(Excess::Route);
        (allowance, excess.or_else(|| self.old_edit(demand)))
    }

    /// No header gives warning of this limit.
    fn old_edit(&mut self, demand: &Demand) -> Option<Excess> {
        if demand.route != Route::EditMessage || demand.message_age? < OLD_MESSAGE {
            return None;
        }
        self.take_realistic(Bucket::OldEdits(demand.channel), OLD_EDITS)?
            .wait()
            .map(Excess::OldEdits)
    }

    fn take_realistic(&mut self, bucket: Bucket, (limit, period): Limit) -> Option<Allowance> {
        let period = period / self.speed_up?;
        Some(self.take(bucket, (limit, period)))
    }

    fn take(&mut self, bucket: Bucket, (limit, period): Limit) -> Allowance {
        let now = Instant::now();
        let window = self.windows.entry(bucket).or_insert(Window { ends: now, used: 0 });
        if window.ends <= now {
            *window = Window { ends: now + period, used: 0 };
        }
        window.used += 1;
        let remaining = limit.saturating_sub(window.used);
        Allowance {
            limit,
            remaining,
            reset_after: window.ends - now,
            exceeded: window.used > limit,
        }
    }
}

/// Rounded up, so that waiting this long is always enough.
fn rounded(duration: Duration) -> f64 {
    duration.as_micros().div_ceil(1000) as f64 / 1000.0
}

fn seconds(duration: Duration) -> HeaderValue {
    format!("{:.3}", rounded(duration)).try_into().expect("digits make a valid header")
}

fn whole_seconds(duration: Duration) -> HeaderValue {
    (duration.as_secs_f64().ceil() as u64).into()
}

pub fn too_many_requests(route: Route, excess: Excess, allowance: Allowance) -> Response {
    let (Excess::Global(wait) | Excess::Route(wait) | Excess::OldEdits(wait)) = excess;
    let global = matches!(excess, Excess::Global(_));
    let message = "You are being rate limited.";
    let mut body = json!({ "message": message, "retry_after": rounded(wait), "global": global });
    let mut headers = HeaderMap::new();
    headers.insert("retry-after", whole_seconds(wait));
    let scope = if global { "global" } else { "user" };
    headers.insert("x-ratelimit-scope", HeaderValue::from_static(scope));
    match excess {
        Excess::Global(_) => {
            headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
        }
        Excess::Route(_) => {
            Allowance { remaining: 0, reset_after: wait, ..allowance }
                .describe(route, &mut headers);
        }
        Excess::OldEdits(_) => {
            body["code"] = OLD_EDITS_CODE.into();
            body["message"] =
                "Maximum number of edits to messages older than 1 hour reached.".into();
            allowance.describe(route, &mut headers);
        }
    }
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}

/// A ban comes from in front of the API, and so says nothing of buckets.
pub fn banned(retry_after: Option<Duration>) -> Response {
    let body = json!({ "code": 0, "message": "You are blocked from the API for the time being." });
    let header = retry_after.map(|wait| [("retry-after", whole_seconds(wait))]);
    (StatusCode::TOO_MANY_REQUESTS, header, Json(body)).into_response()
}

pub fn error_1015(retry_after: Option<Duration>) -> Response {
    let header = retry_after.map(|wait| [("retry-after", whole_seconds(wait))]);
    (StatusCode::TOO_MANY_REQUESTS, header, "error code: 1015").into_response()
}
