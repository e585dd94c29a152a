use serde::{Deserialize, Serialize};

use super::{
    Arena, ClubId, Edition, GameId, Member, MemberId, Place, Span, Terms, Time, TournamentId,
};

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub club: ClubId,
    /// The organiser's own text: escape it.
    pub name: String,
    pub format: Format,
    pub place: Place,
    pub phase: Phase,
    pub created_at: Time,
    /// Why an organiser cancelled it, if they said. Their own text: escape it.
    pub reason: Option<String>,
    /// Whether it was cancelled because nobody started it, or too few came for its date.
    pub has_lapsed: bool,
    pub schedule: Schedule,
    pub edition: Option<Edition>,
    pub arena: Option<Arena>,
}

/// When a sign-up may become a tournament.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// `None` waits for an organiser.
    pub starts_at: Option<Time>,
    /// The fewest entrants.
    pub minimum: usize,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { starts_at: None, minimum: 2 }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Format {
    pub terms: Terms,
    /// Whether each pair plays twice, once with each colour.
    pub double: bool,
    pub division_size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "snake_case")]
pub enum Phase {
    SignUp,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Entrant {
    #[sqlx(flatten)]
    pub member: Member,
    /// From 0, strongest first. Everyone is in division 0 until the start.
    pub division: u32,
    pub withdrawn: bool,
    /// In an arena, since when they have wanted their next game. `None` while they want none.
    pub ready_at: Option<Time>,
}

impl Tournament {
    pub const MAX_ENTRANTS: usize = 128;
    /// A crosstable of more can't be read on a phone.
    pub const MAX_DIVISION: usize = 16;
    pub const DEFAULT_DIVISION: usize = 8;
    /// A tournament without a date that nobody starts is cancelled after this long.
    pub const SIGN_UP_LIFETIME: Span = Span::days(30);

    /// A round-robin's sign-up without a date. The store gives it its id.
    pub fn new(club: ClubId, name: String, format: Format, place: Place, now: Time) -> Self {
        Self {
            id: TournamentId::default(),
            club,
            name,
            format,
            place,
            phase: Phase::SignUp,
            created_at: now,
            reason: None,
            has_lapsed: false,
            schedule: Schedule::default(),
            edition: None,
            arena: None,
        }
    }

    /// When an edition's or an arena's time is up.
    pub fn ends_at(&self) -> Option<Time> {
        self.edition.map(|edition| edition.ends_at).or(self.arena.and_then(|arena| arena.ends_at))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Cancelled)
    }
}

/// A message about a tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentNews {
    /// Posts the sign-up, unless it is there. An arena's is posted afresh.
    SignUp,
    /// That an arena is about to start, or has.
    Reminder {
        pings: Vec<MemberId>,
    },
    Started {
        division: u32,
        pings: Vec<MemberId>,
    },
    Result(GameId),
    Withdrawn(MemberId),
    Final {
        division: u32,
    },
    /// An edition's final table, which tells each player what is next.
    Concluded {
        division: u32,
        pings: Vec<MemberId>,
    },
    /// The medals, in the main channel: all of them, or one division's after a ruling.
    Winners {
        corrected: Option<u32>,
    },
    /// A lifted ruling has left a finished event with a game to play.
    Reopened,
    /// A cancellation that pings nobody.
    Cancelled,
    CalledOff {
        pings: Vec<MemberId>,
    },
}
