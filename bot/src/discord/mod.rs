//! Everything that knows of Discord: commands, controls, messages and their delivery.

mod api;
pub mod delivery;
mod dispatch;
pub mod features;
pub mod gateway;
mod interaction;
mod message;
pub mod setup;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

pub use api::{Api, ApiError, Availability, Bucket};
pub use dispatch::survive;
use hashlink::LruCache;
use interaction::flood::Flood;
use lockable::{LockPool, Lockable};
use message::DrawingPool;
use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use crate::{
    club::App,
    model::{ClubId, GameId, GameNumber, InteractionId, Subject, TournamentId, UserId},
};

/// What handlers and deliveries share.
pub struct Bot {
    pub app: Arc<App>,
    pub api: Api,
    /// The interactions being handled. Closing it turns new ones away.
    pub handlers: TaskTracker,
    /// Who owns the application, or its team.
    pub owner: Option<UserId>,
    invite_link: String,
    privacy_policy: Option<String>,
    /// The servers that have the bot user, as the gateway has told.
    joined: Mutex<HashSet<ClubId>>,
    /// As the gateway has told. They are shown only in direct messages, and never stored.
    server_names: Mutex<HashMap<ClubId, String>>,
    borrowed_tokens: delivery::BorrowedTokens,
    drawing: DrawingPool,
    flood: Mutex<Flood>,
    /// The latest interactions, so that a repeat is not even answered twice. The database remembers
    /// for longer those that changed anything.
    recent: Mutex<LruCache<InteractionId, ()>>,
    member_locks: LockPool<UserId>,
    /// Whoever is posting for a game holds its lock, which keeps its messages in order.
    game_locks: LockPool<GameId>,
    /// Whoever is opening an event's thread holds its lock.
    tournament_locks: LockPool<TournamentId>,
    /// Held while a game's rematch is decided on, as both players may ask at once.
    rematch_locks: LockPool<(ClubId, GameNumber)>,
    /// Whoever is editing a subject's live messages holds its lock.
    subject_locks: LockPool<Subject>,
}

type GameLock<'a> = <LockPool<GameId> as Lockable<GameId, ()>>::Guard<'a>;

impl Bot {
    pub fn new(
        app: Arc<App>,
        api: Api,
        owner: Option<UserId>,
        invite_link: String,
        privacy_policy: Option<String>,
    ) -> Self {
        Self {
            app,
            api,
            handlers: TaskTracker::new(),
            owner,
            invite_link,
            privacy_policy,
            joined: Mutex::default(),
            server_names: Mutex::default(),
            borrowed_tokens: delivery::BorrowedTokens::default(),
            drawing: DrawingPool::default(),
            flood: Mutex::default(),
            recent: Mutex::new(LruCache::new(4096)),
            member_locks: LockPool::default(),
            game_locks: LockPool::default(),
            tournament_locks: LockPool::default(),
            rematch_locks: LockPool::default(),
            subject_locks: LockPool::default(),
        }
    }
}
