//! Where a typed move goes when no one game is plainly waiting for it.

use attangle_rules::notation::MoveText;

use crate::{
    club::{Error, Result, learn, refuse},
    discord::{
        features::{
            learn::puzzle,
            play::{choosing, moving::play::Seen},
        },
        interaction::Cx,
        message::{Button, Control},
    },
    model::Game,
    words::{Arg, markdown, tidy},
};

/// The game to go on with. `None` if the move went to a puzzle, or the member has been asked.
pub async fn settle(
    cx: &Cx<'_>,
    chosen: Result<Game>,
    is_named: bool,
    text: MoveText,
    as_typed: &str,
) -> Result<Option<Game>> {
    let is_waiting = |game: &Game| game.awaits(cx.caller.me.id);
    let open = if is_named { Vec::new() } else { learn::open_puzzles(cx.app, &cx.caller).await? };
    let is_in_view =
        cx.caller.focus.is_some_and(|it| it.game.is_none() && it.channel == cx.here.channel);
    let goes_to_puzzle = match &chosen {
        Err(Error::Refused(_)) => true,
        Err(Error::WhichGame(games)) => is_in_view && !games.iter().any(is_waiting),
        Ok(game) => is_in_view && !game.is_running(),
        Err(_) => false,
    };
    match chosen {
        _ if goes_to_puzzle && !open.is_empty() => puzzle::answer_typed(cx, as_typed).await?,
        Err(Error::WhichGame(games)) => {
            let to_puzzle = open.first().filter(|_| is_in_view).and_then(|shown| {
                Some(puzzle::view::answer_button(
                    shown,
                    text.resolve(&shown.position).ok()?,
                    cx.lang,
                ))
            });
            ask(cx, games.iter().filter(|it| is_waiting(it)), to_puzzle, text, as_typed).await?
        }
        game => return game.map(Some),
    }
    Ok(None)
}

/// Offers the games in which the move can be played, even if there is only one.
async fn ask(
    cx: &Cx<'_>,
    waiting: impl Iterator<Item = &Game>,
    to_puzzle: Option<Button>,
    text: MoveText,
    as_typed: &str,
) -> Result<()> {
    let resolved = waiting
        .map(|game| Ok((game, Control::Typed(Seen::of(game), text.resolve(&game.position)?))));
    let (choices, mut errors): (Vec<Result<_>>, Vec<_>) = resolved.partition(Result::is_ok);
    if choices.is_empty() && to_puzzle.is_none() {
        match errors.len() {
            0 => refuse!("no-game-waiting"),
            1 => return errors.remove(0).map(drop),
            _ => refuse!("illegal-everywhere"),
        }
    }
    let mv = Arg::ours(tidy(&as_typed.replace('`', " ")));
    let question = markdown!(cx.lang, "which-game-for-move", mv = mv);
    let card =
        choosing::question(question, choices.into_iter().flatten(), cx.caller.me.id, cx.lang);
    cx.out.reply_privately(card.buttons(to_puzzle)).await
}
