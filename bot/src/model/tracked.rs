//! Public messages that are kept true as what they show changes.

use attangle_rules::Variant;
use serde::{Deserialize, Serialize};

use super::{
    ChallengeId, ChannelId, DeliveryProblem, Game, GameId, LeagueId, Line, LiveLadder, MemberId,
    MessageId, News, Notice, SeasonId, TournamentId, text,
};
use crate::model::{Audience, ClubId, WaitId};

/// Where a message is.
#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

/// What a live message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Challenge(ChallengeId),
    SignUp(TournamentId),
    Wait(WaitId),
    /// Its standing sign-up.
    League(LeagueId),
    LeagueTable(LeagueId),
    Leaderboard(LiveLadder),
    /// Its announcement, which says when it ends.
    Season(SeasonId),
    Welcome(ClubId),
    /// A day's puzzle, which counts its solvers.
    Puzzle(ClubId, i64, #[serde(with = "text")] Variant),
    /// Its newest board, and any notice that still holds.
    Game(GameId),
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct TrackedMessage {
    #[sqlx(json)]
    pub subject: Subject,
    #[sqlx(flatten)]
    pub posted: Posted,
    /// Stands for what it now says, if that is known.
    pub fingerprint: Option<i64>,
    #[sqlx(json(nullable))]
    pub snapshot: Option<Snapshot>,
}

impl TrackedMessage {
    pub fn is_notice(&self) -> bool {
        matches!(self.snapshot, Some(Snapshot { shown: Shown::Notice(_), .. }))
    }
}

/// What a message told of a game, which it goes on telling once the game has moved on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub revision: u32,
    /// The moves so far, which a takeback may since have undone.
    pub moves: Line,
    pub shown: Shown,
    /// The player to whom it was a direct message.
    pub reader: Option<MemberId>,
    /// Those that it was the one to name.
    pub problems: Vec<DeliveryProblem>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shown {
    Board { news: News, pings: Vec<MemberId> },
    Notice(Notice),
}

impl Snapshot {
    pub fn of(game: &Game, audience: Audience<'_>, shown: Shown) -> Self {
        Self {
            revision: game.revision,
            moves: game.moves.clone(),
            shown,
            reader: audience.reader(),
            problems: Vec::new(),
        }
    }

    pub fn is_replaced_by(&self, later: &Self) -> bool {
        self.reader == later.reader
            && match (&self.shown, &later.shown) {
                (Shown::Board { .. }, Shown::Board { .. }) => true,
                (Shown::Notice(notice), Shown::Notice(other)) => notice == other,
                _ => false,
            }
    }
}
