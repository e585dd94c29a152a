//! Stored jobs. It is stored with the change that caused it, and may be run twice.

use serde::{Deserialize, Serialize};

use super::{
    ChallengeId, ChannelId, ClubId, Event, GameId, GameNumber, JobId, LeagueId, LeagueNews, Line,
    MemberId, SeasonId, Subject, Time, TournamentId, TournamentNews, Week,
};
use crate::model::WaitId;

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Job {
    pub id: JobId,
    pub club: ClubId,
    #[sqlx(json)]
    pub task: Task,
    /// How many times it has failed.
    pub attempts: u32,
    /// Random, so that Discord can tell a retry from a new message even after a restore.
    pub nonce: String,
    pub queue: Option<String>,
}

impl Job {
    /// No two jobs with one key run at once, though one has replaced the other.
    pub fn key(&self) -> String {
        self.queue.clone().unwrap_or_else(|| self.id.to_string())
    }
}

/// What is to be told or done. A message's words are made from the state at delivery.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Brings the subject's live messages up to date.
    Redraw(Subject),
    Challenge {
        challenge: ChallengeId,
        ping: bool,
        asked_in: ChannelId,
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
    /// As [`Notice::Nudge`], but it lets the arena's new boards go first.
    ArenaNudge {
        game: GameId,
        player: MemberId,
    },
    /// Makes the players members of the game's thread.
    Seat {
        game: GameId,
        /// The one whose quiet hours this has waited for.
        only: Option<MemberId>,
    },
    /// Takes an erased member's name off the game's thread.
    RenameThread {
        game: GameId,
    },
    /// Tells a game's thread that the backup which was restored lacks it.
    GameLost {
        number: GameNumber,
        thread: ChannelId,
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
    /// A reminder of the member's waiting games that share one with `game`, posted where that is played.
    Remind {
        member: MemberId,
        game: GameId,
        last: bool,
        /// The game is private or in a chat, so the member's other reminders don't stand for it.
        #[serde(default)]
        is_apart: bool,
    },
    Tournament {
        tournament: TournamentId,
        news: TournamentNews,
    },
    SeasonOpened {
        season: SeasonId,
    },
    Podium {
        season: SeasonId,
    },
    /// What a ruling did to the ratings, once they have been rebuilt.
    Ruling(super::RulingEffect),
    DailyPuzzle {
        day: i64,
    },
    League {
        league: LeagueId,
        news: LeagueNews,
    },
    /// Posts a table that is kept up to date.
    Table {
        table: Subject,
        channel: ChannelId,
    },
    /// Pins the table's newest message, and deletes those before it.
    Pin(Subject),
    /// Gives champions their roles, and takes them from those who no longer are.
    ChampionRoles,
    Digest(Week),
    /// One line for a server that has added the bot, in the first of these that takes it.
    Greet {
        channels: Vec<ChannelId>,
    },
    /// That a member is waiting for a game.
    Waiting {
        wait: WaitId,
    },
    /// Starts games for those who wait, if Discord says that they are still there.
    Pair,
    /// Asks Discord whether the member has left the server.
    CheckMember {
        member: MemberId,
    },
    /// The computer's move.
    Think {
        game: GameId,
    },
    /// Rebuilds the ladders that this game's changed result is in.
    Recompute {
        game: GameId,
    },
    /// Writes the event's honours afresh.
    Award(Event),
    /// Takes a vacation that has run its course off the member's boards.
    EndVacation {
        member: MemberId,
    },
    /// Deletes a server that removed the bot.
    Purge,
    /// Leaves no trace of what was erased in the database's files.
    Scrub,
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
    /// An outage has broken off a live game.
    Adjourned,
    /// A backup has put the game back to here.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// A live player has yet to move. It is deleted when they do.
    Nudge,
    TakebackAsked,
    TakebackDeclined,
    Overdue,
    TimeGiven,
    /// The player to move has gone on vacation.
    Away,
    /// By this player, in a game that is over.
    RematchOffered(MemberId),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum About {
    Challenge(ChallengeId),
    /// The member's own challenge was declined, or has expired.
    Unanswered(ChallengeId),
    /// The ping lapses if the game has moved on from `revision`.
    Game {
        game: GameId,
        revision: u32,
    },
    Tournament(TournamentId),
    /// Nobody came while the member waited, in this channel.
    WaitOver(ChannelId),
    /// The member's games are no longer kept going.
    KeepPaused(WaitId),
    /// The member has no opponent. It lapses unless they have been waiting ever `since`.
    ArenaWait {
        tournament: TournamentId,
        since: Time,
    },
    /// The member missed a game.
    ArenaPaused(TournamentId),
}

impl News {
    /// Whether a live game gets a new message, which pings, in place of an edit.
    pub fn needs_new_message(&self) -> bool {
        matches!(self, Self::Start | Self::Adjourned | Self::Restored)
    }
}
