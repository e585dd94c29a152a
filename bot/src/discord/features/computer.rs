use std::time::Duration;

use attangle_engine::{Level, Reason};
use attangle_rules::{Colour, Variant};

use super::{Cx, board, picture::Picture};
use crate::{
    club::{Result, Seen},
    discord::{
        card::{Button, Card},
        control::{Control, Step, Surface},
        flood,
        options::Options,
    },
    model::Game,
    words::{Phrase, label, phrase, t},
};

/// How long the answer waits for a new game's thread, so as to link to it.
const THREAD_PATIENCE: Duration = Duration::from_millis(1200);

pub fn level_name(level: u8) -> Phrase {
    phrase!("level", level = level)
}

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let level = match options.number("level").and_then(Level::from_number) {
        Some(level) => level,
        None => next_level(cx).await?,
    };
    start(cx, level, options.variant(), options.colour("colour")).await
}

/// The one above the highest that the member has beaten.
async fn next_level(cx: &Cx<'_>) -> Result<Level> {
    let me = cx.visit.me.id;
    let beaten = cx.club.read().await?.record(me, me).await?.highest_level_beaten;
    Ok(Level::ALL[usize::from(beaten.unwrap_or(0)).min(Level::ALL.len() - 1)])
}

pub async fn start(
    cx: &Cx<'_>,
    level: Level,
    variant: Option<Variant>,
    colour: Option<Colour>,
) -> Result<()> {
    lead_to(cx, &cx.club.play_computer(&cx.visit, level, variant, colour).await?).await
}

/// Tells the member where a game that has just started is.
pub async fn lead_to(cx: &Cx<'_>, game: &Game) -> Result<()> {
    let has_place = |game: &Game| game.place.is_settled();
    let game = cx.club.wait_for_game(game.id, THREAD_PATIENCE, has_place).await?;
    let card = Card::new(board::heading(&game, cx.lang))
        .line(board::terms(cx.club, &game, cx.lang).await?);
    let here = Button::new(label!(cx.lang, "button-play-here"), Control::Board(game.number));
    cx.out.reply(card.buttons([board::go_to(&game, cx.lang), here])).await
}

pub async fn hint(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (game, hint) = cx.club.hint(&cx.visit, seen).await?;
    let reason = match hint.reason {
        Reason::WinsNow => phrase!("hint-wins"),
        Reason::ForcesWin { wins_in } => phrase!("hint-forces-win", moves = wins_in),
        Reason::BuildsTower => phrase!("hint-tower"),
        Reason::Stops { capture } => phrase!("hint-stops", capture = capture),
        Reason::Threatens { capture } => phrase!("hint-threatens", capture = capture),
        Reason::Captures => phrase!("hint-captures"),
        Reason::HoldsOut => phrase!("hint-holds-out"),
        Reason::Improves => phrase!("hint-improves"),
    };
    let card = Card::new(t!(cx.lang, "hint", mv = hint.mv, reason = reason)).buttons([
        Button::new(
            label!(cx.lang, "button-play-move", mv = hint.mv),
            Control::Confirm(seen, hint.mv),
        )
        .success(),
        Button::new(
            label!(cx.lang, "button-back"),
            Control::Pick(Surface::Game(seen), Step::Start),
        ),
    ]);
    cx.out.reply(card.board(Picture::of(&game).suggesting(hint.mv), cx.lang)).await
}
