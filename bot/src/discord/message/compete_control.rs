//! The controls of ratings, events and rulings. What [`Control`] says of renaming holds here too.

use attangle_rules::{Colour, Variant};
use serde::{Deserialize, Serialize};

use super::control::{Control, colour};
use crate::{
    club::Seen,
    model::{LeagueId, Period, SeasonId, Time, TournamentId, UserId, text},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CompeteControl {
    Leaderboard(Page),
    ShareLeaderboard(Page),
    Profile(UserId, #[serde(with = "text")] Variant),
    Join(TournamentId),
    Leave(TournamentId),
    Withdraw(TournamentId),
    Start(TournamentId),
    AskCallOff(TournamentId),
    CallOff(TournamentId),
    Standings(TournamentId, Option<u32>),
    /// A ruling's reason is in the message, as is a cancellation's.
    Award(Seen, #[serde(with = "colour")] Colour),
    Void(Seen),
    Lift(Seen),
    /// With the page.
    Entrants(TournamentId, usize),
    StartAt(TournamentId, Time),
    ShareStandings(TournamentId, u32),
    EndSeasonAt(SeasonId, Time, Option<Period>),
    /// The member's division in the latest edition.
    League(LeagueId),
    JoinLeague(LeagueId),
    /// With the edition's number.
    SitOut(LeagueId, u32),
    AskLeaveLeague(LeagueId),
    LeaveLeague(LeagueId),
    StartLeague(LeagueId),
    EndLeague(LeagueId),
    LeaguePlayers(LeagueId, usize),
    HallOfFame(u32),
}

impl From<CompeteControl> for Control {
    fn from(control: CompeteControl) -> Self {
        Self::Compete(control)
    }
}

/// A page of a leaderboard. Controls hold it as a triple.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "PageTriple", into = "PageTriple")]
pub struct Page {
    pub variant: Variant,
    pub season: Option<SeasonId>,
    /// From 0.
    pub number: u32,
}

#[derive(Serialize, Deserialize)]
struct PageTriple(#[serde(with = "text")] Variant, Option<SeasonId>, u32);

impl From<PageTriple> for Page {
    fn from(PageTriple(variant, season, number): PageTriple) -> Self {
        Self { variant, season, number }
    }
}

impl From<Page> for PageTriple {
    fn from(page: Page) -> Self {
        Self(page.variant, page.season, page.number)
    }
}
