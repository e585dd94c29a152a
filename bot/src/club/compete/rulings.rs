//! An organiser's word on a game, and taking it back.

use attangle_rules::Colour;

use crate::{
    club::{
        App, Caller, Error, Result, Transaction, compete, learn, play,
        play::{Seen, numbered_game},
        refusal,
    },
    model::{
        Ending, Game, GameNumber, GameResult, News, Phase, Rating, RulingEffect, Task, TurnState,
    },
    store::Db,
    words::tidy,
};

/// Awards a game, running or finished, to `winner`. With none, voids it.
pub async fn rule(
    app: &App,
    caller: &Caller,
    number: GameNumber,
    winner: Option<Colour>,
    reason: &str,
) -> Result<Game> {
    let (tx, game) = begin_as_judge(app, caller, number).await?;
    apply_ruling(tx, game, winner, reason).await
}

/// As [`rule`], unless the game has changed since it was seen, or is so ruled already.
pub async fn confirm_ruling(
    app: &App,
    caller: &Caller,
    seen: Seen,
    winner: Option<Colour>,
    reason: &str,
) -> Result<Game> {
    let (tx, game) = begin_as_judge(app, caller, seen.game).await?;
    if game.revision == seen.revision {
        apply_ruling(tx, game, winner, reason).await
    } else if is_ruled(&game) && game.winner() == winner {
        Ok(game)
    } else {
        Err(Error::Stale(game.into()))
    }
}

/// The game as lifting its ruling would leave it.
pub async fn without_ruling(app: &App, game: &Game) -> Result<Game> {
    before_ruling(&mut app.read().await?, game).await
}

/// Lifts the game's latest ruling, once however often it is confirmed.
pub async fn lift_ruling(app: &App, caller: &Caller, seen: Seen) -> Result<Game> {
    let (mut tx, mut game) = begin_as_judge(app, caller, seen.game).await?;
    if tx.db.was_lifted(game.id, seen.revision).await? {
        return Ok(game);
    } else if game.revision != seen.revision {
        return Err(Error::Stale(game.into()));
    }
    let earlier = before_ruling(&mut tx.db, &game).await?;
    let effect = effect_on(&mut tx, &game, true).await?;
    tx.db.lift_ruling(&game).await?;
    match earlier.result {
        Some(GameResult { winner, ending, reason, .. }) => {
            play::finish(&mut tx, &mut game, winner, ending, reason).await?;
            play::show_board(&mut tx, &game, News::End, &Colour::ALL).await?;
        }
        None => resume(&mut tx, &mut game, earlier.turn).await?,
    }
    if !game.is_private() {
        tx.enqueue(game.club, Task::Ruling(effect)).await?;
    }
    tx.commit().await?;
    Ok(game)
}

async fn begin_as_judge<'a>(
    app: &'a App,
    caller: &Caller,
    number: GameNumber,
) -> Result<(Transaction<'a>, Game)> {
    caller.require_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let game = numbered_game(&mut tx.db, caller, number).await?;
    Ok((tx, game))
}

/// Only a ruling has a reason: a cancelled event voids its games without one.
fn is_ruled(game: &Game) -> bool {
    game.result.as_ref().is_some_and(|result| result.reason.is_some())
}

async fn before_ruling(db: &mut Db, game: &Game) -> Result<Game> {
    let earlier = db.game_before_ruling(game).await?.filter(|_| is_ruled(game));
    earlier.ok_or_else(|| refusal!("lift-no-ruling", game = game.number))
}

async fn apply_ruling(
    mut tx: Transaction<'_>,
    mut game: Game,
    winner: Option<Colour>,
    reason: &str,
) -> Result<Game> {
    let reason = Some(tidy(reason)).filter(|reason| !reason.is_empty());
    let reason = reason.ok_or_else(|| refusal!("ruling-needs-reason"))?;
    let effect = effect_on(&mut tx, &game, false).await?;
    let was_running = game.is_running();
    let was_rated = game.unrated().is_none();
    if was_running {
        game.stop_clock(tx.now);
    }
    tx.db.add_ruling(&game).await?;
    let ending = if winner.is_some() { Ending::Ruling } else { Ending::Void };
    play::finish(&mut tx, &mut game, winner, ending, Some(reason)).await?;
    play::show_board(&mut tx, &game, News::End, &Colour::ALL).await?;
    // A running game is rated at once, and its result shows that.
    if !was_running && (was_rated || game.unrated().is_none()) {
        tx.enqueue(game.club, Task::Ruling(effect)).await?;
    }
    tx.commit().await?;
    Ok(game)
}

async fn effect_on(tx: &mut Transaction<'_>, game: &Game, is_lifted: bool) -> Result<RulingEffect> {
    Ok(RulingEffect { game: game.id, is_lifted, before: ratings(&mut tx.db, game).await? })
}

/// Takes the game's result away. It runs again, unless a player or its event has gone since.
async fn resume(tx: &mut Transaction<'_>, game: &mut Game, turn: TurnState) -> Result<()> {
    if let Some(vote) = game.terms.vote {
        play::make_room_for_crowd(tx, game.club, vote).await?;
    }
    if game.unrated().is_none() {
        tx.enqueue(game.club, Task::Recompute { game: game.id }).await?;
    }
    tx.db.clear_result(game.id).await?;
    game.result = None;
    game.recorded_changes.clear();
    game.turn = TurnState { takeback_asked_by: None, unannounced: false, ..turn };
    // Its players left the board when it ended.
    game.turn.is_adjourned |= game.terms.time_control.is_live();
    game.revision += 1;
    game.start_clock(tx.now);
    tx.db.save_game(game).await?;

    let roster = match game.tournament {
        Some(id) => Some(super::Roster::load(&mut tx.db, id).await?),
        None => None,
    };
    if roster.as_ref().is_some_and(|it| it.tournament.phase == Phase::Cancelled) {
        play::finish(tx, game, None, Ending::Void, None).await?;
        return play::show_board(tx, game, News::End, &Colour::ALL).await;
    }
    let has_left = |&colour: &Colour| {
        let Some(player) = game.player(colour).member() else { return false };
        let entrant = roster.as_ref().and_then(|roster| roster.entrant(player));
        player.user.is_none() || entrant.is_some_and(|it| it.withdrawn)
    };
    if let Some(leaver) = Colour::ALL.into_iter().find(has_left) {
        return play::concede(tx, game, leaver).await;
    }
    if let Some(roster) = roster {
        compete::reopen(tx, roster.tournament).await?;
    }
    compete::report_resumed_to_season(tx, game).await?;
    play::show_board(tx, game, News::Moves { count: 1, planned: false }, &Colour::ALL).await?;
    learn::prompt_computer(tx, game).await
}

/// White's and Black's present all-time ratings in the game's variant, as they are shown.
pub async fn ratings_of_players(app: &App, game: &Game) -> Result<[i64; 2]> {
    ratings(&mut app.read().await?, game).await
}

async fn ratings(db: &mut Db, game: &Game) -> Result<[i64; 2]> {
    let mut ratings = [0; 2];
    for (shown, player) in ratings.iter_mut().zip(&game.players) {
        let rating = db.all_time_rating(game.club, game.terms.variant, player.id()).await?;
        *shown = rating.unwrap_or(Rating::INITIAL).round() as i64;
    }
    Ok(ratings)
}
