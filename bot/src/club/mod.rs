//! What members do. Each action is decided in one write transaction, a [`Change`], which also
//! stores the announcements that it owes. Nothing here knows of Discord's API.

mod change;
mod clock;
mod community;
mod compete;
mod error;
mod learn;
mod outbox;
mod play;
mod presence;
mod steps;
mod upkeep;
mod visit;

use std::time::Duration;

use tokio::sync::{Notify, watch};

pub use change::Announcer;
pub use clock::Clock;
pub use community::{PreferenceChange, SettingsChange};
pub use compete::*;
pub use error::{Error, Result};
pub(crate) use error::{refusal, refuse};
pub use learn::*;
pub use outbox::Receipt;
pub use play::*;
pub use upkeep::KEPT_AFTER_REMOVAL;
pub use visit::{Actor, Visit, guest};

use crate::{
    keyed_lock::KeyedLock,
    model::{Game, GameId, GameNumber, ServerId, Time, UserId},
    search::Pool,
    store::{Db, Store},
};
use change::Change;
use outbox::Receipts;
use play::{NewGame, numbered_game, seated};
use presence::Presence;

pub struct Club {
    store: Store,
    clock: Clock,
    presence: Presence,
    /// When the system's clock was first seen to have stepped, if it still has.
    stepped_since: parking_lot::Mutex<Option<Time>>,
    search: Pool,
    receipts: Receipts,
    /// Tells the job runner that something is due.
    due: Notify,
    /// Ticks with each commit.
    changed: watch::Sender<()>,
    reviews: KeyedLock<(ServerId, GameNumber)>,
    reviewers: KeyedLock<UserId>,
}

impl Club {
    pub fn new(store: Store, clock: Clock) -> anyhow::Result<Self> {
        Ok(Self {
            store,
            clock,
            presence: Presence::default(),
            stepped_since: parking_lot::Mutex::default(),
            search: Pool::start()?,
            receipts: Receipts::default(),
            due: Notify::new(),
            changed: watch::Sender::default(),
            reviews: KeyedLock::default(),
            reviewers: KeyedLock::default(),
        })
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// See [`Clock::steady`].
    pub fn steady_time(&self) -> Time {
        self.clock.steady()
    }

    /// For looking things up. All writing goes through the club's own methods.
    pub async fn read(&self) -> Result<Db> {
        Ok(self.store.read().await?)
    }

    /// As [`Self::read`], for anything longer than a few rows.
    pub async fn browse(&self) -> Result<Db> {
        Ok(self.store.browse().await?)
    }

    /// The game once `is_ready` holds of it, or as it stands when `patience` runs out.
    pub async fn wait_for_game(
        &self,
        id: GameId,
        patience: Duration,
        is_ready: impl Fn(&Game) -> bool,
    ) -> Result<Game> {
        let give_up = tokio::time::Instant::now() + patience;
        let mut changed = self.changed.subscribe();
        loop {
            let game = self.read().await?.game(id).await?.ok_or_else(|| refusal!("gone"))?;
            if is_ready(&game) || tokio::time::timeout_at(give_up, changed.changed()).await.is_err()
            {
                return Ok(game);
            }
        }
    }

    /// Ends the engine's work. The computer's moves stay owed.
    pub fn stop_searching(&self) {
        self.search.stop();
    }

    pub async fn close(&self) -> anyhow::Result<()> {
        self.store.close().await
    }
}
