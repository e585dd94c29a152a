//! Staying connected, so that interactions arrive.

mod allowance;
mod connection;
mod deafness;
mod events;
mod hearing;

use std::{
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use allowance::Allowance;
use anyhow::{bail, ensure};
use connection::Connection;
use serenity::all::BotGateway;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::{ApiError, Bot, setup};
use crate::{club::presence, model::Span};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// How long serenity may try to reconnect, and get no further, before its client is replaced.
const PATIENCE: Span = Span::minutes(2);
/// Discord takes one new connection in five seconds.
const BETWEEN_CLIENTS: Duration = Duration::from_secs(5);

pub struct Gateway {
    bot: Arc<Bot>,
    token: String,
    connection: Connection,
    allowance: Allowance,
    /// How many of the connection's sessions have been taken from the allowance.
    counted: u32,
}

impl Gateway {
    pub async fn connect(bot: Arc<Bot>, token: &str) -> anyhow::Result<Self> {
        let advice = setup::insist(&bot.api, || bot.api.gateway_advice()).await?;
        let now = bot.app.steady_time();
        let allowance = Allowance::new(&advice, now);
        ensure!(
            !allowance.is_used_up(),
            "only {} of today's connections to Discord are left, and using the last would reset the \
             token. Find what keeps reconnecting, and start again in {} minutes",
            allowance.left,
            (allowance.resets_at - now).0 / 60_000 + 1,
        );
        let connection = Connection::open(&bot, token, advice).await?;
        Ok(Self { bot, token: token.to_owned(), connection, allowance, counted: 0 })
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
            self.count_sessions().await?;
            let greetings = Arc::clone(&self.connection.greetings);
            tokio::select! {
                refusal = self.connection.refusal() => return refusal,
                () = self.bot.api.rejected.cancelled() => bail!(setup::BAD_TOKEN),
                () = greetings.heard.notified() => {}
                () = sleep(LOOK_EVERY) => {}
            }
            let app = &self.bot.app;
            let shards = self.connection.shards;
            let is_deaf = self.connection.deaf.is_cancelled();
            let connected = if is_deaf { 0 } else { self.connection.connected_shards().await };
            if let Some(silence) = greetings.hearing.silence() {
                presence::note_heard(app, silence);
            }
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

    /// Checks the allowance whenever serenity has had to begin a session again.
    async fn count_sessions(&mut self) -> anyhow::Result<()> {
        let begun = self.connection.greetings.sessions.load(SeqCst);
        let new = begun - std::mem::replace(&mut self.counted, begun);
        if new == 0 {
            return Ok(());
        }
        let now = self.bot.app.steady_time();
        self.allowance.spend(new, now);
        if begun <= self.connection.shards {
            return Ok(());
        }
        if let Ok(advice) = self.bot.api.gateway_advice().await {
            self.allowance.correct(&advice, now);
        }
        match self.allowance.rest(now) {
            Some(rest) => self.stay_away(rest).await,
            None => Ok(()),
        }
    }

    /// Connects anew if Discord answers at all, and at once if the allowance permits.
    async fn start_afresh(&mut self) -> anyhow::Result<()> {
        let Ok(advice) = self.bot.api.gateway_advice().await else { return Ok(()) };
        match self.reconnect(advice).await? {
            Some(rest) => self.stay_away(rest).await,
            None => Ok(()),
        }
    }

    /// With as many shards as Discord now advises. If that has to wait, gives the time.
    async fn reconnect(&mut self, advice: BotGateway) -> anyhow::Result<Option<Span>> {
        let now = self.bot.app.steady_time();
        self.allowance = Allowance::new(&advice, now);
        let rest = self.allowance.rest(now);
        if rest.is_none() {
            tracing::warn!("cut off: connecting afresh");
            self.connection = Connection::open(&self.bot, &self.token, advice).await?;
            self.counted = 0;
        }
        Ok(rest)
    }

    /// Disconnects, and returns once there is a new connection.
    async fn stay_away(&mut self, first: Span) -> anyhow::Result<()> {
        presence::set_connected(&self.bot.app, false);
        self.connection.close().await;
        let mut rest = Some(first);
        while let Some(length) = rest {
            tracing::error!(
                left = self.allowance.left,
                seconds = length.0 / 1000,
                "staying disconnected for a while, since using up the day's sessions would reset the token"
            );
            let until = self.bot.app.steady_time() + length;
            while self.bot.app.steady_time() < until {
                sleep(LOOK_EVERY).await;
            }
            rest = match self.bot.api.gateway_advice().await {
                Ok(advice) => self.reconnect(advice).await?,
                Err(ApiError::Unauthorised) => bail!(setup::BAD_TOKEN),
                Err(_) => Some(PATIENCE),
            };
        }
        Ok(())
    }
}
