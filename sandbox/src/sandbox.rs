//! The handle through which the sandbox is watched and steered.

use std::{
    panic::Location,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use tokio::{sync::oneshot, time::timeout};

use crate::{
    Application, Command, Counts, Error, LoggedRequest, UserId, Violation, id::BOT, shared::Shared,
    world::World,
};

/// Ids hold times only up to the year 2154.
const MAX_SKIPPED: Duration = Duration::from_secs(100 * 365 * 24 * 3600);

/// A stand-in for Discord on a loopback port. It stops when its last clone, and the last handle
/// on one of its servers or members, is dropped.
#[derive(Clone)]
pub struct Sandbox {
    pub(crate) shared: Arc<Shared>,
    page_buttons: Arc<Mutex<Vec<PageButton>>>,
    _running: Option<Arc<oneshot::Sender<()>>>,
}

#[derive(Clone)]
pub(crate) struct PageButton {
    pub label: String,
    pub on_press: Arc<dyn Fn(&Sandbox) + Send + Sync>,
}

impl Sandbox {
    pub(crate) fn new(shared: Arc<Shared>, running: oneshot::Sender<()>) -> Self {
        Self { shared, page_buttons: Arc::default(), _running: Some(Arc::new(running)) }
    }

    /// A handle that does not keep the sandbox running.
    pub(crate) fn weak(&self) -> Self {
        Self { _running: None, ..self.clone() }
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

    /// Totals of posts, 429s and the like.
    pub fn counts(&self) -> Counts {
        self.shared.world().journal.counts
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

/// The time, the portal and the page.
impl Sandbox {
    /// The sandbox's time: the system's, plus what was skipped.
    pub fn now(&self) -> SystemTime {
        SystemTime::now() + self.shared.world().ids.skipped
    }

    /// Moves the sandbox's time ahead, by at most a century in all. That time stamps new ids and
    /// messages, ages old ones and interactions' tokens, and is the page's "now". The three seconds for a
    /// first response, nonces and rate limits' windows keep to real time.
    pub fn skip_time(&self, time: Duration) {
        self.shared.change(|world| {
            world.ids.skipped = world.ids.skipped.saturating_add(time).min(MAX_SKIPPED);
        });
    }

    /// Changes the application's settings, as its owner might in the developer portal.
    pub fn edit_application(&self, edit: impl FnOnce(&mut Application)) {
        let mut application = self.shared.world().application.clone();
        edit(&mut application);
        self.shared.change(|world| world.application = application);
    }

    /// Turns Activities on, which registers an entry-point command (type 4). Registering commands
    /// without it then gives 50240.
    pub fn enable_activities(&self) {
        self.shared.change(World::add_entry_point);
    }

    /// Adds a button to the [page](crate::Options::page), above the messages.
    ///
    /// `on_press` runs on the sandbox's runtime, so it should spawn any long work. It is handed
    /// the sandbox because a clone that it owned would keep the sandbox running for ever.
    pub fn add_page_button(&self, label: &str, on_press: impl Fn(&Self) + Send + Sync + 'static) {
        self.page_buttons().push(PageButton { label: label.into(), on_press: Arc::new(on_press) });
        self.shared.change(|_| ());
    }

    pub(crate) fn page_buttons(&self) -> MutexGuard<'_, Vec<PageButton>> {
        self.page_buttons.lock().unwrap_or_else(PoisonError::into_inner)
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

    /// Asks `find` now and after each change, until it finds something. Only a change in the
    /// sandbox makes it look again.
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
