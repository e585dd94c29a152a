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

use crate::{ChannelId, Route};

/// Each bucket's window: when it ends, and how many requests it has had.
#[derive(Default)]
pub struct Buckets(HashMap<(Route, Option<ChannelId>), (Instant, u32)>);

/// Where a bucket stands after a request.
#[derive(Clone, Copy)]
pub struct Allowance {
    limit: u32,
    remaining: u32,
    pub reset_after: Duration,
    pub exceeded: bool,
}

impl Allowance {
    /// What is advertised when no limit is enforced.
    pub const AMPLE: Self =
        Self { limit: 1000, remaining: 999, reset_after: Duration::from_secs(1), exceeded: false };

    pub fn describe(self, route: Route, headers: &mut HeaderMap) {
        let reset = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.reset_after;
        headers.insert("x-ratelimit-bucket", (route as u16).into());
        headers.insert("x-ratelimit-limit", self.limit.into());
        headers.insert("x-ratelimit-remaining", self.remaining.into());
        headers.insert("x-ratelimit-reset", seconds(reset));
        headers.insert("x-ratelimit-reset-after", seconds(self.reset_after));
    }
}

impl Buckets {
    pub fn take(
        &mut self,
        bucket: (Route, Option<ChannelId>),
        (limit, period): (u32, Duration),
    ) -> Allowance {
        let now = Instant::now();
        let (ends, used) = self.0.entry(bucket).or_insert((now, 0));
        if *ends <= now {
            (*ends, *used) = (now + period, 0);
        }
        *used += 1;
        let remaining = limit.saturating_sub(*used);
        Allowance { limit, remaining, reset_after: *ends - now, exceeded: *used > limit }
    }
}

/// Rounded up, so that waiting this long is always enough.
fn rounded(duration: Duration) -> f64 {
    duration.as_micros().div_ceil(1000) as f64 / 1000.0
}

fn seconds(duration: Duration) -> HeaderValue {
    format!("{:.3}", rounded(duration)).try_into().expect("digits make a valid header")
}

pub fn too_many_requests(route: Route, wait: Duration, global: bool, limit: Allowance) -> Response {
    let message = "You are being rate limited.";
    let body = json!({ "message": message, "retry_after": rounded(wait), "global": global });
    let mut response = (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response();
    let headers = response.headers_mut();
    headers.insert("retry-after", (wait.as_secs_f64().ceil() as u64).into());
    let scope = if global { "global" } else { "user" };
    headers.insert("x-ratelimit-scope", HeaderValue::from_static(scope));
    if global {
        headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
    } else {
        Allowance { remaining: 0, reset_after: wait, ..limit }.describe(route, headers);
    }
    response
}
