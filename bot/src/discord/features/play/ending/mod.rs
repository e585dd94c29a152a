//! Resigning, and the choices when an opponent is out of time.

pub mod view;

use super::{board, choosing};
use crate::{
    club::{Error, Result, play, play::Seen},
    discord::{
        interaction::{Cx, GameList, command, option},
        message::{Card, Control},
    },
    model::GameNumber,
    words::markdown,
};

command! { Resign = "resign" => ask_to_resign { game: Option<GameNumber> = option::game(GameList::Running) } }

pub async fn ask_to_resign(cx: &Cx<'_>, Resign { game }: Resign) -> Result<()> {
    match choosing::game_to_act_on(cx, game, |game| Control::AskResign(game.number)).await? {
        Some(game) => {
            cx.out
                .reply_privately(view::resign_question(
                    &game,
                    cx.caller.seat_in(&game)?,
                    cx.app.now(),
                    cx.lang,
                ))
                .await
        }
        None => Ok(()),
    }
}

pub async fn ask_to_resign_game(cx: &Cx<'_>, game: GameNumber) -> Result<()> {
    ask_to_resign(cx, Resign { game: Some(game) }).await
}

pub async fn resign(cx: &Cx<'_>, number: GameNumber, as_abort: bool) -> Result<()> {
    let game = match play::resign(cx.app, &cx.caller, number, as_abort).await {
        // After a second tap, or an ending that came first, the result is the answer.
        Err(refusal @ Error::Refused(_)) => {
            let game = play::game(cx.app, &cx.caller, number).await?;
            let is_over = !game.is_running() && game.colour_of(cx.caller.me.id).is_some();
            is_over.then_some(game).ok_or(refusal)?
        }
        game => game?,
    };
    let card = if game.is_private() {
        board::private(cx, &game)
    } else {
        Card::default().lines(view::lines(&game, cx.lang))
    };
    cx.out.reply_privately(card).await
}

pub async fn claim(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let claim = async {
        play::claim_win(cx.app, &cx.caller, seen).await?;
        Ok(Card::new(markdown!(
            cx.source_lang(),
            "claimed",
            name = &cx.caller.me,
            game = seen.game
        )))
    };
    cx.change_and_conclude(seen.game, claim).await
}

pub async fn give_time(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let game = play::give_time(cx.app, &cx.caller, seen).await?;
    cx.reply_with(markdown!(
        cx.lang,
        "time-given-thanks",
        name = game.to_move(),
        deadline = game.runs_out()
    ))
    .await
}
