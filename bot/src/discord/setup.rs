//! What is asked of Discord before connecting.

use anyhow::{Context, anyhow};
use serenity::all::Permissions;

use super::{
    api::{Api, ApiError, Application},
    features::router,
};

pub const BAD_TOKEN: &str = "Discord rejected DISCORD_TOKEN. Open your application at \
    https://discord.com/developers/applications, choose Bot, then Reset Token, and set the new one";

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

/// Replaces the registered commands. Those that are unchanged cost nothing of the daily limit.
pub async fn register_commands(api: &Api, application: &Application) -> anyhow::Result<()> {
    let commands = router::declarations();
    insist(api, || api.replace_commands(application.id, &commands)).await
}
