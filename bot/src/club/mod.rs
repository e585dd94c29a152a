//! What members do. Each action is decided in one write transaction, a [`Change`], which also
//! stores the announcements that it owes. Nothing here knows of Discord's API.

mod admin;
mod alarms;
mod challenges;
mod change;
mod choosing;
mod clock;
mod computer;
mod endings;
mod error;
mod fair_play;
mod imports;
mod ladder;
mod moves;
mod outbox;
mod pairing;
mod plans;
mod preferences;
mod presence;
mod privacy;
mod puzzles;
mod recompute;
mod replay;
mod review;
mod seasons;
mod standings;
mod takebacks;
mod tournaments;
mod upkeep;
mod vacation;

use std::time::Duration;

use tokio::sync::{Notify, watch};

pub use admin::SettingsChange;
pub use challenges::{Offer, Offered};
pub use choosing::Purpose;
pub use clock::Clock;
pub use error::{Error, Result};
pub(crate) use error::{refusal, refuse};
pub use ladder::{Leaderboard, Profile};
pub use moves::{Moved, Seen};
pub use preferences::PreferenceChange;
pub use puzzles::{PuzzleView, Verdict, daily_puzzle};
pub use replay::Replay;
pub use standings::{Division, Outcome, Row};
pub use tournaments::Event;
pub use upkeep::KEPT_AFTER_REMOVAL;

use crate::{
    lanes::Lanes,
    model::{
        ChannelId, Game, GameId, GameNumber, InteractionId, Language, Member, MemberId, Server,
        ServerId, Time, UserId,
    },
    search::Pool,
    store::{Db, Store},
};
use change::Change;
use outbox::Settling;
use presence::Presence;

pub struct Club {
    store: Store,
    clock: Clock,
    presence: Presence,
    search: Pool,
    settling: Settling,
    /// Tells the job runner that something is due.
    due: Notify,
    /// Ticks with each commit.
    changed: watch::Sender<()>,
    reviews: Lanes<(ServerId, GameNumber)>,
    reviewers: Lanes<UserId>,
}

/// Who is asking, and where, as the interaction says.
#[derive(Clone, Debug)]
pub struct Actor {
    pub interaction: InteractionId,
    pub server: ServerId,
    pub server_language: Language,
    pub user: UserId,
    pub name: String,
    pub language: Language,
    pub channel: ChannelId,
    pub is_organiser: bool,
    /// Whether the bot could post in `channel` by itself.
    pub channel_is_open: bool,
    pub channel_holds_threads: bool,
    /// Whether the answer can be a new public message, and so an announcement.
    pub can_announce: bool,
}

/// An [`Actor`] with what is stored of them and their server, or the defaults if nothing is.
#[derive(Clone, Debug)]
pub struct Visit {
    pub actor: Actor,
    pub server: Server,
    pub me: Member,
    is_server_current: bool,
    is_member_current: bool,
}

impl Club {
    pub fn new(store: Store, clock: Clock) -> anyhow::Result<Self> {
        Ok(Self {
            store,
            clock,
            presence: Presence::default(),
            search: Pool::start()?,
            settling: Settling::default(),
            due: Notify::new(),
            changed: watch::Sender::default(),
            reviews: Lanes::default(),
            reviewers: Lanes::default(),
        })
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// For looking things up. All writing goes through the club's own methods.
    pub async fn read(&self) -> Result<Db> {
        Ok(self.store.read().await?)
    }

    pub async fn visit(&self, actor: Actor) -> Result<Visit> {
        let (stored, me) = self.read().await?.server_and_member(actor.server, actor.user).await?;
        let is_server_current =
            stored.as_ref().is_some_and(|server| server.reported_language == actor.server_language);
        let settings = stored.unwrap_or_default().settings;
        let server =
            Server { id: actor.server, reported_language: actor.server_language, settings };
        let me = me.unwrap_or_else(|| guest(actor.user));
        let is_member_current = actor.is_stored_as(&me);
        let me = Member { name: actor.name.clone(), language: actor.language, ..me };
        Ok(Visit { actor, server, me, is_server_current, is_member_current })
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

/// A user of whom nothing is stored.
pub fn guest(user: UserId) -> Member {
    Member { id: MemberId::GUEST, user: Some(user), ..Member::default() }
}

impl Actor {
    fn is_stored_as(&self, member: &Member) -> bool {
        member.id != MemberId::GUEST && member.name == self.name && member.language == self.language
    }
}

impl Visit {
    pub fn require_organiser(&self) -> Result<()> {
        if self.actor.is_organiser { Ok(()) } else { Err(refusal!("organisers-only")) }
    }

    /// Where public announcements go: the game channel if there is one, else here.
    fn notice_board(&self) -> ChannelId {
        self.server.settings.channel.unwrap_or(self.actor.channel)
    }
}
