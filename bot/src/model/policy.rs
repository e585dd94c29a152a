//! How each kind of job is scheduled.

use super::{Bulletin, Event, GameId, News, Post, ServerId, Task, Work};

pub struct Policy {
    /// Jobs in one queue run one at a time, in order. A job without one waits for nothing.
    pub queue: Option<String>,
    pub priority: Priority,
    /// Whether the job makes everything waiting in its queue needless.
    pub replaces_queue: bool,
    pub retry: Retry,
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

    fn after(self, queue: String) -> Self {
        Self { queue: Some(queue), ..self }
    }

    fn replacing(self, queue: String) -> Self {
        Self { replaces_queue: true, ..self.after(queue) }
    }

    fn retried(self, retry: Retry) -> Self {
        Self { retry, ..self }
    }

    pub fn game_queue(game: GameId) -> String {
        format!("game {game}")
    }

    pub fn ratings_queue(server: ServerId) -> String {
        format!("ratings {server}")
    }
}

impl Task {
    pub fn policy(&self, server: ServerId) -> Policy {
        use Task::{Post as P, Work as W};
        let turn = Policy::new(Priority::Turn);
        let bulk = Policy::new(Priority::Bulk);
        let tidying = Policy::new(Priority::Tidying);
        let work = Policy::new(Priority::Work).retried(Retry::UntilDone);
        match self {
            P(Post::Board { game, news, pings }) => {
                let is_one_of_many = pings.is_empty() && matches!(news, News::Start | News::End);
                let policy = if is_one_of_many { bulk } else { turn };
                policy.replacing(Policy::game_queue(*game)).retried(Retry::ForTurnIn(*game))
            }
            P(Post::Notice { game, .. }) => turn.after(Policy::game_queue(*game)),
            P(Post::Challenge { .. } | Post::Ping { .. }) => turn,
            P(Post::Remind { member, .. }) => turn.replacing(format!("remind {member}")),
            P(Post::Waiting { .. }) => turn,
            P(Post::Pair) => bulk.replacing(format!("pair {server}")).retried(Retry::UntilDone),
            P(Post::CheckMember { member }) => tidying.replacing(format!("check {member}")),
            P(Post::Seat { .. }) => bulk,
            P(Post::Result { game }) => bulk.replacing(format!("result {game}")),
            P(Post::Tournament { tournament, bulletin }) => {
                let is_awaited = matches!(bulletin, Bulletin::SignUp | Bulletin::Started { .. });
                if is_awaited { turn } else { bulk }.after(format!("tournament {tournament}"))
            }
            // These must not be drawn from ratings that are about to be replaced.
            P(Post::Podium { .. } | Post::Ruling(_)) => bulk.after(Policy::ratings_queue(server)),
            // A season that follows another is announced after that one's podium.
            P(Post::SeasonOpened { .. }) => turn.after(Policy::ratings_queue(server)),
            P(Post::Digest(_)) => bulk.after(Policy::ratings_queue(server)),
            P(Post::League { league, .. }) => turn.after(format!("league {league}")),
            P(Post::Table { table, .. } | Post::Pin(table)) => {
                bulk.after(format!("table {table:?}"))
            }
            P(Post::ChampionRoles) => tidying.replacing(format!("roles {server}")),
            P(Post::DailyPuzzle { .. }) => bulk.replacing(format!("puzzle {server}")),
            P(Post::Redraw(subject)) => tidying.replacing(format!("redraw {subject:?}")),
            P(Post::ChallengeClosed { .. } | Post::RenameThread { .. }) => tidying,
            W(Work::Think { game, .. }) => work.replacing(format!("think {game}")),
            W(Work::Keep(appointment)) => work.replacing(format!("keep {appointment:?}")),
            W(Work::Award(Event::Tournament(_))) => work,
            W(Work::Recompute { .. } | Work::Award(Event::Season(_))) => {
                work.after(Policy::ratings_queue(server))
            }
            W(Work::EndVacation { member }) => work.replacing(format!("vacation {member}")),
            W(Work::Scrub) => work.replacing("scrub".into()),
            W(Work::Purge) => work.replacing(format!("purge {server}")),
        }
    }
}
