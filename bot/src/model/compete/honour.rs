//! Medals, and the roles that go with a title.

use attangle_rules::Variant;
use serde::{Deserialize, Serialize};

use crate::model::{LeagueId, Member, RoleId, SeasonId, Time, TournamentId, text::Notation};

/// Something that gives medals. A league's edition is a tournament.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Tournament(TournamentId),
    Season(SeasonId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(rename_all = "snake_case")]
pub enum EventKind {
    League,
    Tournament,
    Season,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Honour {
    #[sqlx(flatten)]
    pub member: Member,
    pub kind: EventKind,
    /// The event's. It is an organiser's own text: escape it.
    #[sqlx(rename = "event_name")]
    pub name: String,
    #[sqlx(try_from = "Notation")]
    pub variant: Variant,
    /// From 0.
    pub division: u32,
    /// 0 for gold, 1 for silver and 2 for bronze.
    #[sqlx(try_from = "u32")]
    pub medal: usize,
    pub at: Time,
}

/// A member's honours, counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MedalCount {
    pub titles: u32,
    /// Gold in a lower division, then silver and bronze in any.
    pub medals: [u32; 3],
}

/// A role that the winners of the latest event of a kind hold.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct ChampionRole {
    pub role: RoleId,
    pub kind: EventKind,
    pub league: Option<LeagueId>,
}

impl Honour {
    /// Gold in the top division.
    pub fn is_title(&self) -> bool {
        self.medal == 0 && self.division == 0
    }
}
