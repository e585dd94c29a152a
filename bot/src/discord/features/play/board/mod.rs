//! Looking at a game.

pub mod view;

use std::time::Duration;

use crate::{
    club::{Result, play},
    discord::{
        features::play::board::play::Purpose,
        interaction::{Cx, GameList, command, option},
        message::Card,
    },
    model::{Game, GameNumber},
};

command! { Board = "board" => show { game: Option<GameNumber> = option::game(GameList::Played) } }

pub async fn show(cx: &Cx<'_>, Board { game }: Board) -> Result<()> {
    let game = play::choose_game(cx.app, &cx.caller, game, Purpose::Look).await?;
    reply_about(cx, &game, private(cx, &game)).await
}

pub async fn show_headed(cx: &Cx<'_>, game: &Game, heading: String) -> Result<()> {
    reply_about(cx, game, private(cx, game).headed(heading)).await
}

/// Answers with a card that shows `game`, which what the member types next may then be meant for.
pub async fn reply_about(cx: &Cx<'_>, game: &Game, card: Card) -> Result<()> {
    let here = cx.here.channel;
    let was_elsewhere =
        cx.caller.focus.is_some_and(|it| it.channel == here && it.game != Some(game.number));
    let look = async {
        // In its own thread a game is what is meant anyway, which spares most taps a write.
        if was_elsewhere || game.place.thread() != Some(here) {
            play::look_at(cx.app, &cx.caller, Some(game.number)).await;
        }
    };
    tokio::join!(look, cx.out.reply_privately(card)).1
}

pub async fn open(cx: &Cx<'_>, game: GameNumber) -> Result<()> {
    show(cx, Board { game: Some(game) }).await
}

/// The board as the member is to see it now.
pub fn private(cx: &Cx<'_>, game: &Game) -> Card {
    view::private(game, cx.caller.me.id, cx.app.now(), cx.lang)
}

pub async fn more(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    let game = play::game(cx.app, &cx.caller, number).await?;
    cx.out.reply_privately(view::more(&game, cx.caller.seat_in(&game).ok(), cx.lang)).await
}

/// Tells the member where a game that has just started is.
pub async fn lead_to(cx: &Cx<'_>, game: &Game) -> Result<()> {
    cx.out.reply_privately(view::game_link(&with_thread(cx, game).await?, cx.lang)).await
}

/// Waits a moment for a thread that is being opened, so that an answer can link to it.
pub async fn with_thread(cx: &Cx<'_>, game: &Game) -> Result<Game> {
    const PATIENCE: Duration = Duration::from_millis(1200);
    if game.place.is_settled() {
        return Ok(game.clone());
    }
    play::wait_for_game(cx.app, game.id, PATIENCE, |game| game.place.is_settled()).await
}
