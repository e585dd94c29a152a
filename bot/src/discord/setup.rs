//! The application: its token, its settings in the developer portal, and its commands.

use anyhow::{Context, anyhow};
use serenity::all::Permissions;

use super::{
    api::{Api, ApiError, Application, Availability, Bucket},
    features::router,
};
use crate::model::Span;

pub const BAD_TOKEN: &str = "Discord rejected DISCORD_TOKEN. Open your application at \
    https://discord.com/developers/applications, choose Bot, then Reset Token, and set the new one";

const BLOCKED: &str = "Discord or Cloudflare is blocking this machine's address, which lasts up to a day. \
    Find what else here sends Discord failing requests, and start again later";

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES);

impl Application {
    pub fn invite_link(&self) -> String {
        let id = &self.id;
        let permissions = PERMISSIONS.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

/// Tries a call a few times, as a blip at start-up should not need a restart.
pub(super) async fn insist<T, F>(api: &Api, call: impl Fn() -> F) -> anyhow::Result<T>
where
    F: Future<Output = Result<T, ApiError>>,
{
    let mut pauses = [200, 500, 1000, 2000].map(std::time::Duration::from_millis).into_iter();
    loop {
        match (call().await, pauses.next()) {
            (Ok(answer), _) => return Ok(answer),
            (Err(ApiError::Unauthorised), _) => return Err(anyhow!(BAD_TOKEN)),
            (Err(_), _) if api.limits.is_blocked() => return Err(anyhow!(BLOCKED)),
            (Err(ApiError::Transient(_) | ApiError::MustWait(_)), Some(pause)) => {
                tokio::time::sleep(pause).await
            }
            (Err(error), _) => {
                let advice = "check the network, and DISCORD_API_URL if it is set";
                return Err(error)
                    .with_context(|| format!("no luck with Discord at {}: {advice}", api.base()));
            }
        }
    }
}

/// The token's application, which also shows that the token is good.
pub async fn application(api: &Api) -> anyhow::Result<Application> {
    insist(api, || api.application()).await
}

/// Brings the registered commands up to date, however long Discord makes that take. Meanwhile
/// the bot plays on with those that it had.
pub async fn register_commands(api: &Api, application: &Application) {
    let commands = router::declarations();
    let register = async || {
        if !api.has_commands(application.id, &commands).await? {
            api.replace_commands(application.id, &commands).await?;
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
        tokio::time::sleep(pause.duration()).await;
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
