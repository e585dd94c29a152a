//! A league: tournaments that follow each other, with promotion and relegation between them.

use serde::{Deserialize, Serialize};

use crate::model::{
    ChannelId, ClubId, Format, LeagueId, Member, MemberId, Opening, Span, Time, TimeControl,
    TournamentId,
};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct League {
    pub id: LeagueId,
    pub club: ClubId,
    /// The organiser's own text: escape it.
    pub name: String,
    #[sqlx(json)]
    pub terms: LeagueTerms,
    /// Where it was created.
    pub channel: ChannelId,
    pub phase: LeaguePhase,
    /// How many editions have begun.
    pub editions: u32,
    pub latest: Option<TournamentId>,
    /// When the latest edition's time is up, if it is still being played.
    pub playing_until: Option<Time>,
    /// The last edition whose end has been told.
    pub concluded: u32,
    /// When to try to begin the next edition.
    pub next_at: Option<Time>,
    /// Set while there are too few players.
    pub waiting_since: Option<Time>,
}

/// What the next edition will be played on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LeagueTerms {
    pub format: Format,
    /// As the organiser chose it, even while the variant has no use for it.
    pub opening: Opening,
    pub promote: usize,
    pub rest_days: u32,
    /// How long an edition may last. `None` follows the clock.
    pub days: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "snake_case")]
pub enum LeaguePhase {
    SignUp,
    Active,
    /// In these two, an edition that has begun is played out.
    Paused,
    Ended,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct LeaguePlayer {
    #[sqlx(flatten)]
    pub member: Member,
    /// As the latest edition began, from 0. `None` for a newcomer.
    pub division: Option<u32>,
    /// The division that an organiser chose for the next edition.
    pub placed: Option<u32>,
    /// The number of an edition.
    pub sits_out: Option<u32>,
    /// Games as White, less games as Black.
    pub whites: i32,
    pub has_left: bool,
}

/// What makes a tournament an edition of a league.
#[derive(Clone, Copy, Debug)]
pub struct Edition {
    pub league: LeagueId,
    /// From 1.
    pub number: u32,
    pub promote: usize,
    pub ends_at: Time,
}

/// A message about a league, rather than about one of its editions.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeagueNews {
    /// Posts the sign-up, unless it is there.
    SignUp,
    Waiting,
    /// These have left the server.
    Dropped(Vec<MemberId>),
}

impl League {
    pub const FEWEST_PLAYERS: usize = 2;

    pub fn is_playing(&self) -> bool {
        self.playing_until.is_some()
    }

    pub fn next_edition(&self) -> u32 {
        self.editions + 1
    }
}

impl LeagueTerms {
    pub const DEFAULT_PROMOTE: usize = 2;
    pub const DEFAULT_REST_DAYS: u32 = 3;

    /// With the standard clock and the usual rest, that is an edition a month.
    pub fn length(&self) -> Span {
        let usual = match self.format.terms.time_control {
            TimeControl::Fast => 14,
            TimeControl::Slow => 56,
            _ => 28,
        };
        Span::days(self.days.unwrap_or(usual).into())
    }

    pub fn rest(&self) -> Span {
        Span::days(self.rest_days.into())
    }
}

impl LeaguePlayer {
    pub fn sits_out_next(&self, league: &League) -> bool {
        self.sits_out == Some(league.next_edition())
    }

    pub fn plays_next(&self, league: &League) -> bool {
        !self.sits_out_next(league) && !self.has_left
    }
}
