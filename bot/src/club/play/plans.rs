//! Conditional moves.

use attangle_rules::Colour;

use super::plan_text::read_lines;
use crate::{
    club::{App, Caller, Result, play, play::Seen, refuse},
    model::{Game, Plan, Plans},
    words::expected_move,
};

pub async fn add_plans(app: &App, caller: &Caller, seen: Seen, text: &str) -> Result<Game> {
    let game = play::game(app, caller, seen.game).await?;
    let colour = caller.seat_in(&game)?;
    seen.check(&game)?;
    require_waiting(&game, colour)?;
    let (position, text, language) = (game.position, text.to_owned(), caller.actor.language);
    let lines = tokio::task::spawn_blocking(move || read_lines(position, &text, language));
    add_read_plans(app, caller, seen, lines.await.map_err(anyhow::Error::from)??).await
}

fn require_waiting(game: &Game, colour: Colour) -> Result<()> {
    if colour == game.position.turn() {
        refuse!("plan-on-own-turn", game = game.number);
    }
    Ok(())
}

pub(in crate::club) async fn add_read_plans(
    app: &App,
    caller: &Caller,
    seen: Seen,
    lines: Vec<Plan>,
) -> Result<Game> {
    let (mut tx, mut game, colour) =
        play::begin_as_player(app, caller, seen.game, Some(seen)).await?;
    require_waiting(&game, colour)?;
    let plans = &mut game.turn.plans[colour.index()];
    for line in lines {
        if line.0.len() > Plan::MOST_ANSWERS {
            refuse!("plan-too-deep", limit = Plan::MOST_ANSWERS);
        }
        let conflict = plans.add(line).err();
        if let Some(conflict) = conflict {
            refuse!(
                "plan-conflict",
                after = expected_move(conflict.after),
                planned = conflict.planned
            );
        }
    }
    if plans.lines().len() > Plans::MOST_LINES {
        refuse!("plan-too-many", limit = Plans::MOST_LINES);
    }
    tx.db.save_game(&game).await?;
    tx.commit().await?;
    Ok(game)
}

pub async fn remove_plans(
    app: &App,
    caller: &Caller,
    seen: Seen,
    remove: impl Fn(&Plan) -> bool,
) -> Result<Game> {
    let (mut tx, mut game, colour) =
        play::begin_as_player(app, caller, seen.game, Some(seen)).await?;
    game.turn.plans[colour.index()].retain(|line| !remove(line));
    tx.db.save_game(&game).await?;
    tx.commit().await?;
    Ok(game)
}
