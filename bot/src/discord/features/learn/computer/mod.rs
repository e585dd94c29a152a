//! Games against the engine.

pub mod view;

use attangle_engine::Level;
use attangle_rules::{Colour, Variant};

use crate::{
    club::{Result, Seen},
    discord::{
        features::play::board,
        interaction::{Cx, command, flood, option},
    },
    words::level_name,
};

command! {
    PlayComputer = "computer" {
        level: Option<u8> = option::numbered_choice("level", Level::ALL.map(Level::number), level_name),
        variant: Option<Variant> = option::variant(),
        colour: Option<Colour> = option::colour_or_random(),
    }
}

pub async fn play(
    cx: &Cx<'_>,
    PlayComputer { level, variant, colour }: PlayComputer,
) -> Result<()> {
    let level = match level.and_then(Level::from_number) {
        Some(level) => level,
        None => next_level(cx).await?,
    };
    start(cx, level, variant, colour).await
}

/// The one above the highest that the member has beaten.
async fn next_level(cx: &Cx<'_>) -> Result<Level> {
    let me = cx.visit.me.id;
    let beaten = cx.club.browse().await?.career(me, me).await?.highest_level_beaten;
    Ok(Level::ALL[usize::from(beaten.unwrap_or(0)).min(Level::ALL.len() - 1)])
}

pub async fn start(
    cx: &Cx<'_>,
    level: Level,
    variant: Option<Variant>,
    colour: Option<Colour>,
) -> Result<()> {
    let place = cx.place_in(cx.home_channel().await?, None);
    board::lead_to(cx, &cx.club.play_computer(&cx.visit, level, variant, colour, place).await?)
        .await
}

pub async fn hint(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (game, hint) = cx.club.hint(&cx.visit, seen).await?;
    cx.out.reply_privately(view::hint(&game, hint, cx.lang)).await
}
