//! Work that is owed. It is stored with the change that caused it, and may be run twice.

use serde::{Deserialize, Serialize};

use super::{
    ChallengeId, ChannelId, GameId, JobId, Line, MemberId, Poster, SeasonId, ServerId, Time,
    TournamentId,
};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Job {
    pub id: JobId,
    pub server: ServerId,
    #[sqlx(json)]
    pub task: Task,
    /// How many times it has failed.
    pub attempts: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Challenge {
        challenge: ChallengeId,
        ping: bool,
        asked_in: ChannelId,
    },
    /// Rewrites the message of a challenge that is over, with the game that it became, if any.
    ChallengeClosed {
        poster: Poster,
        game: Option<GameId>,
    },
    /// The game's present board, where it is played.
    Board {
        game: GameId,
        news: News,
        pings: Vec<MemberId>,
    },
    /// A word beside the board, which the next board makes needless.
    Notice {
        game: GameId,
        notice: Notice,
        pings: Vec<MemberId>,
    },
    /// A result, in the channel that had the challenge.
    Result {
        game: GameId,
    },
    /// A ping that waited for quiet hours to end, or goes by direct message.
    Ping {
        member: MemberId,
        about: About,
    },
    /// A reminder of all the member's waiting games, posted where `game` is played.
    Remind {
        member: MemberId,
        game: GameId,
        last: bool,
    },
    Tournament {
        tournament: TournamentId,
        bulletin: Bulletin,
    },
    SeasonOpened {
        season: SeasonId,
    },
    Podium {
        season: SeasonId,
    },
    DailyPuzzle {
        day: i64,
    },
    /// The computer's move.
    Think {
        game: GameId,
        asked_at: Time,
    },
    /// Rebuilds the ladders that this game's changed result is in.
    Recompute {
        game: GameId,
    },
    /// Deletes a server that removed the bot.
    Purge,
}

/// What has just happened on a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Start,
    /// The last `count` moves, of which all but the first were `planned` if so marked.
    Moves {
        count: usize,
        planned: bool,
    },
    TakenBack(Line),
    /// The game ended without a move.
    End,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    TakebackAsked,
    Overdue,
    TimeGiven,
    /// The player to move has gone on vacation.
    Away,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum About {
    Challenge(ChallengeId),
    /// The ping lapses if the game has moved on from `revision`.
    Game {
        game: GameId,
        revision: u32,
    },
    Tournament(TournamentId),
}

/// A message about a tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bulletin {
    /// Posts the sign-up or, once it is there, rewrites it.
    SignUp,
    Started {
        division: u32,
        pings: Vec<MemberId>,
    },
    Result(GameId),
    Withdrawn(MemberId),
    Final {
        division: u32,
    },
    Cancelled,
}

impl Task {
    /// Jobs in one lane run one at a time, in order. A job without a lane waits for nothing.
    pub fn lane(&self, server: ServerId) -> Option<String> {
        match self {
            Self::Board { game, .. } | Self::Notice { game, .. } => Some(Self::board_lane(*game)),
            Self::Result { game } => Some(format!("result {game}")),
            Self::Think { game, .. } => Some(format!("think {game}")),
            Self::Remind { member, .. } => Some(format!("remind {member}")),
            Self::Tournament { tournament, .. } => Some(format!("tournament {tournament}")),
            // A podium must not be drawn from ratings that are about to be replaced.
            Self::Recompute { .. } | Self::Podium { .. } => Some(format!("ratings {server}")),
            Self::DailyPuzzle { .. } => Some(format!("puzzle {server}")),
            Self::Purge => Some(format!("purge {server}")),
            Self::Challenge { .. }
            | Self::ChallengeClosed { .. }
            | Self::Ping { .. }
            | Self::SeasonOpened { .. } => None,
        }
    }

    pub fn board_lane(game: GameId) -> String {
        format!("game {game}")
    }

    /// Whether this makes everything waiting in its lane needless.
    pub fn supersedes_lane(&self) -> bool {
        matches!(
            self,
            Self::Board { .. }
                | Self::Result { .. }
                | Self::Think { .. }
                | Self::Remind { .. }
                | Self::DailyPuzzle { .. }
        )
    }
}
