//! The application: its token, its settings in the developer portal, and its commands.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use serenity::all::Permissions;
use tokio::time::sleep;

use super::{
    api::{Api, ApiError, Application, Availability, Bucket},
    features::router,
};
use crate::model::Span;

pub const BAD_TOKEN: &str = "Discord rejected DISCORD_TOKEN. Open your application at \
    https://discord.com/developers/applications, choose Bot, then Reset Token, and set the new one";

const BLOCKED: &str = "Discord or Cloudflare is blocking this machine's address, which lasts up to a day. \
    Find what else here sends Discord failing requests, and start again later";

const LOOK_EVERY: Span = Span(100);

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES);

impl Application {
    /// Adds the app to a member's own account.
    pub fn user_install_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
            self.id
        )
    }

    pub fn invite_link(&self) -> String {
        let id = &self.id;
        let permissions = PERMISSIONS.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

/// Waits for as long as Discord asks, since a supervisor's restarts would only prolong a block.
pub(super) async fn insist<T, F>(api: &Api, call: impl Fn() -> F) -> anyhow::Result<T>
where
    F: Future<Output = Result<T, ApiError>>,
{
    insist_for(api, Span::days(2), call).await
}

/// Tries a call a few times, as a blip at start-up should not need a restart, and sits out rate
/// limits and blocks for up to `patience` in all.
async fn insist_for<T, F>(api: &Api, mut patience: Span, call: impl Fn() -> F) -> anyhow::Result<T>
where
    F: Future<Output = Result<T, ApiError>>,
{
    let mut pauses = [200, 500, 1000, 2000].map(Duration::from_millis).into_iter();
    loop {
        let error = match call().await {
            Ok(answer) => return Ok(answer),
            Err(ApiError::Unauthorised) => bail!(BAD_TOKEN),
            Err(ApiError::MustWait(bucket)) => {
                patience = patience - sit_out(api, bucket, patience).await?;
                continue;
            }
            Err(error) => error,
        };
        match (&error, pauses.next()) {
            (ApiError::Transient(_), Some(pause)) => sleep(pause).await,
            _ => {
                let advice = "check the network, and DISCORD_API_URL if it is set";
                return Err(error)
                    .with_context(|| format!("no luck with Discord at {}: {advice}", api.base()));
            }
        }
    }
}

/// Gives the length of the pause.
async fn sit_out(api: &Api, bucket: Bucket, patience: Span) -> anyhow::Result<Span> {
    let pause = || match api.limits.availability(bucket) {
        Availability::PausedFor(left) => Some(left),
        Availability::Free | Availability::InUse => None,
    };
    let length = pause().unwrap_or_default().max(LOOK_EVERY);
    if length > patience {
        ensure!(!api.limits.is_blocked(), BLOCKED);
        bail!(
            "Discord is limiting this bot's requests: try again in {} seconds",
            length.0 / 1000 + 1
        );
    }
    tracing::warn!(seconds = length.0 / 1000, "Discord asks for a pause before the bot starts");
    loop {
        sleep(LOOK_EVERY.duration()).await;
        if pause().is_none() {
            return Ok(length);
        }
    }
}

/// The token's application, which also shows that the token is good.
pub async fn application(api: &Api) -> anyhow::Result<Application> {
    insist_for(api, Span::seconds(10), || api.application()).await
}

/// As [`application`], for as long as Discord asks to wait.
pub async fn wait_for_application(api: &Api) -> anyhow::Result<Application> {
    insist(api, || api.application()).await
}

/// Brings the registered commands up to date, however long Discord makes that take. Meanwhile
/// the bot plays on with those that it had.
pub async fn register_commands(api: &Api, application: &Application, has_global_club: bool) {
    let commands = router::declarations(has_global_club && application.allows_user_installs());
    let register = async || {
        if api.register_commands(application.id, commands).await? {
            tracing::info!("registered the commands");
        }
        Ok(())
    };
    for failures in 0.. {
        let Err::<(), ApiError>(error) = register().await else { return };
        let pause = match (&error, api.limits.availability(Bucket::Commands)) {
            (_, Availability::PausedFor(left)) => left,
            (ApiError::Refused { .. }, _) => Span::hours(1),
            _ => Span(250 << failures.min(10)),
        };
        tracing::warn!(seconds = pause.0 / 1000, "the commands will be registered later: {error}");
        sleep(pause.duration()).await;
    }
}

/// What is wrong in the developer portal, each with its remedy.
pub fn portal_problems(application: &Application) -> Vec<&'static str> {
    let checks = [
        (
            application.has_endpoint_url(),
            "an Interactions Endpoint URL is set, so no command will reach the bot: clear it under General Information",
        ),
        (
            application.requires_code_grant(),
            "Requires OAuth2 Code Grant is on, so the invite link won't add the bot: turn it off under Bot",
        ),
        (
            application.installs_without_bot(),
            "the install settings lack the bot scope, so Add App gives a server commands but no threads or reminders: under Installation, add bot to the scopes of Guild Install",
        ),
    ];
    checks.into_iter().filter_map(|(is_wrong, problem)| is_wrong.then_some(problem)).collect()
}
