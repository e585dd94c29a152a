//! Everything that knows of Discord: commands, controls, messages and their delivery.

mod api;
pub mod delivery;
mod features;
pub mod gateway;
mod interaction;
mod message;
pub mod setup;

use std::{collections::HashSet, sync::Arc};

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use crate::{
    club::Club,
    keyed_lock::KeyedLock,
    model::{GameId, GameNumber, ServerId, Subject, TournamentId, UserId},
};
use interaction::{dispatch::Recent, flood::Flood};
use message::Painter;

pub use api::{Api, ApiError, Availability, Bucket};
pub use interaction::dispatch::survive;

/// What handlers and deliveries share.
pub struct Bot {
    pub club: Arc<Club>,
    pub api: Api,
    /// The interactions being handled. Closing it turns new ones away.
    pub handlers: TaskTracker,
    invite_link: String,
    privacy_policy: Option<String>,
    /// The servers that have the bot user, as the gateway has told.
    joined: Mutex<HashSet<ServerId>>,
    stand_ins: delivery::StandIns,
    painter: Painter,
    flood: Mutex<Flood>,
    recent: Mutex<Recent>,
    member_locks: KeyedLock<UserId>,
    /// Whoever is posting for a game holds its lock, which keeps its messages in order.
    game_locks: KeyedLock<GameId>,
    /// Whoever is opening an event's thread holds its lock.
    tournament_locks: KeyedLock<TournamentId>,
    /// Held while a game's rematch is decided on, as both players may ask at once.
    rematch_locks: KeyedLock<(ServerId, GameNumber)>,
    /// Whoever is editing a subject's live messages holds its lock.
    subject_locks: KeyedLock<Subject>,
}

impl Bot {
    pub fn new(
        club: Arc<Club>,
        api: Api,
        invite_link: String,
        privacy_policy: Option<String>,
    ) -> Self {
        Self {
            club,
            api,
            handlers: TaskTracker::new(),
            invite_link,
            privacy_policy,
            joined: Mutex::default(),
            stand_ins: delivery::StandIns::default(),
            painter: Painter::default(),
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
