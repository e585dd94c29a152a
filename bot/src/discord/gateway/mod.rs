//! Staying connected, so that interactions arrive.

mod connection;
mod deafness;
mod events;

use std::{sync::Arc, time::Duration};

use anyhow::{bail, ensure};
use connection::Connection;
use serenity::all::BotGateway;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::{Bot, setup};
use crate::{club::presence, model::Span};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// How long serenity may try to reconnect, and get no further, before its client is replaced.
const PATIENCE: Span = Span::minutes(2);
/// Discord takes one new connection in five seconds.
const BETWEEN_CLIENTS: Duration = Duration::from_secs(5);
/// Discord resets the token of a bot that uses up its day's connections.
const SPARE_CONNECTIONS: u64 = 50;

pub struct Gateway {
    bot: Arc<Bot>,
    token: String,
    connection: Connection,
}

impl Gateway {
    pub async fn connect(bot: Arc<Bot>, token: &str) -> anyhow::Result<Self> {
        let advice = setup::insist(&bot.api, || bot.api.gateway_advice()).await?;
        require_spare_connections(&advice)?;
        let connection = Connection::open(&bot, token, advice).await?;
        Ok(Self { bot, token: token.to_owned(), connection })
    }

    /// Stays connected until `stop`, or until there is no point in trying.
    pub async fn run(mut self, stop: CancellationToken) -> anyhow::Result<()> {
        let outcome = stop.run_until_cancelled(self.watch()).await.unwrap_or(Ok(()));
        presence::set_connected(&self.bot.app, false);
        self.connection.close().await;
        outcome
    }

    /// Tells the club whether members can reach the bot, and replaces a client that is stuck.
    async fn watch(&mut self) -> anyhow::Result<()> {
        let mut before = 0;
        let mut last_progress = self.bot.app.steady_time();
        let mut replaced_at = None;
        loop {
            let greeted = Arc::clone(&self.connection.greeted);
            tokio::select! {
                refusal = self.connection.refusal() => return refusal,
                () = self.bot.api.rejected.cancelled() => bail!(setup::BAD_TOKEN),
                () = greeted.notified() => {}
                () = sleep(LOOK_EVERY) => {}
            }
            let app = &self.bot.app;
            let shards = self.connection.shards;
            let is_deaf = self.connection.deaf.is_cancelled();
            let connected = if is_deaf { 0 } else { self.connection.connected_shards().await };
            let is_blocked = self.bot.api.limits.is_blocked();
            let is_reachable = connected == shards && !is_blocked;
            if is_reachable != presence::is_connected(app) {
                let state = if is_reachable { "connected" } else { "cut off: clocks are paused" };
                tracing::info!(connected, shards, "{state}");
                presence::set_connected(app, is_reachable);
            }
            if is_blocked {
                // This is sent only once the pause is over.
                self.bot.api.gateway_advice().await.ok();
            } else if is_deaf
                && replaced_at.is_none_or(|at: Instant| at.elapsed() >= BETWEEN_CLIENTS)
            {
                replaced_at = Some(Instant::now());
                self.start_afresh().await?;
            } else if connected == shards || connected != before {
                (before, last_progress) = (connected, app.steady_time());
            } else if app.steady_time() - last_progress >= PATIENCE {
                last_progress = app.steady_time();
                self.start_afresh().await?;
            }
        }
    }

    /// Connects anew, with as many shards as Discord now advises, if Discord answers at all.
    async fn start_afresh(&mut self) -> anyhow::Result<()> {
        if let Ok(advice) = self.bot.api.gateway_advice().await {
            require_spare_connections(&advice)?;
            tracing::warn!("cut off: connecting afresh");
            self.connection = Connection::open(&self.bot, &self.token, advice).await?;
        }
        Ok(())
    }
}

fn require_spare_connections(advice: &BotGateway) -> anyhow::Result<()> {
    let limit = &advice.session_start_limit;
    ensure!(
        limit.remaining >= u64::from(advice.shards) + SPARE_CONNECTIONS,
        "only {} of today's connections to Discord are left, and using the last would reset the \
         token. Find what keeps reconnecting, and start again in {} minutes",
        limit.remaining,
        limit.reset_after / 60_000 + 1,
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn connecting_stops_before_it_costs_the_token() {
        let verdict = |remaining: u64| {
            let limit = json!({
                "remaining": remaining, "reset_after": 0, "total": 1000, "max_concurrency": 1,
            });
            let advice = json!({ "url": "", "shards": 1, "session_start_limit": limit });
            require_spare_connections(&serde_json::from_value(advice).unwrap())
        };
        assert!(verdict(51).is_ok());
        assert!(verdict(50).unwrap_err().to_string().contains("reset the token"));
    }
}
