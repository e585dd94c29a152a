use reqwest::{Response, StatusCode};
use serde::Deserialize;
use tokio_util::bytes::Bytes;

use super::Bucket;
use crate::model::Span;

/// None of these holds a URL, since an interaction's has its token in it.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    /// The bucket is in use or empty. [`super::Limits`] knows until when.
    #[error("rate limited")]
    MustWait(Bucket),
    /// Discord's 429, where there is no bucket to wait for.
    #[error("rate limited")]
    TooFast { wait: Span, is_global: bool },
    /// Turned away in front of the API: a ban of this address, Cloudflare's limit on one route, or
    /// its refusal of one request. They look alike until another route has been tried.
    #[error("Discord or Cloudflare is blocking this machine's address")]
    Blocked { wait: Option<Span>, is_limit: bool },
    /// It may work later, and may even have taken effect.
    #[error("{0}")]
    Transient(String),
    #[error("the token was rejected")]
    Unauthorised,
    /// Trying again would not help.
    #[error("{message}")]
    Refused { cause: Cause, message: String },
}

/// The refusals that change what the bot does next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    ChannelGone,
    MessageGone,
    MemberGone,
    AlreadyAnswered,
    NoAccess,
    NoPermission,
    WrongChannelType,
    ThreadArchived,
    ThreadExists,
    ThreadLocked,
    TooManyThreads,
    UploadsRestricted,
    TooLarge,
    /// No reply came to a request that has no nonce, so a second try might double it.
    MayHaveArrived,
    Other,
}

impl Cause {
    fn from_code(code: u32) -> Self {
        match code {
            10003 | 10004 => Self::ChannelGone,
            10007 | 10013 => Self::MemberGone,
            10008 => Self::MessageGone,
            40005 => Self::TooLarge,
            40060 => Self::AlreadyAnswered,
            50001 => Self::NoAccess,
            50013 => Self::NoPermission,
            50024 => Self::WrongChannelType,
            50083 => Self::ThreadArchived,
            160_004 => Self::ThreadExists,
            160_005 => Self::ThreadLocked,
            160_006 => Self::TooManyThreads,
            400_001 => Self::UploadsRestricted,
            _ => Self::Other,
        }
    }
}

/// Write limits, sending paused, and load. Direct messages too fast (40003) is not one of these,
/// since a ping should rather go to the thread than wait.
const TRY_LATER: [u32; 5] = [20028, 20029, 40004, 40062, 130_000];
const TOO_MANY_OLD_EDITS: u32 = 30046;
const CLOUDFLARE: u32 = 40333;
/// It comes with HTTP 401, though it is only about an interaction's token.
const DEAD_INTERACTION: u32 = 50027;

impl ApiError {
    /// Why Discord refused, if it did so for good.
    pub fn cause(&self) -> Option<Cause> {
        if let Self::Refused { cause, .. } = self { Some(*cause) } else { None }
    }

    pub fn is_about_something_deleted(&self) -> bool {
        matches!(self.cause(), Some(Cause::MessageGone | Cause::ChannelGone))
    }

    /// Whether the same message might get through without its file.
    pub fn may_be_about_files(&self) -> bool {
        matches!(
            self.cause(),
            Some(Cause::NoPermission | Cause::UploadsRestricted | Cause::TooLarge)
        )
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
    global: Option<bool>,
}

pub(super) fn seconds(seconds: f64) -> Span {
    Span((seconds.clamp(0.0, 86_400.0) * 1000.0).ceil() as i64)
}

/// The body of a successful response.
pub(super) async fn read(response: Response) -> Result<Bytes, ApiError> {
    let status = response.status();
    let retry_after =
        response.headers().get("retry-after").and_then(|it| it.to_str().ok()?.parse().ok());
    let body = response.bytes().await?;
    if status.is_success() { Ok(body) } else { Err(classify(status, retry_after, &body)) }
}

fn classify(status: StatusCode, retry_after: Option<f64>, body: &[u8]) -> ApiError {
    // A body that isn't Discord's JSON came from something in between, which may yet mend.
    let problem: Option<Problem> = serde_json::from_slice(body).ok();
    match (status, problem) {
        (
            StatusCode::TOO_MANY_REQUESTS,
            None | Some(Problem { retry_after: None, global: None, code: 0, .. }),
        )
        | (_, Some(Problem { code: CLOUDFLARE, .. })) => ApiError::Blocked {
            wait: retry_after.map(seconds),
            is_limit: status == StatusCode::TOO_MANY_REQUESTS,
        },
        (StatusCode::TOO_MANY_REQUESTS, Some(problem))
        | (_, Some(problem @ Problem { code: TOO_MANY_OLD_EDITS, .. })) => {
            let wait = seconds(problem.retry_after.or(retry_after).unwrap_or(6.0));
            ApiError::TooFast { wait, is_global: problem.global == Some(true) }
        }
        (StatusCode::PAYLOAD_TOO_LARGE, _) => {
            ApiError::Refused { cause: Cause::TooLarge, message: format!("HTTP {status}") }
        }
        (StatusCode::UNAUTHORIZED, problem)
            if problem.as_ref().is_none_or(|it| it.code != DEAD_INTERACTION) =>
        {
            ApiError::Unauthorised
        }
        (_, Some(Problem { code, message, errors, .. }))
            if status.is_client_error() && !TRY_LATER.contains(&code) =>
        {
            let details = errors.map(|errors| format!(" {errors}")).unwrap_or_default();
            let message = format!("{message}{details} (code {code})");
            ApiError::Refused { cause: Cause::from_code(code), message }
        }
        _ => ApiError::Transient(format!("HTTP {status}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sort(status: u16, header: Option<f64>, body: &str) -> String {
        format!("{:?}", classify(StatusCode::from_u16(status).unwrap(), header, body.as_bytes()))
    }

    #[test]
    fn errors_are_sorted_by_what_to_do_next() {
        let limited = sort(429, Some(2.0), r#"{"retry_after": 1.25, "global": false}"#);
        assert_eq!(limited, "TooFast { wait: Span(1250), is_global: false }");
        assert_eq!(
            sort(429, Some(60.0), "<html>"),
            "Blocked { wait: Some(Span(60000)), is_limit: true }"
        );
        for (status, body) in
            [(429, r#"{"code": 0, "message": "No"}"#), (403, r#"{"code": 40333}"#)]
        {
            assert_eq!(
                sort(status, None, body),
                format!("Blocked {{ wait: None, is_limit: {} }}", status == 429)
            );
        }
        assert_eq!(sort(401, None, r#"{"code": 0}"#), "Unauthorised");
        assert!(sort(401, None, r#"{"code": 50027}"#).starts_with("Refused"));
        assert!(sort(403, None, r#"{"code": 50013}"#).starts_with("Refused { cause: NoPermission"));
        for (status, body) in [(400, r#"{"code": 40004}"#), (502, "{}"), (403, "<html>")] {
            assert!(sort(status, None, body).starts_with("Transient"), "{status}");
        }
    }
}
