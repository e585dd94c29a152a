//! Resigning, and the choices when an opponent is out of time.

pub mod view;

use super::choosing;
use crate::{
    club::{Error, Result, Seen},
    discord::{
        interaction::{Cx, GameList, command, option},
        message::{Card, Control},
    },
    model::GameNumber,
    words::markdown,
};

command! { Resign = "resign" { game: Option<GameNumber> = option::game(GameList::Running) } }

pub async fn ask_to_resign(cx: &Cx<'_>, Resign { game }: Resign) -> Result<()> {
    match choosing::game_to_act_on(cx, game, |game| Control::AskResign(game.number)).await? {
        Some(game) => {
            cx.out
                .reply_privately(view::resign_question(&game, cx.visit.seat_in(&game)?, cx.lang))
                .await
        }
        None => Ok(()),
    }
}

pub async fn ask_to_resign_game(cx: &Cx<'_>, game: GameNumber) -> Result<()> {
    ask_to_resign(cx, Resign { game: Some(game) }).await
}

pub async fn resign(cx: &Cx<'_>, number: GameNumber, as_abort: bool) -> Result<()> {
    let game = match cx.club.resign(&cx.visit, number, as_abort).await {
        // After a second tap, or an ending that came first, the result is the answer.
        Err(refusal @ Error::Refused(_)) => {
            let game = cx.club.game(&cx.visit, number).await?;
            let is_over = !game.is_running() && game.colour_of(cx.visit.me.id).is_some();
            is_over.then_some(game).ok_or(refusal)?
        }
        game => game?,
    };
    cx.out.reply_privately(Card::default().lines(view::lines(&game, cx.lang))).await
}

pub async fn claim(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let claim = async {
        cx.club.claim_win(&cx.visit, seen).await?;
        Ok(Card::new(markdown!(cx.source_lang(), "claimed", name = &cx.visit.me, game = seen.game)))
    };
    cx.change_and_conclude(seen.game, claim).await
}

pub async fn give_time(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let game = cx.club.give_time(&cx.visit, seen).await?;
    cx.reply_with(markdown!(
        cx.lang,
        "time-given-thanks",
        name = game.to_move(),
        deadline = game.runs_out()
    ))
    .await
}
