//! Looking at a game.

pub mod view;

use std::time::Duration;

use crate::{
    club::{Purpose, Result},
    discord::{
        interaction::{Cx, GameList, command, option},
        message::Card,
    },
    model::{Game, GameNumber},
};

command! { Board = "board" { game: Option<GameNumber> = option::game(GameList::Played) } }

pub async fn show(cx: &Cx<'_>, Board { game }: Board) -> Result<()> {
    let game = cx.club.choose_game(&cx.visit, game, Purpose::Look).await?;
    cx.out.reply_privately(private(cx, &game)).await
}

pub async fn open(cx: &Cx<'_>, game: GameNumber) -> Result<()> {
    show(cx, Board { game: Some(game) }).await
}

/// The board as the member is to see it now.
pub fn private(cx: &Cx<'_>, game: &Game) -> Card {
    view::private(game, cx.visit.me.id, cx.club.now(), cx.lang)
}

pub async fn more(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    let game = cx.club.game(&cx.visit, number).await?;
    cx.out.reply_privately(view::more(&game, cx.visit.seat_in(&game).ok(), cx.lang)).await
}

/// Tells the member where a game that has just started is.
pub async fn lead_to(cx: &Cx<'_>, game: &Game) -> Result<()> {
    /// How long the answer waits for the game's thread, so as to link to it.
    const PATIENCE: Duration = Duration::from_millis(1200);
    let game = cx.club.wait_for_game(game.id, PATIENCE, |game| game.place.is_settled()).await?;
    cx.out.reply_privately(view::signpost(&game, cx.lang)).await
}
