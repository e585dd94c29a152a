//! Everything that knows of Discord: commands, controls, messages and their delivery.

mod api;
mod card;
mod commands;
mod control;
pub mod delivery;
mod dispatch;
mod features;
mod flood;
pub mod gateway;
mod options;
mod request;
mod responder;
pub mod setup;

use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

pub use api::{Api, ApiError};
use card::Painter;
pub use dispatch::survive;
use flood::Flood;

use crate::{
    club::Club,
    lanes::Lanes,
    model::{GameId, UserId},
};

/// What handlers and deliveries share.
pub struct Bot {
    pub club: Arc<Club>,
    pub api: Api,
    /// The interactions being handled. Closing it turns new ones away.
    pub handlers: TaskTracker,
    privacy_policy: Option<String>,
    painter: Painter,
    flood: Mutex<Flood>,
    recent: Mutex<dispatch::Recent>,
    turns: Lanes<UserId>,
    /// Whoever is posting for a game holds its lane, which keeps its messages in order.
    lanes: Lanes<GameId>,
}

impl Bot {
    pub fn new(club: Arc<Club>, api: Api, privacy_policy: Option<String>) -> Self {
        Self {
            club,
            api,
            handlers: TaskTracker::new(),
            privacy_policy,
            painter: Painter::default(),
            flood: Mutex::default(),
            recent: Mutex::default(),
            turns: Lanes::default(),
            lanes: Lanes::default(),
        }
    }
}
