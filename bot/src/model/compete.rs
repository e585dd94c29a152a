//! The types of ratings and events.

mod arena;
mod calendar;
mod honour;
mod league;

pub use arena::{Arena, ArenaGame, ArenaScore, Attendance, Contender};
pub use calendar::{Period, Repeat, Week};
pub use honour::{ChampionRole, Event, EventKind, Honour, MedalCount};
pub use league::{Edition, League, LeagueNews, LeaguePhase, LeaguePlayer, LeagueTerms};

pub use super::{
    rating::{
        LiveLadder, RatedResult, Rating, RatingChange, RulingEffect, Season, Standing, Status,
    },
    tournament::{Entrant, Format, Phase, Schedule, Tournament, TournamentNews},
};
