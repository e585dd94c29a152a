//! The types of ratings and events.

pub use super::{
    rating::{RatedResult, Rating, RatingChange, RulingEffect, Season, Standing, Status},
    tournament::{Bulletin, Entrant, Format, Phase, Tournament},
};
