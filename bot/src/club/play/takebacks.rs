use attangle_rules::Colour;

use crate::{
    club::{App, Caller, Result, Transaction, play, play::Seen, refusal, refuse},
    model::{Game, Line, News, Notice, Subject},
};

/// Asks the opponent to take back to the member's last turn. The computer always agrees.
pub async fn ask_takeback(app: &App, caller: &Caller, seen: Seen) -> Result<Game> {
    let (mut tx, mut game, colour) =
        play::begin_as_player(app, caller, seen.game, Some(seen)).await?;
    if game.tournament.is_some() {
        refuse!("takeback-in-tournament");
    } else if game.has_crowd() {
        refuse!("crowd-no-takeback");
    } else if game.takeback_for(colour).is_none() {
        refuse!("takeback-nothing");
    } else if game.turn.takeback_asked_by.is_some() {
        refuse!("takeback-pending");
    } else if game.turn.takeback_askers.contains(&caller.me.id) {
        refuse!("takeback-once");
    }
    if game.player(!colour).is_computer() {
        take_back(&mut tx, &mut game, colour, &[]).await?;
    } else {
        game.turn.takeback_asked_by = Some(caller.me.id);
        game.turn.takeback_askers.push(caller.me.id);
        tx.db.save_game(&game).await?;
        play::give_notice(&mut tx, &game, Notice::TakebackAsked, &[!colour]).await?;
    }
    tx.commit().await?;
    Ok(game)
}

/// Only the one who was asked may agree, but either may decline. Also says whether the
/// member had plans that are now dropped.
pub async fn answer_takeback(
    app: &App,
    caller: &Caller,
    seen: Seen,
    asker: Colour,
    agree: bool,
) -> Result<(Game, bool)> {
    let (mut tx, mut game, colour) =
        play::begin_as_player(app, caller, seen.game, Some(seen)).await?;
    if game.turn.takeback_asked_by.take() != Some(game.player(asker).id()) {
        refuse!("takeback-lapsed");
    }
    let loses_plans = agree && !game.turn.plans[colour.index()].lines().is_empty();
    if !agree {
        tx.db.save_game(&game).await?;
        tx.redraw(game.club, Subject::Game(game.id)).await?;
        if colour != asker {
            play::give_notice(&mut tx, &game, Notice::TakebackDeclined, &[asker]).await?;
        }
    } else if colour == asker {
        refuse!("takeback-needs-consent", name = game.player(!asker));
    } else {
        take_back(&mut tx, &mut game, asker, &[asker]).await?;
    }
    tx.commit().await?;
    Ok((game, loses_plans))
}

async fn take_back(
    tx: &mut Transaction<'_>,
    game: &mut Game,
    asker: Colour,
    notify: &[Colour],
) -> Result<()> {
    let undone = game.takeback_for(asker).ok_or_else(|| refusal!("takeback-nothing"))?.to_vec();
    game.take_back(undone.len(), tx.now);
    tx.db.save_game(game).await?;
    play::show_board(tx, game, News::TakenBack(Line(undone)), notify).await
}
