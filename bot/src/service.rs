//! The whole running bot: starting its parts, and stopping them in order.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Context;
use axum::{Router, http::StatusCode, routing::get};
use tokio::{
    net::TcpListener,
    sync::{Mutex, mpsc, oneshot},
    task::JoinHandle,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use crate::{
    caretaker::{self, Alerts, Caretaker},
    club::{App, Clock, presence},
    discord::{Api, Bot, gateway::Gateway, setup},
    jobs::{Probe, Runner},
    settings::Settings,
    store::InUse,
};

/// How long each stage of stopping may take. What is cut short is still owed after a restart.
const GRACE: Duration = Duration::from_secs(4);

pub struct Service {
    pub name: String,
    pub invite_link: String,
    bot: Arc<Bot>,
    probes: mpsc::Sender<Probe>,
    caretaker: (JoinHandle<()>, Arc<Mutex<Caretaker>>),
    runner: (JoinHandle<()>, CancellationToken),
    /// The token is also cancelled when the gateway gives up by itself.
    gateway: (JoinHandle<anyhow::Result<()>>, CancellationToken),
}

impl Service {
    pub async fn start(settings: &Settings, clock: Clock) -> anyhow::Result<Self> {
        let api = Api::new(settings, clock.clone())?;
        let application = setup::wait_for_application(&api).await?;
        let alerts = Alerts::load(&settings.database, application.owner());
        let app = match caretaker::open(settings, clock.clone()).await {
            Ok(app) => Arc::new(app),
            Err(error) if error.is::<InUse>() => return Err(error),
            Err(error) => {
                alerts.tell_of_failed_start(&api, &error, clock.now()).await;
                return Err(error);
            }
        };
        for problem in setup::portal_problems(&application) {
            tracing::warn!("{problem}");
        }
        let bot = Arc::new(Bot::new(
            app,
            api,
            application.owner(),
            application.invite_link(),
            settings.privacy_policy.as_ref().map(ToString::to_string),
        ));

        let stop_runner = CancellationToken::new();
        let stop_gateway = CancellationToken::new();
        if let Some(address) = settings.health_address {
            serve_health(address, Arc::clone(&bot), stop_gateway.clone()).await?;
        }
        let gateway = Gateway::connect(Arc::clone(&bot), settings.token()?).await?;
        let (probes, probed) = mpsc::channel(1);
        let runner =
            tokio::spawn(Runner::new(Arc::clone(&bot)).await?.run(probed, stop_runner.clone()));
        let gateway = tokio::spawn({
            let stop = stop_gateway.clone();
            async move {
                let _ended = stop.clone().drop_guard();
                gateway.run(stop).await
            }
        });
        let caretaker =
            Arc::new(Mutex::new(Caretaker::new(Arc::clone(&bot), settings.backups(), alerts)));
        let caretaking = tokio::spawn(Caretaker::run(Arc::clone(&caretaker)));
        let name = application.name.clone();
        let invite_link = application.invite_link();
        tokio::spawn(stop_runner.clone().run_until_cancelled_owned({
            let bot = Arc::clone(&bot);
            async move {
                setup::register_commands(&bot.api, &application, bot.app.has_global_club).await
            }
        }));
        Ok(Self {
            name,
            invite_link,
            bot,
            probes,
            caretaker: (caretaking, caretaker),
            runner: (runner, stop_runner),
            gateway: (gateway, stop_gateway),
        })
    }

    /// Runs until `signal`, or until the bot can't go on, and then stops.
    pub async fn run_until(self, signal: impl Future<Output = ()>) -> anyhow::Result<()> {
        tokio::select! {
            () = signal => {}
            () = self.gateway.1.cancelled() => {}
        }
        self.stop().await
    }

    /// Finishes what is in flight. Members who come meanwhile are told to try again in a moment.
    pub async fn stop(self) -> anyhow::Result<()> {
        let Self {
            bot,
            caretaker: (caretaking, _),
            runner: (mut runner, stop_runner),
            gateway: (gateway, stop_gateway),
            ..
        } = self;
        bot.handlers.close();
        timeout(GRACE, bot.handlers.wait()).await.ok();
        stop_runner.cancel();
        bot.app.stop_searching();
        timeout(GRACE, async { tokio::join!(&mut runner, bot.handlers.wait()) }).await.ok();
        runner.abort();
        caretaking.abort();
        caretaking.await.ok();
        if let Err(error) = presence::beat(&bot.app).await {
            tracing::warn!("cannot store the last heartbeat: {error}");
        }
        stop_gateway.cancel();
        let ended = gateway.await?;
        bot.app.close().await?;
        ended
    }

    pub fn app(&self) -> &App {
        &self.bot.app
    }

    pub fn knows_its_commands(&self) -> bool {
        self.bot.api.knows_its_commands()
    }

    /// Resolves when no interaction is being handled and nothing is due or being done.
    pub async fn idle(&self) {
        // Each probe costs queries, so they grow rarer while the work goes on.
        for round in 0.. {
            if self.bot.handlers.is_empty() {
                let (probe, answer) = oneshot::channel();
                self.probes.send(probe).await.ok();
                if answer.await.unwrap_or(true) && self.bot.handlers.is_empty() {
                    return self.caretaker.1.lock().await.do_what_is_due().await;
                }
            }
            sleep(Duration::from_millis(50.min(1 + round))).await;
        }
    }
}

async fn serve_health(
    address: SocketAddr,
    bot: Arc<Bot>,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener =
        listener.with_context(|| format!("cannot listen on {address}: change HEALTH_ADDRESS"))?;
    let health = move || async move {
        match (presence::is_connected(&bot.app), presence::is_healthy(&bot.app)) {
            _ if bot.api.limits.is_blocked() => {
                (StatusCode::SERVICE_UNAVAILABLE, "Discord is blocking this address\n")
            }
            (true, true) => (StatusCode::OK, "ok\n"),
            (true, false) => {
                (StatusCode::SERVICE_UNAVAILABLE, "the database is not taking writes\n")
            }
            (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n"),
        }
    };
    let server = axum::serve(listener, Router::new().route("/health", get(health)));
    tokio::spawn(server.with_graceful_shutdown(stop.cancelled_owned()).into_future());
    Ok(())
}
