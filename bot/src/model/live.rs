//! Public messages that are kept true as what they show changes.

use serde::{Deserialize, Serialize};

use super::{
    ChallengeId, ChannelId, Game, GameId, LeagueId, Line, LiveLadder, MemberId, MessageId, News,
    Notice, SeasonId, TournamentId, Trouble,
};
use crate::model::WaitId;

/// Where a message is. It is stored as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, sqlx::FromRow)]
#[serde(from = "(ChannelId, MessageId)", into = "(ChannelId, MessageId)")]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

impl From<(ChannelId, MessageId)> for Posted {
    fn from((channel, message): (ChannelId, MessageId)) -> Self {
        Self { channel, message }
    }
}

impl From<Posted> for (ChannelId, MessageId) {
    fn from(posted: Posted) -> Self {
        (posted.channel, posted.message)
    }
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
    /// Its newest board, and any notice that still holds.
    Game(GameId),
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct LiveMessage {
    #[sqlx(json)]
    pub subject: Subject,
    #[sqlx(flatten)]
    pub posted: Posted,
    /// Stands for what it now says, if that is known.
    pub fingerprint: Option<i64>,
    #[sqlx(json(nullable))]
    pub moment: Option<Moment>,
}

/// What a message told of a game, which it goes on telling once the game has moved on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Moment {
    pub revision: u32,
    /// The moves so far, which a takeback may since have undone.
    pub moves: Line,
    pub told: Told,
    /// The player to whom it was a direct message.
    pub reader: Option<MemberId>,
    /// Those that it was the one to name.
    pub troubles: Vec<Trouble>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Told {
    Board { news: News, pings: Vec<MemberId> },
    Notice(Notice),
}

impl Moment {
    pub fn of(game: &Game, told: Told) -> Self {
        Self {
            revision: game.revision,
            moves: game.moves.clone(),
            told,
            reader: None,
            troubles: Vec::new(),
        }
    }

    pub fn is_replaced_by(&self, later: &Self) -> bool {
        self.reader == later.reader
            && match (&self.told, &later.told) {
                (Told::Board { .. }, Told::Board { .. }) => true,
                (Told::Notice(notice), Told::Notice(other)) => notice == other,
                _ => false,
            }
    }
}
