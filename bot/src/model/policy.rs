//! How each kind of job is scheduled.

use serde::Serialize;

use super::{About, ClubId, Event, GameId, News, Task, TournamentNews};
use crate::model::{LeagueId, MemberId, Subject, TournamentId};

pub struct Policy {
    /// Jobs in one queue run one at a time, in order. A job without one waits for nothing.
    pub queue: Option<Queue>,
    pub priority: Priority,
    /// Whether the job makes everything waiting in its queue needless.
    pub replaces_queue: bool,
    pub retry: Retry,
}

/// Stored as JSON.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Queue {
    Game(GameId),
    Result(GameId),
    Think(GameId),
    Remind(MemberId),
    RemindOf(GameId),
    Check(MemberId),
    Vacation(MemberId),
    Tournament(TournamentId),
    League(LeagueId),
    Table(Subject),
    Redraw(Subject),
    Pair(ClubId),
    Ratings(ClubId),
    Roles(ClubId),
    Puzzle(ClubId),
    Purge(ClubId),
    Scrub,
}

/// Most urgent first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, serde::Serialize)]
#[repr(u8)]
#[serde(into = "u8")]
pub enum Priority {
    /// Someone is waiting to hear it.
    Turn = 0,
    /// One of many that were owed at once.
    Bulk = 1,
    /// Corrects what was posted earlier.
    Tidying = 2,
    /// Waits for the engine or the database rather than for Discord.
    Work = 3,
}

impl From<Priority> for u8 {
    fn from(priority: Priority) -> Self {
        priority as Self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Retry {
    UntilDone,
    /// Until Discord refuses it for good, or it has often failed through our own fault.
    WhileHopeful,
    /// The same, after which the game's turn counts as unannounced.
    ForTurnIn(GameId),
}

impl Policy {
    fn new(priority: Priority) -> Self {
        Self { queue: None, priority, replaces_queue: false, retry: Retry::WhileHopeful }
    }

    fn after(self, queue: Queue) -> Self {
        Self { queue: Some(queue), ..self }
    }

    fn replacing(self, queue: Queue) -> Self {
        Self { replaces_queue: true, ..self.after(queue) }
    }

    fn retried(self, retry: Retry) -> Self {
        Self { retry, ..self }
    }
}

impl Task {
    pub fn policy(&self, club: ClubId) -> Policy {
        use Task::*;
        let turn = Policy::new(Priority::Turn);
        let bulk = Policy::new(Priority::Bulk);
        let tidying = Policy::new(Priority::Tidying);
        let work = Policy::new(Priority::Work).retried(Retry::UntilDone);
        match self {
            Board { game, news, pings } => {
                let is_one_of_many = pings.is_empty() && matches!(news, News::Start | News::End);
                let policy = if is_one_of_many { bulk } else { turn };
                policy.replacing(Queue::Game(*game)).retried(Retry::ForTurnIn(*game))
            }
            Notice { game, .. } => turn.after(Queue::Game(*game)),
            // An arena's channel is busy, and its boards come first.
            ArenaNudge { game, .. } => bulk.after(Queue::Game(*game)),
            Ping { about: About::ArenaWait { .. } | About::ArenaPaused(_), .. } => bulk,
            Challenge { .. } | Ping { .. } | Waiting { .. } => turn,
            Remind { game, is_apart: true, .. } => turn.replacing(Queue::RemindOf(*game)),
            Remind { member, .. } => turn.replacing(Queue::Remind(*member)),
            Pair => bulk.replacing(Queue::Pair(club)).retried(Retry::UntilDone),
            CheckMember { member } => tidying.replacing(Queue::Check(*member)),
            Seat { .. } | GameLost { .. } | Greet { .. } => bulk,
            Result { game } => bulk.replacing(Queue::Result(*game)),
            Tournament { tournament, news } => {
                let is_awaited =
                    matches!(news, TournamentNews::SignUp | TournamentNews::Started { .. });
                if is_awaited { turn } else { bulk }.after(Queue::Tournament(*tournament))
            }
            // These must not be drawn from ratings that are about to be replaced.
            Podium { .. } | Ruling(_) | Digest(_) => bulk.after(Queue::Ratings(club)),
            // A season that follows another is announced after that one's podium.
            SeasonOpened { .. } => turn.after(Queue::Ratings(club)),
            League { league, .. } => turn.after(Queue::League(*league)),
            Table { table, .. } | Pin(table) => bulk.after(Queue::Table(*table)),
            ChampionRoles => tidying.replacing(Queue::Roles(club)),
            DailyPuzzle { .. } => bulk.replacing(Queue::Puzzle(club)),
            Redraw(subject) => tidying.replacing(Queue::Redraw(*subject)),
            RenameThread { .. } => tidying,
            Think { game } => work.replacing(Queue::Think(*game)),
            Award(Event::Tournament(_)) => work,
            Recompute { .. } | Award(Event::Season(_)) => work.after(Queue::Ratings(club)),
            EndVacation { member } => work.replacing(Queue::Vacation(*member)),
            Scrub => work.replacing(Queue::Scrub),
            Purge => work.replacing(Queue::Purge(club)),
        }
    }
}
