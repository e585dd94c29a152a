//! One serenity client, on a runtime of its own.
//!
//! serenity connects without a timeout, and can't be shut down while it is between connections.
//! Dropping its runtime ends all of its tasks, whatever they are waiting for.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, anyhow};
use serenity::all::{
    BotGateway, Client, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, HttpBuilder,
    ShardManager,
};
use tokio::{
    runtime::{self, Handle, Runtime},
    task::JoinHandle,
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use super::{
    deafness,
    events::{Events, Greetings},
};
use crate::discord::{Bot, setup};

pub struct Connection {
    pub shards: u32,
    /// Cancelled when a shard has stopped hearing, though serenity calls it connected.
    pub deaf: CancellationToken,

    pub greetings: Arc<Greetings>,
    manager: Arc<ShardManager>,
    running: JoinHandle<serenity::Result<()>>,
    runtime: Disposable,
}

/// A runtime that may be dropped from async code.
struct Disposable(Option<Runtime>);

impl Drop for Disposable {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

impl Drop for Connection {
    /// A deaf shard spins without yielding, so only a message that it fails to send can end it.
    fn drop(&mut self) {
        if let Ok(runners) = self.manager.runners.try_lock() {
            runners.values().for_each(|runner| runner.runner_tx.shutdown_clean());
        }
    }
}

impl Connection {
    pub async fn open(bot: &Arc<Bot>, token: &str, advice: BotGateway) -> anyhow::Result<Self> {
        let deaf = CancellationToken::new();
        let mut builder = runtime::Builder::new_multi_thread();
        builder.on_thread_start({
            let deaf = deaf.clone();
            move || deafness::listen_on_this_thread(deaf.clone())
        });
        let runtime = builder.worker_threads(1).thread_name("gateway").enable_all().build()?;
        let handle = runtime.handle().clone();
        let runtime = Disposable(Some(runtime));
        let greetings = Arc::default();
        let mut client =
            handle.spawn(client(bot, token, advice.url, Arc::clone(&greetings))?).await??;
        let manager = Arc::clone(&client.shard_manager);
        let shards = advice.shards.max(1);
        let running = handle.spawn(async move { client.start_shards(shards).await });
        Ok(Self { shards, deaf, greetings, manager, running, runtime })
    }

    /// serenity reports no event for a lost connection, so this has to be asked.
    pub async fn connected_shards(&self) -> u32 {
        let runners = self.manager.runners.lock().await;
        for (&shard, runner) in runners.iter() {
            self.greetings.hearing.note_latency(shard, runner.latency);
        }
        runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count() as u32
    }

    /// Resolves if Discord refuses the bot in a way that trying again can't mend.
    pub async fn refusal(&mut self) -> anyhow::Result<()> {
        match (&mut self.running).await? {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                Err(anyhow!(setup::BAD_TOKEN))
            }
            ended => ended.context("Discord closed the connection for good"),
        }
    }

    /// Says goodbye where it can, so that Discord shows the bot as offline at once.
    pub async fn close(&mut self) {
        let runtime = Disposable(self.runtime.0.take());
        if runtime.0.is_some() {
            timeout(Duration::from_secs(2), self.manager.shutdown_all()).await.ok();
        }
    }
}

/// A client that will connect to `url` and nowhere else.
fn client(
    bot: &Arc<Bot>,
    token: &str,
    url: String,
    greetings: Arc<Greetings>,
) -> anyhow::Result<impl Future<Output = serenity::Result<Client>> + use<>> {
    // With its limiter on, serenity would ignore the proxy.
    let http = HttpBuilder::new(token).client(bot.api.separate_client()?);
    let http = http.ratelimiter_disabled(true).proxy(bot.api.base()).build();
    let events = Events { bot: Arc::clone(bot), runtime: Handle::current(), greetings };
    Ok(async move {
        let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS);
        let client = builder.raw_event_handler(events).await?;
        // If its own request for the address failed, serenity has fallen back to the real Discord.
        *client.ws_url.lock().await = url;
        Ok(client)
    })
}

#[cfg(test)]
mod tests {
    use attangle_sandbox::{Fault, Route, Sandbox};

    use super::*;
    use crate::{
        Settings,
        club::{App, Clock},
        discord::Api,
        store::Store,
    };

    /// The client is never started, so this connects to nothing even if it fails.
    #[tokio::test]
    async fn a_failed_request_for_the_address_does_not_lead_to_the_real_discord() {
        let sandbox = Sandbox::start().await;
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("club.db");
        let app = App::new(Store::open(&database).await.unwrap(), Clock::system()).unwrap();
        let settings = Settings::for_sandbox(&sandbox.url(), sandbox.token(), database).unwrap();
        let api = Api::new(&settings, Clock::system()).unwrap();
        let bot = Arc::new(Bot::new(Arc::new(app), api, None, String::new(), None));

        sandbox.inject(Fault::ServerError(502).on(Route::Gateway));
        let client = client(&bot, sandbox.token(), "ws://advised".into(), Arc::default())
            .unwrap()
            .await
            .unwrap();
        assert_eq!(sandbox.requests()[0].status, 502);
        assert_eq!(*client.ws_url.lock().await, "ws://advised");
    }
}
