//! Looking at a game.

pub mod announcing;
pub mod view;

use std::time::Duration;

use attangle_rules::Position;
use tokio::time::{Instant, sleep};

use crate::{
    club::{Result, play, play::Purpose, refuse},
    discord::{
        features::{
            community::{bars, global},
            learn::study,
        },
        interaction::{Cx, GameList, command, option},
        message::{Card, Step},
    },
    model::{Game, GameNumber, ShownBoard},
};

/// How long an answer waits for a thread to open, or for the computer's reply.
const BRIEFLY: Duration = Duration::from_millis(1200);
/// An interaction's token lives for fifteen minutes. After that, Refresh brings a new one.
const LONGEST_FOLLOWED: Duration = Duration::from_secs(14 * 60);
const LOOK_EVERY: Duration = Duration::from_millis(200);

command! { Board = "board" => show {
    game: Option<GameNumber> = option::game(GameList::Played),
    position: Option<Position> = option::position(),
} }

pub async fn show(cx: &Cx<'_>, Board { game, position }: Board) -> Result<()> {
    match (game, position) {
        (Some(_), Some(_)) => refuse!("board-game-or-position"),
        (None, Some(start)) => return study::begin_free(cx, start).await,
        (_, None) => {}
    }
    let game = play::choose_game(cx.app, &cx.caller, game, Purpose::Look).await?;
    if announcing::move_down(cx, &game).await? {
        Ok(())
    } else {
        follow(cx, &game, |card| card).await
    }
}

/// Shows the game privately and, if it is the computer's turn, edits its reply in.
pub async fn follow(cx: &Cx<'_>, game: &Game, complete: impl Fn(Card) -> Card) -> Result<()> {
    let mut game = game.clone();
    if game.awaits_computer() {
        game =
            play::wait_for_game(cx.app, game.id, BRIEFLY, |game| !game.awaits_computer()).await?;
    }
    reply_about(cx, &game, complete(private(cx, &game))).await?;
    let shown = Instant::now();
    while game.awaits_computer()
        && shown.elapsed() < LONGEST_FOLLOWED
        && !cx.bot.handlers.is_closed()
    {
        sleep(LOOK_EVERY).await;
        game = play::game(cx.app, &cx.caller, game.number).await?;
        if !game.awaits_computer() {
            cx.out.reply_privately(complete(private(cx, &game))).await?;
        }
    }
    Ok(())
}

pub async fn show_headed(cx: &Cx<'_>, game: &Game, heading: String) -> Result<()> {
    reply_about(cx, game, private(cx, game).headed(heading)).await
}

/// Answers with a card that shows `game`, which what the member types next may then be meant for.
pub async fn reply_about(cx: &Cx<'_>, game: &Game, card: Card) -> Result<()> {
    // Most taps are spared a write: the game is what was shown last, or what is meant here anyway.
    let is_known = match cx.caller.focus {
        Some(focus) => {
            focus.is_on(game.club, game.number) && game.place.thread() == Some(cx.here.channel)
        }
        None => {
            game.place.thread() == Some(cx.here.channel)
                || game.is_single() && game.is_shown_in(cx.here.channel, cx.here.is_direct)
        }
    };
    cx.out.reply_privately(card.showing((!is_known).then_some(ShownBoard::Game(game.number)))).await
}

pub async fn open(cx: &Cx<'_>, game: GameNumber) -> Result<()> {
    follow(cx, &play::game(cx.app, &cx.caller, game).await?, |card| card).await
}

/// The board as the member is to see it now.
pub fn private(cx: &Cx<'_>, game: &Game) -> Card {
    view::private(game, game.seat_of(cx.caller.actor.user), Step::Start, cx.app.now(), cx.lang)
}

pub async fn more(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    let game = play::game(cx.app, &cx.caller, number).await?;
    cx.out
        .reply_privately(
            view::more(&game, cx.caller.seat_in(&game).ok(), cx.lang)
                .buttons(global::block_button(&game, &cx.caller.me, cx.lang))
                .buttons(bars::buttons(cx, &game).await?),
        )
        .await
}

/// Tells the member where a game that has just started is, or shows it if it is theirs alone.
pub async fn lead_to(cx: &Cx<'_>, game: &Game, complete: impl Fn(Card) -> Card) -> Result<()> {
    if game.is_private() {
        return follow(cx, game, complete).await;
    }
    cx.out.reply_privately(complete(view::game_link(&with_thread(cx, game).await?, cx.lang))).await
}

/// Waits a moment for a thread that is being opened, so that an answer can link to it.
pub async fn with_thread(cx: &Cx<'_>, game: &Game) -> Result<Game> {
    if game.place.is_settled() {
        return Ok(game.clone());
    }
    play::wait_for_game(cx.app, game.id, BRIEFLY, |game| game.place.is_settled()).await
}
