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
use dispatch::Recent;
pub use dispatch::survive;
use interaction::flood::Flood;
use message::DrawingPool;
use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use crate::{
    club::App,
    keyed_lock::KeyedLock,
    model::{ClubId, GameId, GameNumber, Subject, TournamentId, UserId},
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
    recent: Mutex<Recent>,
    member_locks: KeyedLock<UserId>,
    /// Whoever is posting for a game holds its lock, which keeps its messages in order.
    game_locks: KeyedLock<GameId>,
    /// Whoever is opening an event's thread holds its lock.
    tournament_locks: KeyedLock<TournamentId>,
    /// Held while a game's rematch is decided on, as both players may ask at once.
    rematch_locks: KeyedLock<(ClubId, GameNumber)>,
    /// Whoever is editing a subject's live messages holds its lock.
    subject_locks: KeyedLock<Subject>,
}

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
            recent: Mutex::default(),
            member_locks: KeyedLock::default(),
            game_locks: KeyedLock::default(),
            tournament_locks: KeyedLock::default(),
            rematch_locks: KeyedLock::default(),
            subject_locks: KeyedLock::default(),
        }
    }
}
