use reqwest::{Response, StatusCode};
use serde::Deserialize;
use tokio_util::bytes::Bytes;

use crate::model::{Span, Time};

/// The error codes that change what the bot does next.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_SERVER: u32 = 10004;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const NO_ACCESS: u32 = 50001;
    pub const NO_PERMISSION: u32 = 50013;
    pub const WRONG_CHANNEL_TYPE: u32 = 50024;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_EXISTS: u32 = 160_004;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const TOO_MANY_THREADS: u32 = 160_006;
    pub const UPLOADS_RESTRICTED: u32 = 400_001;
    /// Write limits, edits and DMs too fast, sending paused, and load.
    pub const TRY_LATER: [u32; 7] = [20028, 20029, 30046, 40003, 40004, 40062, 130_000];
}

/// None of these holds a URL, since an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("rate limited")]
    RateLimited { until: Time, global: bool },
    /// It may work later, and may even have taken effect.
    #[error("{0}")]
    Transient(String),
    #[error("the token was rejected")]
    Unauthorised,
    /// Trying again would not help.
    #[error("{message} (code {code})")]
    Refused { code: u32, message: String },
}

impl ApiError {
    pub fn code(&self) -> Option<u32> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    /// Whether the same message might get through without its files.
    pub fn may_be_about_files(&self) -> bool {
        matches!(self.code(), Some(code::NO_PERMISSION | code::UPLOADS_RESTRICTED))
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        Self::Transient(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Problem {
    code: u32,
    message: String,
    errors: Option<serde_json::Value>,
    retry_after: Option<f64>,
    global: bool,
}

pub(super) fn seconds(seconds: f64) -> Span {
    Span((seconds.clamp(0.0, 86_400.0) * 1000.0).ceil() as i64)
}

/// The body of a successful response.
pub(super) async fn read(response: Response, now: Time) -> Result<Bytes, ApiError> {
    let status = response.status();
    let retry_after =
        response.headers().get("retry-after").and_then(|it| it.to_str().ok()?.parse().ok());
    let body = response.bytes().await?;
    if status.is_success() { Ok(body) } else { Err(classify(status, retry_after, &body, now)) }
}

fn classify(status: StatusCode, retry_after: Option<f64>, body: &[u8], now: Time) -> ApiError {
    // A body that isn't Discord's JSON came from something in between, which may yet mend.
    let problem: Option<Problem> = serde_json::from_slice(body).ok();
    match (status, problem) {
        (StatusCode::TOO_MANY_REQUESTS, problem) => {
            let wait =
                problem.as_ref().and_then(|it| it.retry_after).or(retry_after).unwrap_or(5.0);
            ApiError::RateLimited {
                until: now + seconds(wait),
                global: problem.is_none_or(|it| it.global),
            }
        }
        (StatusCode::UNAUTHORIZED, _) => ApiError::Unauthorised,
        (_, Some(problem))
            if status.is_client_error() && !code::TRY_LATER.contains(&problem.code) =>
        {
            let details = problem.errors.map(|errors| format!(" {errors}")).unwrap_or_default();
            ApiError::Refused { code: problem.code, message: problem.message + &details }
        }
        _ => ApiError::Transient(format!("HTTP {status}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_are_sorted_by_what_to_do_next() {
        let sort = |status, header, body: &str| {
            format!(
                "{:?}",
                classify(StatusCode::from_u16(status).unwrap(), header, body.as_bytes(), Time(0))
            )
        };
        let limited = sort(429, Some(2.0), r#"{"retry_after": 1.25, "global": false}"#);
        assert_eq!(limited, "RateLimited { until: Time(1250), global: false }");
        assert_eq!(
            sort(429, Some(60.0), "<html>"),
            "RateLimited { until: Time(60000), global: true }"
        );
        assert!(sort(403, None, r#"{"code": 50013}"#).starts_with("Refused { code: 50013"));
        for (status, body) in [(400, r#"{"code": 40003}"#), (502, "{}"), (403, "<html>")] {
            assert!(sort(status, None, body).starts_with("Transient"), "{status}");
        }
    }
}
