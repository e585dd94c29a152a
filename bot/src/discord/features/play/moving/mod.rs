//! Making a move in a game, typed or tapped.

pub mod suggestions;
mod typed;
pub mod view;
mod which;

use std::time::Duration;

use attangle_rules::{Move, notation::MoveText};
use tokio::time::timeout;
use typed::TypedMove;

use super::board;
use crate::{
    club::{Announcer, Error, Result, play, refuse},
    discord::{
        delivery::Tracking,
        features::play::moving::play::{Moved, Purpose, Seen},
        interaction::{Cx, GameList, Input, Suggestions, command, option},
        message::{Card, Control, Picture, Step, Surface, picker},
    },
    model::{Game, GameNumber, Place, Shown, Snapshot},
    words::markdown,
};

/// How long a move waits for the game's previous message to go out.
const LOCK_PATIENCE: Duration = Duration::from_millis(700);
/// How long a private board waits to include the computer's reply.
const REPLY_PATIENCE: Duration = Duration::from_secs(8);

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
        Input::Form(..) => false,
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
    let text: MoveText = typed.text.parse()?;
    let number = match (command.game, typed.game) {
        (Some(named), Some(suggested)) if named != suggested => {
            refuse!("suggestion-for-other-game", game = suggested)
        }
        (named, suggested) => named.or(suggested),
    };
    let game = match play::choose_game(cx.app, &cx.caller, number, Purpose::Act).await {
        Ok(game) if number.is_some() || game.awaits(cx.caller.me.id) => game,
        chosen => match which::settle(cx, chosen, number.is_some(), text, typed.text).await? {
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

fn require_turn(cx: &Cx<'_>, game: &Game, seen: Seen) -> Result<()> {
    seen.check(game)?;
    cx.caller.require_turn(game)
}

/// The answer to "which game?".
pub async fn chosen(cx: &Cx<'_>, seen: Seen, mv: Move) -> Result<()> {
    play_or_preview(cx, &play::game(cx.app, &cx.caller, seen.game).await?, seen, mv).await
}

async fn play_or_preview(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    if cx.caller.me.preferences.previews {
        pick(cx, seen, Step::Move(mv)).await
    } else {
        play(cx, game, seen, mv).await
    }
}

pub async fn pick(cx: &Cx<'_>, seen: Seen, step: Step) -> Result<()> {
    let game = play::game(cx.app, &cx.caller, seen.game).await?;
    require_turn(cx, &game, seen)?;
    let card = match step {
        Step::Start => board::private(cx, &game),
        Step::Move(mv) => view::preview(&game, mv, cx.lang)?,
        _ => picker::card(
            Card::default(),
            Picture::of(&game),
            Surface::Game(seen),
            step,
            Vec::new(),
            cx.lang,
        ),
    };
    // The points of a row are chosen on the public board just above.
    let is_under_board = matches!(step, Step::Row(_)) && cx.public_source().is_some();
    board::reply_about(cx, &game, if is_under_board { card.without_picture() } else { card }).await
}

pub async fn confirm(cx: &Cx<'_>, seen: Seen, mv: Move) -> Result<()> {
    play(cx, &play::game(cx.app, &cx.caller, seen.game).await?, seen, mv).await
}

async fn play(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    let lock = timeout(LOCK_PATIENCE, cx.bot.game_locks.lock(game.id)).await.ok();
    let mut unreported = None;
    let locate = |place: &mut Place| {
        let (by, problem) =
            if lock.is_some() { cx.locate_move(place) } else { (Announcer::Runner, None) };
        unreported = problem;
        by
    };
    let moved = match play::make_move(cx.app, &cx.caller, seen, mv, locate).await {
        Err(Error::Stale(game)) => {
            drop(lock);
            return answer_late(cx, &game, seen, mv).await;
        }
        moved => moved?,
    };
    cx.bot.flood.lock().refund_move(cx.caller.actor.user);
    let Moved { game, news, pings, held, .. } = &moved;
    let is_announced = held.is_some() && {
        let card = board::view::announcement(game, news, pings, cx.app.now(), cx.public_lang());
        let shown = Shown::Board { news: news.clone(), pings: pings.clone() };
        let tracking = Tracking::of(
            game,
            Snapshot { problems: Vec::from_iter(unreported), ..Snapshot::of(game, shown) },
        );
        let card = card.lines(unreported.map(|it| cx.warning(it, cx.public_lang())));
        cx.announce(*held, tracking, card).await
    };
    drop(lock);
    // The move is made, so nothing that goes wrong may sound like a refusal.
    match follow_up(cx, game, moved.ended_vacation, is_announced).await {
        Err(error) if !is_announced => {
            tracing::error!("cannot show a move that was made: {error}");
            cx.out.reply_privately(view::played(game, mv, cx.lang)).await
        }
        _ => Ok(()),
    }
}

/// For a move that was meant for an earlier board. A second tap is answered as the first was.
async fn answer_late(cx: &Cx<'_>, game: &Game, seen: Seen, mv: Move) -> Result<()> {
    if game.has_played(cx.caller.me.id, seen.revision, mv) {
        return follow_up(cx, game, false, false).await;
    }
    board::show_headed(cx, game, markdown!(cx.lang, "move-not-played", mv = mv)).await
}

/// What the mover alone is told, which is nothing if the new board is where they are.
async fn follow_up(
    cx: &Cx<'_>,
    game: &Game,
    ended_vacation: bool,
    is_announced: bool,
) -> Result<()> {
    let welcome = ended_vacation.then(|| markdown!(cx.lang, "vacation-ended-by-move"));
    let is_in_sight =
        is_announced || game.place.is_settled_in(cx.here.channel) && cx.out.source().is_some();
    match (is_in_sight, welcome) {
        (true, Some(welcome)) => cx.reply_with(welcome).await,
        (true, None) if is_announced => Ok(()),
        (true, None) => cx.out.dismiss_source().await,
        (false, welcome) => {
            let game = as_it_settles(cx, game).await?;
            let mut waiting = play::running_games(cx.app, &cx.caller).await?;
            waiting.retain(|other| other.id != game.id && other.awaits(cx.caller.me.id));
            let card = board::private(cx, &game).lines(welcome);
            board::reply_about(cx, &game, view::what_next(card, &waiting, cx.lang)).await
        }
    }
}

/// The game with the computer's reply, or with the thread that a first move opens.
async fn as_it_settles(cx: &Cx<'_>, game: &Game) -> Result<Game> {
    let has_replied = |game: &Game| !game.is_running() || !game.to_move().is_computer();
    match has_replied(game) {
        true => board::with_thread(cx, game).await,
        false => play::wait_for_game(cx.app, game.id, REPLY_PATIENCE, has_replied).await,
    }
}
