//! The connection on which interactions arrive.

use std::{collections::HashSet, sync::Arc, time::Duration};

use anyhow::{Context as _, anyhow, bail, ensure};
use serenity::all::{
    BotGateway, ClientBuilder, ConnectionStage, Context, Event, GatewayError, GatewayIntents,
    HttpBuilder, RawEventHandler, Ready, ShardManager,
};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Bot, dispatch, request::Request, setup};
use crate::{club::Result, model::ServerId};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// How often a bot that is cut off asks whether trying again can help.
const ASK_EVERY: Duration = Duration::from_secs(60);
/// Discord resets the token of a bot that uses up its day's connections.
const SPARE_CONNECTIONS: u64 = 50;

pub struct Gateway {
    client: serenity::Client,
    shards: u32,
}

impl Gateway {
    pub async fn prepare(bot: &Arc<Bot>, token: &str, is_proxied: bool) -> anyhow::Result<Self> {
        let advice: BotGateway = setup::insist(&bot.api, || bot.api.get("/gateway/bot")).await?;
        let shards = advice.shards.max(1);
        check(&advice, shards)?;
        // With its limiter on, serenity would ignore the proxy.
        let mut http = HttpBuilder::new(token).client(bot.api.client()).ratelimiter_disabled(true);
        if is_proxied {
            http = http.proxy(bot.api.base());
        }
        let client = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS);
        let client = client.raw_event_handler(Events(Arc::clone(bot))).await?;
        // If its own request for the address failed, serenity has fallen back to the real Discord.
        *client.ws_url.lock().await = advice.url;
        Ok(Self { client, shards })
    }

    /// Stays connected until `stop`, or until there is no point in trying.
    pub async fn run(mut self, bot: &Bot, stop: CancellationToken) -> anyhow::Result<()> {
        let manager = Arc::clone(&self.client.shard_manager);
        let outcome = tokio::select! {
            ended = self.client.start_shards(self.shards) => match ended {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Err(anyhow!(setup::BAD_TOKEN)),
                ended => ended.context("Discord closed the connection for good"),
            },
            hopeless = watch(bot, &manager, self.shards) => hopeless,
            () = bot.api.rejected.cancelled() => Err(anyhow!(setup::BAD_TOKEN)),
            () = stop.cancelled() => Ok(()),
        };
        bot.club.set_connected(false);
        // With a shard that is between connections, serenity can wait for ever.
        timeout(Duration::from_secs(2), manager.shutdown_all()).await.ok();
        outcome
    }
}

fn check(advice: &BotGateway, shards: u32) -> anyhow::Result<()> {
    let limit = &advice.session_start_limit;
    ensure!(
        limit.remaining >= u64::from(shards) + SPARE_CONNECTIONS,
        "only {} of today's connections to Discord are left, and using the last would reset the \
         token. Find what keeps reconnecting, and start again in {} minutes",
        limit.remaining,
        limit.reset_after / 60_000 + 1,
    );
    if advice.shards > shards {
        bail!("Discord now asks for {} shards: start the bot again to use them", advice.shards);
    }
    Ok(())
}

/// Tells the club whether members can reach the bot. serenity reports no event for a lost
/// connection, and after some refusals it reconnects for ever, so this looks for itself.
async fn watch(bot: &Bot, manager: &ShardManager, shards: u32) -> anyhow::Result<()> {
    let mut asked = Instant::now();
    loop {
        sleep(LOOK_EVERY).await;
        let runners = manager.runners.lock().await;
        let connected =
            runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count();
        drop(runners);
        let is_connected = connected == shards as usize;
        if is_connected != bot.club.is_connected() {
            tracing::info!(
                connected,
                shards,
                "{}",
                if is_connected { "connected" } else { "cut off: clocks are paused" }
            );
            bot.club.set_connected(is_connected);
        }
        if !is_connected && asked.elapsed() >= ASK_EVERY {
            asked = Instant::now();
            if let Ok(advice) = bot.api.get("/gateway/bot").await {
                check(&advice, shards)?;
            }
        }
    }
}

struct Events(Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        let bot = &self.0;
        let _in_flight = bot.handlers.token();
        let noted = match event {
            Event::InteractionCreate(event) => {
                if let Some(request) = Request::new(event.interaction) {
                    dispatch::handle(bot, request).await;
                }
                Ok(())
            }
            Event::Ready(event) => reconcile(bot, &event.ready).await,
            Event::GuildCreate(event) => {
                bot.club.set_membership(ServerId(event.guild.id.into()), true).await
            }
            // An unavailable server is having an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                bot.club.set_membership(ServerId(event.guild.id.into()), false).await
            }
            _ => Ok(()),
        };
        if let Err(error) = noted {
            tracing::error!("cannot note a change of servers: {error}");
        }
    }
}

/// READY lists all of its shard's servers, those having an outage too.
async fn reconcile(bot: &Bot, ready: &Ready) -> Result<()> {
    let listed: HashSet<_> = ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect();
    let (shard, shards) = ready.shard.map_or((0, 1), |info| (info.id.0, info.total.max(1)));
    let is_on_shard = |server: ServerId| (server.0 >> 22) % i64::from(shards) == i64::from(shard);
    bot.club.reconcile_servers(|server| is_on_shard(server).then(|| listed.contains(&server))).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn connecting_stops_before_it_costs_the_token_or_is_pointless() {
        let verdict = |remaining: u64, shards: u32| {
            let limit = serde_json::json!({ "remaining": remaining, "reset_after": 0, "total": 1000, "max_concurrency": 1 });
            let advice =
                serde_json::json!({ "url": "", "shards": shards, "session_start_limit": limit });
            check(&serde_json::from_value(advice).unwrap(), 1).map_err(|error| error.to_string())
        };
        assert_eq!(verdict(51, 1), Ok(()));
        assert!(verdict(50, 1).unwrap_err().contains("reset the token"));
        assert!(verdict(900, 2).unwrap_err().contains("2 shards"));
    }
}
