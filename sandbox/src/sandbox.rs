//! The handle through which the sandbox is watched and steered.

use std::{
    panic::Location,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{sync::oneshot, time::timeout};

use crate::{
    Chaos, Command, Error, Injection, LoggedRequest, UserId, Violation, faults::Faults, id::BOT,
    shared::Shared, world::World,
};

/// A stand-in for Discord on a loopback port. It stops when its last clone, and the last handle
/// on one of its servers or members, is dropped.
#[derive(Clone)]
pub struct Sandbox {
    pub(crate) shared: Arc<Shared>,
    _running: Option<Arc<oneshot::Sender<()>>>,
}

impl Sandbox {
    /// Without a `running` signal, the handle does not keep the sandbox running.
    pub(crate) fn new(shared: Arc<Shared>, running: Option<oneshot::Sender<()>>) -> Self {
        Self { shared, _running: running.map(Arc::new) }
    }

    /// The base address, such as `http://127.0.0.1:3000`.
    pub fn url(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    /// The bot token that it accepts.
    pub fn token(&self) -> &str {
        &self.shared.options.token
    }

    /// The id of the bot's account and of its application.
    pub fn bot_id(&self) -> UserId {
        BOT
    }

    /// The commands that the bot last registered.
    pub fn commands(&self) -> Vec<Command> {
        self.shared.world().commands.as_deref().unwrap_or_default().to_vec()
    }

    /// The bot's mistakes so far.
    pub fn violations(&self) -> Vec<Violation> {
        self.shared.world().journal.violations.clone()
    }

    /// The bot's mistakes so far, which are then forgotten.
    pub fn take_violations(&self) -> Vec<Violation> {
        std::mem::take(&mut self.shared.world().journal.violations)
    }

    /// The REST requests so far, in the order in which they were settled.
    pub fn requests(&self) -> Vec<LoggedRequest> {
        self.shared.world().journal.requests.clone()
    }

    /// How many gateway sessions the bot has opened.
    pub fn identifies(&self) -> usize {
        self.shared.world().gateway.identifies
    }

    /// How many times the bot has resumed a session.
    pub fn resumes(&self) -> usize {
        self.shared.world().gateway.resumes
    }
}

/// Waiting.
impl Sandbox {
    /// Waits until commands are registered and every shard is connected and answers a ping.
    ///
    /// # Panics
    /// When [patience](crate::Options::patience) runs out.
    #[track_caller]
    pub fn wait_until_ready(&self) -> impl Future<Output = ()> {
        let caller = Location::caller();
        async move { self.expect(self.try_wait_until_ready().await, "a ready bot", caller) }
    }

    /// As [`wait_until_ready`](Self::wait_until_ready), with an error for the panic.
    pub async fn try_wait_until_ready(&self) -> Result<(), Error> {
        let probe = self.shared.world().gateway.probe();
        let is_ready =
            |world: &World| world.commands.is_some() && world.gateway.all_answered(probe);
        self.try_wait_for(|| is_ready(&self.shared.world()).then_some(())).await
    }

    /// Asks `find` now and after each change, until it finds something.
    ///
    /// # Panics
    /// When [patience](crate::Options::patience) runs out.
    #[track_caller]
    pub fn wait_for<T>(&self, find: impl FnMut() -> Option<T>) -> impl Future<Output = T> {
        let caller = Location::caller();
        async move { self.expect(self.try_wait_for(find).await, "a condition", caller) }
    }

    /// As [`wait_for`](Self::wait_for), for a plain condition.
    #[track_caller]
    pub fn wait_until(&self, mut holds: impl FnMut() -> bool) -> impl Future<Output = ()> {
        self.wait_for(move || holds().then_some(()))
    }

    /// As [`wait_for`](Self::wait_for), with an error for the panic.
    pub async fn try_wait_for<T>(&self, mut find: impl FnMut() -> Option<T>) -> Result<T, Error> {
        let patience = self.shared.options.patience;
        let search = async {
            loop {
                let changed = self.shared.changed.notified();
                if let Some(found) = find() {
                    return found;
                }
                changed.await;
            }
        };
        timeout(patience, search).await.map_err(|_| Error::TimedOut(patience))
    }

    /// Panics with the story's own line and the bot's mistakes, which are the usual cause.
    pub(crate) fn expect<T>(&self, result: Result<T, Error>, what: &str, caller: &Location) -> T {
        result.unwrap_or_else(|error| {
            let violations = self.violations();
            let lines = violations.iter().map(|violation| format!("\n  violation: {violation}"));
            panic!("{caller}: {what}: {error}{}", lines.collect::<String>())
        })
    }
}

/// Faults.
impl Sandbox {
    /// Schedules a fault. Earlier injections take precedence.
    pub fn inject(&self, injection: impl Into<Injection>) {
        self.shared.world().faults.scripted.push(injection.into());
    }

    /// Starts drawing faults at random.
    pub fn set_chaos(&self, chaos: Chaos) {
        self.shared.world().faults.chaos = Some(chaos);
    }

    /// Ends all injections and chaos, and accepts gateway connections again.
    pub fn clear_faults(&self) {
        let mut world = self.shared.world();
        world.faults = Faults::default();
        world.gateway.refuse_until = None;
    }

    /// Drops every gateway connection. Events wait for the bot only if it is `resumable`.
    pub fn drop_gateway(&self, resumable: bool) {
        self.shared.change(|world| world.gateway.drop_all(resumable));
    }

    /// Closes every gateway connection with this code.
    pub fn close_gateway(&self, code: u16) {
        self.shared.change(|world| world.gateway.close_all(code));
    }

    /// Refuses new gateway connections for this long, or until the faults are cleared.
    pub fn refuse_gateway(&self, duration: Duration) {
        let year = Duration::from_secs(365 * 24 * 3600);
        self.shared.world().gateway.refuse_until = Some(Instant::now() + duration.min(year));
    }
}
