//! The types of ratings and events.

mod calendar;
mod honour;
mod league;
mod when;

pub use super::{
    rating::{
        LiveLadder, RatedResult, Rating, RatingChange, RulingEffect, Season, Standing, Status,
    },
    tournament::{Bulletin, Entrant, Format, Phase, Schedule, Tournament},
};
pub use calendar::{Appointment, Period, Repeat, Week};
pub use honour::{Cabinet, ChampionRole, Event, EventKind, Honour};
pub use league::{Edition, League, LeagueNews, LeaguePhase, LeaguePlayer, LeagueTerms};
pub use when::{BareDay, When, WhenError};
