//! The options that say where a game begins.

use attangle_rules::Position;

use crate::{
    club::{Result, play::Offer, refuse},
    discord::interaction::option,
    model::Opening,
};

pub fn handicap_option() -> option::CommandOption<u8> {
    option::number("handicap", 1, attangle_engine::MAX_HANDICAP.into())
}

/// An offer of that beginning, and otherwise of the defaults.
pub fn chosen(
    opening: Option<Opening>,
    handicap: Option<u8>,
    start: Option<Position>,
) -> Result<Offer> {
    let opening = match (opening.filter(|it| !it.is_free()), handicap, start) {
        (_, None, None) => opening,
        (None, Some(stones), None) => {
            Some(Opening::Handicap(stones.clamp(1, attangle_engine::MAX_HANDICAP)))
        }
        (None, None, Some(_)) => Some(Opening::Position),
        _ => refuse!("one-beginning"),
    };
    Ok(Offer { opening, start, ..Offer::default() })
}
