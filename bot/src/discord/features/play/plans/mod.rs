//! Conditional moves.

pub mod view;

use super::choosing;
use crate::{
    club::{
        Error, Result, drafts, play,
        play::{Purpose, Seen},
    },
    discord::{
        interaction::{Cx, GameList, command, option},
        message::{Control, fingerprint},
    },
    model,
    model::{Game, GameNumber},
    words::{markdown, tidy},
};

command! {
    Plan = "plan" => add_or_list {
        lines: Option<String> = option::text("lines", 1000),
        game: Option<GameNumber> = option::game(GameList::Running),
    }
}

pub async fn add_or_list(cx: &Cx<'_>, Plan { lines, game }: Plan) -> Result<()> {
    let Some(text) = lines else {
        let game = choosing::game_to_act_on(cx, game, |game| Control::Plans(game.number)).await?;
        return if let Some(game) = game { show(cx, &game).await } else { Ok(()) };
    };
    match play::choose_game(cx.app, &cx.caller, game, Purpose::Act).await {
        Err(Error::WhichGame(games)) => {
            drafts::save(cx.app, &cx.caller, &text).await?;
            let question = format!(
                "{}\n`{}`",
                markdown!(cx.lang, "which-game"),
                tidy(&text.replace('`', " "))
            );
            cx.out
                .reply_privately(choosing::question(cx, question, games, |game| {
                    Some(Control::AddPlans(Seen::of(game)))
                }))
                .await
        }
        game => add(cx, Seen::of(&game?), &text).await,
    }
}

pub async fn add(cx: &Cx<'_>, seen: Seen, text: &str) -> Result<()> {
    show(cx, &play::add_plans(cx.app, &cx.caller, seen, text).await?).await
}

pub async fn remove(cx: &Cx<'_>, seen: Seen, only: Option<u32>) -> Result<()> {
    let is_chosen = |line: &model::Plan| only.is_none_or(|only| fingerprint(line) == only);
    show(cx, &play::remove_plans(cx.app, &cx.caller, seen, is_chosen).await?).await
}

pub async fn list(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    show(cx, &play::game(cx.app, &cx.caller, number).await?).await
}

async fn show(cx: &Cx<'_>, game: &Game) -> Result<()> {
    cx.out.reply_privately(view::list(game, cx.caller.seat_in(game)?, cx.lang)).await
}
