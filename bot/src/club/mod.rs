//! What members do. Each action is decided in one write transaction, a [`Transaction`], which also
//! stores the announcements that it owes. Nothing here knows of Discord's API.

mod caller;
mod clock;
pub mod community;
pub mod compete;
pub mod drafts;
mod error;
pub mod global;
pub mod learn;
pub mod outbox;
pub mod play;
pub mod presence;
pub mod restoring;
mod scheduler;
mod transaction;
pub mod upkeep;

use std::sync::atomic::{AtomicU64, Ordering};

pub use caller::{Actor, Caller, Venue, guest, identify};
pub use clock::Clock;
pub use error::{Error, Result};
pub(crate) use error::{refusal, refuse};
use lockable::LockPool;
pub use outbox::Receipt;
use outbox::Receipts;
use presence::Presence;
pub use scheduler::Scheduler;
use tokio::sync::{Notify, watch};
pub use transaction::Announcer;
use transaction::Transaction;

use crate::{
    model::{ClubId, GameNumber, Time, UserId},
    search::Pool,
    store::{Db, Store},
};

pub struct App {
    /// Whether members of different servers may meet.
    pub has_global_club: bool,
    store: Store,
    clock: Clock,
    presence: Presence,
    /// When the system's clock was first seen to have stepped, if it still has.
    stepped_since: parking_lot::Mutex<Option<Time>>,
    rng: parking_lot::Mutex<fastrand::Rng>,
    search: Pool,
    receipts: Receipts,
    /// Tells the job runner that something is due.
    due: Notify,
    /// Tells that a member has been erased.
    erased: Notify,
    /// Ticks with each commit.
    changed: watch::Sender<()>,
    reviews: LockPool<(ClubId, GameNumber)>,
    reviewers: LockPool<UserId>,
    most_review_nodes: AtomicU64,
}

impl App {
    pub fn new(store: Store, clock: Clock) -> anyhow::Result<Self> {
        Ok(Self {
            has_global_club: false,
            store,
            clock,
            presence: Presence::default(),
            stepped_since: parking_lot::Mutex::default(),
            rng: parking_lot::Mutex::default(),
            search: Pool::start()?,
            receipts: Receipts::default(),
            due: Notify::new(),
            erased: Notify::new(),
            changed: watch::Sender::default(),
            reviews: LockPool::default(),
            reviewers: LockPool::default(),
            most_review_nodes: AtomicU64::new(u64::MAX),
        })
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// See [`Clock::steady`].
    pub fn steady_time(&self) -> Time {
        self.clock.steady()
    }

    /// Makes colours, openings, puzzles and the computer's moves repeatable.
    pub fn seed(&self, seed: u64) {
        self.rng.lock().seed(seed);
    }

    /// Makes reviews shallow and quick, for tests. What the solver proves is still found.
    pub fn limit_reviews(&self, nodes_per_move: u64) {
        self.most_review_nodes.store(nodes_per_move, Ordering::Relaxed);
    }

    /// All chance that members see is drawn from this.
    fn rng(&self) -> fastrand::Rng {
        self.rng.lock().fork()
    }

    /// For looking things up. All writing goes through the club's own methods.
    pub async fn read(&self) -> Result<Db> {
        Ok(self.store.read().await?)
    }

    /// As [`Self::read`], for anything longer than a few rows.
    pub async fn browse(&self) -> Result<Db> {
        Ok(self.store.browse().await?)
    }

    /// Ends the engine's work. The computer's moves stay owed.
    pub fn stop_searching(&self) {
        self.search.stop();
    }

    pub async fn close(&self) -> anyhow::Result<()> {
        self.store.close().await
    }
}
