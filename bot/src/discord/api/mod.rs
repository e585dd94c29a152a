//! Discord's REST API: one typed method for each route, with a timeout on every call.
//!
//! Requests are made by serenity's builders and routes, but not sent by its client, whose limiter
//! ignores a proxy and retries without end, and whose errors hide `Retry-After`.

mod answers;
mod commands;
mod error;
mod files;
mod incoming;
mod limits;
mod mentions;
mod outgoing;
mod pacing;
mod roles;
mod routes;

use std::time::Duration;

use anyhow::Context;
use reqwest::{RequestBuilder, Response, Url};
use serde::de::DeserializeOwned;
use serenity::http::Request;
use tokio_util::{bytes::Bytes, sync::CancellationToken};

pub use answers::{FirstResponse, Token, Visibility};
pub use error::{ApiError, Cause};
pub use incoming::{Salvaged, salvage};
pub use limits::{Availability, Bucket, Reservation};
pub use outgoing::{File, Form, Outgoing};
pub use roles::{RoleFault, Roles};
pub use routes::Application;

use crate::{club::Clock, model::Span, settings::Settings};
use limits::Limits;
use pacing::Pacing;

const DISCORD: &str = "https://discord.com";
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Api {
    client: reqwest::Client,
    /// `DISCORD_API_URL`, if it is set.
    proxy: Option<Url>,
    authorisation: String,
    pacing: Option<Pacing>,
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
            pacing: settings.requests_per_second.map(Pacing::new),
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

    /// A call made as the bot. One that a known rate limit would stop fails at once, unsent.
    async fn call(&self, bucket: Bucket, request: Request<'_>) -> Result<Bytes, ApiError> {
        self.send(&self.limits.reserve(bucket)?, self.build(request)?).await
    }

    async fn send(
        &self,
        reserved: &Reservation<'_>,
        request: RequestBuilder,
    ) -> Result<Bytes, ApiError> {
        if let Some(pacing) = &self.pacing {
            pacing.wait().await;
        }
        if self.rejected.is_cancelled() {
            return Err(ApiError::Unauthorised);
        }
        reserved.require_unpaused()?;
        let response = request.send().await?;
        if let Some(reset) = exhausted_for(&response) {
            self.limits.pause(Some(reserved.bucket), reset);
        }
        match error::read(response).await {
            Err(ApiError::TooFast { wait, is_global }) => {
                self.limits.pause((!is_global).then_some(reserved.bucket), wait);
                Err(ApiError::MustWait(reserved.bucket))
            }
            Err(ApiError::Blocked { wait }) => {
                self.limits.note_block(wait);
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
