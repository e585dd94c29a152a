//! Making a move in a game, typed or tapped.

pub mod suggestions;
mod typed;
pub mod view;
mod which;

use attangle_rules::Move;
pub use typed::TypedMove;

use super::board;
use crate::{
    club::{
        Announcer, Error, Result,
        play::{self, Seen},
        refuse,
    },
    discord::{
        interaction::{Cx, GameList, Input, Suggestions, command, option},
        message::{Card, Control, Step, Surface},
    },
    model::{DeliveryProblem, Game, GameNumber, Place},
    words::{markdown, read_move},
};

command! {
    MakeMove = "move" => read {
        text: String = option::suggested("move", Suggestions::Moves),
        game: Option<GameNumber> = game_option(),
    }
}

/// The suggestions for `move` depend on it too.
fn game_option() -> option::CommandOption<GameNumber> {
    option::game(GameList::Running)
}

/// Whether this is one of the keystrokes or taps that make a move in a game.
pub fn is_part_of_a_move(input: &Input) -> bool {
    match input {
        Input::Command(given) | Input::Autocomplete(given) => given.path == MakeMove::COMMAND.path,
        Input::Form(..) | Input::Picked(..) => false,
        Input::Control(control) => {
            matches!(
                control,
                Some(
                    Control::Pick(Surface::Game(_), _) | Control::Confirm(..) | Control::Typed(..)
                )
            )
        }
    }
}

pub async fn read(cx: &Cx<'_>, command: MakeMove) -> Result<()> {
    let typed = TypedMove::new(&command.text);
    let text = read_move(typed.text, cx.lang)?;
    let number = match (command.game, typed.game) {
        (Some(named), Some(suggested)) if named != suggested => {
            refuse!("suggestion-for-other-game", game = suggested)
        }
        (named, suggested) => named.or(suggested),
    };
    let game = match number {
        Some(number) => play::game(cx.app, &cx.caller, number).await?,
        None => match which::game_meant(cx, text, typed.text).await? {
            Some(game) => game,
            None => return Ok(()),
        },
    };
    let seen = Seen { game: game.number, revision: typed.revision.unwrap_or(game.revision) };
    if seen != Seen::of(&game) {
        // A suggestion is an exact move.
        let Ok(mv) = typed.text.trim().parse() else { return seen.check(&game) };
        return answer_late(cx, &game, seen, mv).await;
    }
    cx.caller.require_turn(&game)?;
    play_or_preview(cx, &game, seen, text.resolve(&game.position)?).await
}

/// The answer to "which game?".
pub async fn chosen(cx: &Cx<'_>, seen: Seen, mv: Move) -> Result<()> {
    play_or_preview(cx, &play::game(cx.app, &cx.caller, seen.game).await?, seen, mv).await
}

async fn play_or_preview(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    if cx.caller.me.preferences.previews {
        preview(cx, game, seen, mv).await
    } else {
        play(cx, game, seen, mv).await
    }
}

async fn preview(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    seen.check(game)?;
    cx.caller.require_turn(game)?;
    board::reply_about(cx, game, view::preview(game, mv, cx.lang)?).await
}

/// Where a game waits for days, a slip of the finger would cost more than a tap on Confirm does.
pub async fn pick(cx: &Cx<'_>, seen: Seen, step: Step) -> Result<()> {
    let game = play::game(cx.app, &cx.caller, seen.game).await?;
    match step {
        Step::Move(mv) if game.is_single() || game.terms.level.is_some() => {
            play_or_preview(cx, &game, seen, mv).await
        }
        Step::Move(mv) => preview(cx, &game, seen, mv).await,
        _ => {
            seen.check(&game)?;
            cx.caller.require_turn(&game)?;
            board::reply_about(
                cx,
                &game,
                board::view::private(&game, cx.caller.me.id, step, cx.app.now(), cx.lang),
            )
            .await
        }
    }
}

pub async fn confirm(cx: &Cx<'_>, seen: Seen, mv: Move) -> Result<()> {
    play(cx, &play::game(cx.app, &cx.caller, seen.game).await?, seen, mv).await
}

async fn play(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    let lock = cx.lock_game(game.id).await;
    let untold = |it: &DeliveryProblem| {
        *it != DeliveryProblem::ThreadLocked && !game.place.told.contains(it)
    };
    let problem = cx.here.obstacle.filter(untold);
    let locate = |place: &mut Place| {
        cx.note_move_in(place);
        if lock.is_none() || !answer_is_the_board(cx, game, place) {
            return Announcer::Runner;
        }
        place.told.extend(problem);
        Announcer::Handler
    };
    let moved = match play::make_move(cx.app, &cx.caller, seen, mv, locate).await {
        Err(Error::Stale(game)) => {
            drop(lock);
            return answer_late(cx, &game, seen, mv).await;
        }
        moved => moved?,
    };
    cx.bot.flood.lock().refund_move(cx.caller.actor.user);
    let is_announced = board::announcing::as_answer(cx, &moved, problem).await;
    drop(lock);

    // The move is made, so nothing that goes wrong may sound like a refusal.
    let welcome = moved.ended_vacation.then(|| markdown!(cx.lang, "vacation-ended-by-move"));
    let told = match welcome {
        None if is_announced => return Ok(()),
        Some(welcome) if is_announced => cx.reply_with(welcome).await,
        welcome => follow_up(cx, &moved.game, mv, welcome).await,
    };
    if let Err(error) = told {
        tracing::error!("cannot show a move that was made: {error}");
        cx.out.reply_privately(view::played(game, mv, cx.lang)).await?;
    }
    Ok(())
}

/// A tap on a live board can rewrite it, and a command can post the next of a feed.
fn answer_is_the_board(cx: &Cx<'_>, game: &Game, place: &Place) -> bool {
    match game.is_single() {
        true => cx.public_source().is_some(),
        false => place.is_settled() && cx.announcer_for(place.current) == Announcer::Handler,
    }
}

/// For a move that was meant for an earlier board. A second tap is answered as the first was.
async fn answer_late(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    if game.has_played(cx.caller.me.id, seen.revision, mv) {
        return follow_up(cx, game, mv, None).await;
    }
    board::show_headed(cx, game, markdown!(cx.lang, "move-not-played", mv = mv)).await
}

/// What the mover alone is told, which is little if the new board is where they are.
async fn follow_up(cx: &Cx<'_>, game: &Game, mv: Move, welcome: Option<String>) -> Result<()> {
    let is_in_sight = game.place.is_settled_in(cx.here.channel)
        || game.is_single() && game.is_shown_in(cx.here.channel, cx.here.is_direct);
    match welcome {
        None if is_in_sight && cx.out.is_on_private_message() => cx.out.dismiss_source().await,
        welcome if is_in_sight && (game.is_single() || cx.out.source().is_some()) => {
            board::reply_about(cx, game, view::played(game, mv, cx.lang).lines(welcome)).await
        }
        welcome => {
            let mut waiting = play::running_games(cx.app, &cx.caller).await?;
            // The computer's reply is what its opponent is waiting for.
            waiting.retain(|other| {
                other.id != game.id && cx.caller.is_awaited_in(other) && !game.is_private()
            });
            cx.name_clubs(&mut waiting);
            let complete =
                |card: Card| view::what_next(card.lines(welcome.clone()), &waiting, cx.lang);
            board::follow(cx, &board::with_thread(cx, game).await?, complete).await
        }
    }
}
