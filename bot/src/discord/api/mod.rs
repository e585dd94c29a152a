//! Discord's REST API: one typed method for each route, with a timeout on every call.
//!
//! Requests are made by serenity's builders and routes, but not sent by its client, whose limiter
//! ignores a proxy and retries without end, and whose errors hide `Retry-After`.

mod answers;
mod blocks;
mod commands;
mod direct;
mod edits;
mod error;
mod files;
mod incoming;
mod limits;
mod mentions;
mod outgoing;

mod roles;
mod routes;

use std::{num::NonZeroU32, time::Duration};

pub use answers::{FirstResponse, Token, Visibility};
use anyhow::Context;
pub use error::{ApiError, Cause};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
pub use incoming::{Salvaged, salvage};
use limits::Limits;
pub use limits::{Availability, Bucket, Reservation};
pub use outgoing::{File, Form, Outgoing};
use reqwest::{Method, RequestBuilder, Response, Url, header::AUTHORIZATION};
pub use roles::{RoleFault, Roles};
pub use routes::Application;
use serde::de::DeserializeOwned;
use serenity::http::Request;
use tokio_util::{bytes::Bytes, sync::CancellationToken};

use crate::{club::Clock, model::Span, settings::Settings};

const DISCORD: &str = "https://discord.com";
const TIMEOUT: Duration = Duration::from_secs(10);
/// How many requests may go at once after a quiet spell.
const BURST: NonZeroU32 = NonZeroU32::new(9).unwrap();

pub struct Api {
    client: reqwest::Client,
    /// `DISCORD_API_URL`, if it is set.
    proxy: Option<Url>,
    authorisation: String,
    /// Keeps inside Discord's limit on all requests together. The lock serves them in turn.
    pacing: Option<tokio::sync::Mutex<DefaultDirectRateLimiter>>,
    mentions: parking_lot::RwLock<mentions::CommandMentions>,
    pub limits: Limits,
    /// Cancelled once Discord has rejected the token, after which nothing more is sent with it.
    pub rejected: CancellationToken,
}

impl Api {
    pub fn new(settings: &Settings, clock: Clock) -> anyhow::Result<Self> {
        Ok(Self {
            client: client(settings.api_url.as_ref())?,
            proxy: settings.api_url.clone(),
            authorisation: format!("Bot {}", settings.token()?),
            pacing: settings
                .requests_per_second
                .map(|rate| RateLimiter::direct(quota(rate)).into()),
            mentions: parking_lot::RwLock::default(),
            limits: Limits::new(clock),
            rejected: CancellationToken::new(),
        })
    }

    /// For another runtime, whose end would cut any connections that it shared with this one.
    pub fn separate_client(&self) -> anyhow::Result<reqwest::Client> {
        client(self.proxy.as_ref())
    }

    pub fn base(&self) -> &str {
        self.proxy.as_ref().map_or(DISCORD, |url| url.as_str().trim_end_matches('/'))
    }

    fn build(&self, request: Request<'_>) -> Result<RequestBuilder, ApiError> {
        let built = request.build(&self.client, &self.authorisation, Some(self.base()));
        built.map_err(|_| ApiError::Transient("cannot build the request".into()))
    }

    /// A request without a body, for a route that serenity lacks.
    fn bare(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("{}/api/v10/{path}", self.base()));
        request.header(AUTHORIZATION, &self.authorisation)
    }

    /// A call made as the bot. One that a known rate limit would stop fails at once, unsent.
    async fn call(&self, bucket: Bucket, request: Request<'_>) -> Result<Bytes, ApiError> {
        self.send(&self.limits.reserve(bucket)?, self.build(request)?).await
    }

    async fn send(
        &self,
        reserved: &Reservation<'_>,
        request: RequestBuilder,
    ) -> Result<Bytes, ApiError> {
        self.weigh(Some(reserved.bucket), self.exchange(reserved, request).await).await
    }

    async fn exchange(
        &self,
        reserved: &Reservation<'_>,
        request: RequestBuilder,
    ) -> Result<Bytes, ApiError> {
        if let Some(pacing) = &self.pacing {
            pacing.lock().await.until_ready().await;
        }
        if self.rejected.is_cancelled() {
            return Err(ApiError::Unauthorised);
        }
        // The bucket may have been emptied, or everything paused, since it was reserved.
        self.limits.require_unpaused(reserved.bucket)?;
        let response = request.send().await?;
        if let Some(reset) = exhausted_for(&response) {
            self.limits.pause(Some(reserved.bucket), reset);
        }
        match error::read(response).await {
            Err(ApiError::TooFast { wait, is_global }) => {
                self.limits.pause((!is_global).then_some(reserved.bucket), wait);
                Err(ApiError::MustWait(reserved.bucket))
            }

            Err(ApiError::Unauthorised) => {
                self.rejected.cancel();
                Err(ApiError::Unauthorised)
            }
            answer => answer,
        }
    }
}

fn quota(per_second: NonZeroU32) -> Quota {
    Quota::per_second(per_second).allow_burst(BURST)
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(body)
        .map_err(|error| ApiError::Transient(format!("unreadable answer: {error}")))
}

/// How long the bucket is closed for, if this request was the last that it had.
fn exhausted_for(response: &Response) -> Option<Span> {
    let headers = response.headers();
    headers.get("x-ratelimit-remaining").filter(|remaining| *remaining == "0")?;
    error::seconds(headers.get("x-ratelimit-reset-after")?.to_str().ok()?.parse().ok()?).into()
}

fn client(proxy: Option<&Url>) -> anyhow::Result<reqwest::Client> {
    let mut client = reqwest::Client::builder()
        .user_agent(serenity::constants::USER_AGENT)
        .redirect(reqwest::redirect::Policy::none())
        .timeout(TIMEOUT);
    if proxy.is_some_and(is_loopback) {
        client = client.no_proxy();
    }
    client.build().context("cannot set up HTTPS")
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost"
        || host.parse::<std::net::IpAddr>().is_ok_and(|address| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn at_forty_a_second_no_second_holds_fifty_requests() {
        let clock = FakeRelativeClock::default();
        let limiter = RateLimiter::direct_with_clock(quota(40.try_into().unwrap()), clock.clone());
        let mut sent = 0;
        for _millisecond in 0..=1000 {
            sent += std::iter::from_fn(|| limiter.check().ok()).count();
            clock.advance(Duration::from_millis(1));
        }
        assert_eq!(sent, 49);
    }
}
