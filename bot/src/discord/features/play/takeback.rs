//! Asking to take a move back, and answering.

use attangle_rules::Colour;

use super::{board, choosing};
use crate::{
    club::{
        Result, play,
        play::{InView, Seen},
    },
    discord::{
        features::learn::study,
        interaction::{Cx, GameList, command, option},
        message::{Card, Control},
    },
    model::{GameNumber, ShownBoard},
    words::markdown,
};

command! { Takeback = "takeback" => choose_and_ask { game: Option<GameNumber> = option::game(GameList::Running) } }

pub async fn choose_and_ask(cx: &Cx<'_>, Takeback { game }: Takeback) -> Result<()> {
    if game.is_none()
        && let Some(InView { board: ShownBoard::Study(id), rivals }) =
            play::practice_in_view(cx.app, &cx.caller).await?
        && rivals.is_empty()
    {
        return study::undo(cx, id, false).await;
    }
    match choosing::game_to_act_on(cx, game, |game| Control::Takeback(Seen::of(game))).await? {
        Some(game) => ask(cx, Seen::of(&game)).await,
        None => Ok(()),
    }
}

pub async fn ask(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let game = play::ask_takeback(cx.app, &cx.caller, seen).await?;
    if game.turn.takeback_asked_by.is_some() {
        cx.reply_with(markdown!(cx.lang, "takeback-sent")).await
    } else if game.place.current == cx.here.channel && cx.out.is_on_private_message() {
        cx.out.dismiss_source().await
    } else if game.place.current == cx.here.channel {
        cx.reply_with(markdown!(cx.lang, "takeback-done")).await
    } else {
        board::show_headed(cx, &game, markdown!(cx.lang, "takeback-done")).await
    }
}

pub async fn answer(cx: &Cx<'_>, seen: Seen, asker: Colour, agree: bool) -> Result<()> {
    let mut loses_plans = false;
    let answer = async {
        let game;
        (game, loses_plans) = play::answer_takeback(cx.app, &cx.caller, seen, asker, agree).await?;
        let lang = cx.source_lang();
        let name = &cx.caller.me;
        Ok(Card::new(match (agree, game.player(asker).id() == name.id) {
            (true, _) => markdown!(lang, "takeback-allowed", name = name),
            (false, true) => markdown!(lang, "takeback-withdrawn", name = name),
            (false, false) => markdown!(lang, "takeback-declined", name = name),
        }))
    };
    cx.change_and_conclude(seen.game, answer).await?;
    if loses_plans {
        let note = markdown!(cx.lang, "takeback-plans-dropped", game = seen.game);
        cx.out.add_private_message(Card::new(note)).await?;
    }
    Ok(())
}
