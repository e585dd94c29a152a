//! Games against the engine.

pub mod view;

use attangle_engine::Level;
use attangle_rules::{Colour, Position, Variant};

use crate::{
    club::{
        Result, learn, play,
        play::{Offer, Seen},
        refuse,
    },
    discord::{
        features::play::{beginning, board, game_words},
        interaction::{Cx, command, flood, option},
    },
    model::{Opening, Terms},
    words::level_name,
};

command! {
    PlayComputer = "computer" => play {
        level: Option<u8> = option::numbered_choice("level", levels(), level_name),
        variant: Option<Variant> = option::variant(),
        colour: Option<Colour> = option::colour_or_random(),
        opening: Option<Opening> = option::opening(),
        handicap: Option<u8> = beginning::handicap_option(),
        position: Option<Position> = option::position(),
    }
}

pub fn levels() -> impl Iterator<Item = u8> {
    [Terms::MATCH_ME].into_iter().chain(Level::ALL.map(Level::number))
}

pub async fn play(cx: &Cx<'_>, command: PlayComputer) -> Result<()> {
    let PlayComputer { level, variant, colour, opening, handicap, position } = command;
    let level = match level {
        Some(level) => level,
        None => learn::next_level(cx.app, &cx.caller).await?.number(),
    };
    start(cx, level, Offer { variant, colour, ..beginning::chosen(opening, handicap, position)? })
        .await
}

pub async fn start(cx: &Cx<'_>, level: u8, offer: Offer) -> Result<()> {
    let asked_for = offer.opening;
    let game = learn::play_computer(cx.app, &cx.caller, level, offer).await?;
    let remark = game_words::grand_is_level(game.terms.variant, asked_for, cx.lang);
    board::lead_to(cx, &game, |card| card.lines(remark.clone())).await
}

pub async fn hint(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (game, hint) = learn::hint(cx.app, &cx.caller, seen).await?;
    board::reply_about(cx, &game, view::hint(&game, hint, cx.lang)).await
}

pub async fn threats(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let game = play::game(cx.app, &cx.caller, seen.game).await?;
    if game.terms.level.is_none() {
        refuse!("fair-play");
    }
    seen.check(&game)?;
    cx.caller.require_turn(&game)?;
    board::reply_about(cx, &game, view::threats(&game, cx.lang)).await
}
