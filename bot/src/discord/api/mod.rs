//! Discord's REST API, with a timeout on every call.
//!
//! serenity's own client is not used for this. Its limiter ignores a proxy, keeps a bucket for
//! every interaction for ever and retries without end, and its errors hide `Retry-After`.

mod error;
mod pacing;

use std::time::Duration;

use anyhow::Context;
use parking_lot::Mutex;
use reqwest::{
    Method, RequestBuilder, Response, Url,
    header::{AUTHORIZATION, HeaderValue},
    multipart::{Form, Part},
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio_util::{bytes::Bytes, sync::CancellationToken};

pub use error::{ApiError, code};
use pacing::Pacing;

use crate::{club::Clock, model::Span, settings::Settings};

const DISCORD: &str = "https://discord.com";
const FILE_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// A request's body: JSON, with any uploads.
#[derive(Clone, Default)]
pub struct Payload {
    pub json: Value,
    pub files: Vec<(String, Bytes)>,
}

impl From<Value> for Payload {
    fn from(json: Value) -> Self {
        Self { json, files: Vec::new() }
    }
}

/// A message, a thread or a channel, as Discord returns it.
#[derive(Deserialize)]
pub struct Created {
    pub id: serenity::all::GenericId,
}

pub struct Api {
    client: reqwest::Client,
    /// `DISCORD_API_URL`, if it is set.
    proxy: Option<Url>,
    authorisation: HeaderValue,
    clock: Clock,
    pacing: Mutex<Pacing>,
    /// Cancelled once Discord has rejected the token, after which nothing more is sent with it.
    pub rejected: CancellationToken,
}

impl Api {
    pub fn new(settings: &Settings, clock: Clock) -> anyhow::Result<Self> {
        let mut authorisation = HeaderValue::try_from(format!("Bot {}", settings.token()?))?;
        authorisation.set_sensitive(true);
        Ok(Self {
            client: client(settings.api_url.as_ref())?,
            proxy: settings.api_url.clone(),
            authorisation,
            clock,
            pacing: Mutex::default(),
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

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ApiError> {
        self.call(Method::GET, path, &Payload::default()).await
    }

    /// A call made as the bot. One that a known rate limit would stop fails at once, unsent.
    pub async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: &Payload,
    ) -> Result<T, ApiError> {
        if self.rejected.is_cancelled() {
            return Err(ApiError::Unauthorised);
        }
        let now = self.clock.now();
        if let Some(until) = self.pacing.lock().paused_until(path, now) {
            return Err(ApiError::RateLimited { until, global: false });
        }
        // A proxy is there to do its own pacing.
        if self.proxy.is_none() {
            let wait = self.pacing.lock().reserve(now);
            tokio::time::sleep(wait.duration()).await;
        }
        let request = self.request(method, path, body).header(AUTHORIZATION, &self.authorisation);
        let response = request.send().await?;
        if let Some(reset) = exhausted_for(&response) {
            let now = self.clock.now();
            self.pacing.lock().pause(Some(path), now, now + reset);
        }
        let answer = error::read(response, self.clock.now()).await;
        match answer {
            Err(ApiError::RateLimited { until, global }) => {
                self.pacing.lock().pause((!global).then_some(path), self.clock.now(), until);
            }
            Err(ApiError::Unauthorised) => self.rejected.cancel(),
            _ => {}
        }
        serde_json::from_slice(&answer?)
            .map_err(|error| ApiError::Transient(format!("unreadable answer: {error}")))
    }

    /// A call on an interaction's own token, which is exempt from the bot's rate limits.
    pub async fn answer(
        &self,
        method: Method,
        path: &str,
        body: &Payload,
        timeout: Duration,
    ) -> Result<Bytes, ApiError> {
        let response = self.request(method, path, body).timeout(timeout).send().await?;
        error::read(response, self.clock.now()).await
    }

    fn request(&self, method: Method, path: &str, body: &Payload) -> RequestBuilder {
        let request = self.client.request(method, format!("{}/api/v10{path}", self.base()));
        if body.json.is_null() {
            return request;
        } else if body.files.is_empty() {
            return request.json(&body.json);
        }
        let mut form =
            Form::new().percent_encode_noop().text("payload_json", body.json.to_string());
        for (index, (name, bytes)) in body.files.iter().enumerate() {
            let file = Part::stream_with_length(bytes.clone(), bytes.len() as u64);
            form = form.part(format!("files[{index}]"), file.file_name(name.clone()));
        }
        request.multipart(form)
    }

    /// Whether `url` is on one of Discord's file hosts or under the configured base.
    pub fn may_download(&self, url: &Url) -> bool {
        let is_discords =
            FILE_HOSTS.iter().any(|host| url.as_str().starts_with(&format!("https://{host}/")));
        is_discords
            || self.proxy.is_some() && url.as_str().starts_with(&format!("{}/", self.base()))
    }

    /// The file at `url`, cut off soon after it passes `limit` bytes.
    pub async fn download(&self, url: Url, limit: usize) -> Result<Vec<u8>, ApiError> {
        let mut response = self.client.get(url).send().await?;
        if !response.status().is_success() {
            return Err(ApiError::Transient(response.status().to_string()));
        }
        let mut bytes = Vec::new();
        while bytes.len() <= limit {
            let Some(chunk) = response.chunk().await? else { break };
            bytes.extend(chunk);
        }
        Ok(bytes)
    }
}

fn client(proxy: Option<&Url>) -> anyhow::Result<reqwest::Client> {
    let mut client = reqwest::Client::builder()
        .user_agent(concat!("DiscordBot (attangle, ", env!("CARGO_PKG_VERSION"), ")"))
        .redirect(reqwest::redirect::Policy::none())
        .timeout(TIMEOUT);
    if proxy.is_some_and(is_loopback) {
        client = client.no_proxy();
    }
    client.build().context("cannot set up HTTPS")
}

/// How long the route is closed for, if this request was the last that its bucket had.
fn exhausted_for(response: &Response) -> Option<Span> {
    let headers = response.headers();
    headers.get("x-ratelimit-remaining").filter(|remaining| *remaining == "0")?;
    error::seconds(headers.get("x-ratelimit-reset-after")?.to_str().ok()?.parse().ok()?).into()
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost"
        || host.parse::<std::net::IpAddr>().is_ok_and(|address| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_come_only_from_discord_or_the_configured_base() {
        let settings =
            Settings::for_sandbox("http://127.0.0.1:3000", "token", "unused.db".into()).unwrap();
        let api = Api::new(&settings, Clock::system()).unwrap();
        let allowed = |url: &str| api.may_download(&url.parse().unwrap());
        assert!(allowed("https://cdn.discordapp.com/attachments/1/2/game.txt"));
        assert!(allowed("http://127.0.0.1:3000/attachments/game.txt"));
        for url in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com.example/a",
            "https://cdn.discordapp.com@other.example/a",
            "http://127.0.0.1:30001/a",
        ] {
            assert!(!allowed(url), "{url}");
        }
    }
}
