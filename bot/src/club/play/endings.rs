//! The ways in which a game ends, which all lead to [`finish`].

use attangle_rules::Colour;

use crate::{
    club::{App, Caller, Result, Transaction, compete, learn, play, play::Seen, refuse},
    model::{Ending, Game, GameNumber, GameResult, News, Notice, Subject, Task, TurnState},
};

/// `as_abort` is what the member confirmed, which must not turn into a loss behind their back.
pub async fn resign(
    app: &App,
    caller: &Caller,
    number: GameNumber,
    as_abort: bool,
) -> Result<Game> {
    let (mut tx, mut game, colour) = play::begin_as_player(app, caller, number, None).await?;
    if as_abort && game.both_have_moved() {
        refuse!("abort-too-late", game = number);
    }
    concede(&mut tx, &mut game, colour).await?;
    tx.commit().await?;
    Ok(game)
}

/// Takes the win in a casual game whose other player is out of time.
pub async fn claim_win(app: &App, caller: &Caller, seen: Seen) -> Result<Game> {
    let (mut tx, mut game, colour) = begin_in_overdue_game(app, caller, seen).await?;
    run_out(&mut tx, &mut game, Some(colour)).await?;
    tx.commit().await?;
    Ok(game)
}

pub async fn give_time(app: &App, caller: &Caller, seen: Seen) -> Result<Game> {
    let (mut tx, mut game, colour) = begin_in_overdue_game(app, caller, seen).await?;
    let gift = game.terms.time_control.gift();
    *game.stop_clock(tx.now) += gift;
    game.start_clock(tx.now);
    tx.db.save_game(&game).await?;
    play::give_notice(&mut tx, &game, Notice::TimeGiven, &[!colour]).await?;
    tx.commit().await?;
    Ok(game)
}

async fn begin_in_overdue_game<'a>(
    app: &'a App,
    caller: &Caller,
    seen: Seen,
) -> Result<(Transaction<'a>, Game, Colour)> {
    let (tx, game, colour) = play::begin_as_player(app, caller, seen.game, Some(seen)).await?;
    if colour == game.position.turn() {
        refuse!("claim-not-yours", name = game.waiting());
    } else if !game.is_overdue(tx.now) {
        refuse!("claim-has-time", name = game.to_move());
    }
    Ok((tx, game, colour))
}

pub(in crate::club) async fn concede(
    tx: &mut Transaction<'_>,
    game: &mut Game,
    loser: Colour,
) -> Result<()> {
    forfeit(tx, game, loser, Ending::Resignation, Some(loser)).await
}

/// Ends the game on time. `by` claimed it, if anyone did.
pub(in crate::club) async fn run_out(
    tx: &mut Transaction<'_>,
    game: &mut Game,
    by: Option<Colour>,
) -> Result<()> {
    if game.turn.is_adjourned {
        finish(tx, game, None, Ending::Silence, None).await?;
        return play::show_board(tx, game, News::End, &Colour::ALL).await;
    }
    // In a server that has removed the bot, nobody could be reminded, or move.
    let unannounced = game.turn.unannounced
        || tx.db.is_board_pending(game.id).await?
        || tx.db.is_removed(game.club).await?;
    if game.arena().is_some() && unannounced {
        finish(tx, game, None, Ending::Silence, None).await?;
        return play::show_board(tx, game, News::End, &[]).await;
    }
    let ending = if unannounced { Ending::TimeUnannounced } else { Ending::Time };
    play::pause_keeping(tx, game.to_move().id()).await?;
    forfeit(tx, game, game.position.turn(), ending, by).await
}

async fn forfeit(
    tx: &mut Transaction<'_>,
    game: &mut Game,
    loser: Colour,
    ending: Ending,
    by: Option<Colour>,
) -> Result<()> {
    let (winner, ending) = match (game.both_have_moved(), game.tournament) {
        (true, _) => (Some(!loser), ending),
        (false, Some(_)) => (Some(!loser), Ending::Walkover),
        (false, None) => {
            if ending != Ending::TimeUnannounced {
                play::note_abort(tx, game, loser).await?;
            }
            (None, Ending::Abort)
        }
    };
    finish(tx, game, winner, ending, None).await?;
    let others: Vec<_> = Colour::ALL.into_iter().filter(|&colour| Some(colour) != by).collect();
    play::show_board(tx, game, News::End, &others).await
}

/// Stores a result, or replaces one, with the ratings and tables that follow from it. The
/// caller announces the board.
pub(in crate::club) async fn finish(
    tx: &mut Transaction<'_>,
    game: &mut Game,
    winner: Option<Colour>,
    ending: Ending,
    reason: Option<String>,
) -> Result<()> {
    let was_rated = game.unrated().is_none();
    let earlier = game.result.take();
    let (order, at) = match &earlier {
        Some(earlier) => (earlier.order, earlier.at),
        None => (tx.db.next_finish_order(game.club).await?, tx.now),
    };
    let result = GameResult { winner, ending, at, order, reason };
    game.result = Some(result.clone());
    game.turn = TurnState::default();
    game.revision += 1;
    tx.db.save_game(game).await?;
    tx.db.save_result(game, &result).await?;

    if earlier.is_none() {
        compete::rate(tx, game).await?;
        learn::follow_result(tx, game).await?;
    } else if was_rated || game.unrated().is_none() {
        tx.enqueue(game.club, Task::Recompute { game: game.id }).await?;
    }
    match game.tournament {
        Some(tournament) => compete::report_to_tournament(tx, tournament, game).await?,
        None if game.terms.level.is_none() => {
            tx.enqueue(game.club, Task::Result { game: game.id }).await?
        }
        None => {}
    }
    for member in game.members() {
        play::review_waits(tx, member.id).await?;
    }
    if game.has_crowd() {
        tx.redraw(game.club, Subject::Welcome(game.club)).await?;
    }
    compete::report_to_season(tx, game).await
}
