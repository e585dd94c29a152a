//! Conditional moves.

use attangle_rules::Position;

use super::plan_text::read_lines;
use crate::{
    club::{App, Caller, Result, play, play::Seen, refuse},
    model::{Game, Plan},
    words::expected_move,
};

const MAX_LINES: usize = 20;
/// In answers.
const MAX_DEPTH: usize = 8;

pub async fn add_plans(app: &App, caller: &Caller, seen: Seen, text: &str) -> Result<Game> {
    add_read_plans(app, caller, seen, |position| read_lines(position, text, caller.actor.language))
        .await
}

pub(in crate::club) async fn add_read_plans(
    app: &App,
    caller: &Caller,
    seen: Seen,
    read: impl FnOnce(Position) -> Result<Vec<Plan>>,
) -> Result<Game> {
    let (mut tx, mut game, colour) =
        play::begin_as_player(app, caller, seen.game, Some(seen)).await?;
    if colour == game.position.turn() {
        refuse!("plan-on-own-turn", game = game.number);
    }
    let plans = &mut game.turn.plans[colour.index()];
    for line in read(game.position)? {
        if line.0.len() > MAX_DEPTH {
            refuse!("plan-too-deep", limit = MAX_DEPTH);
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
    if plans.lines().len() > MAX_LINES {
        refuse!("plan-too-many", limit = MAX_LINES);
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
