//! Conditional moves.

use super::plan_text::read_lines;
use crate::{
    club::{Club, Result, Seen, Visit, refuse},
    model::{Game, Line},
};

const MAX_LINES: usize = 20;

impl Club {
    pub async fn add_plans(&self, visit: &Visit, seen: Seen, text: &str) -> Result<Game> {
        let (mut change, mut game, colour) =
            self.change_as_player(visit, seen.game, Some(seen)).await?;
        if colour == game.position.turn() {
            refuse!("plan-on-own-turn", game = game.number);
        }
        let plans = &mut game.turn.plans[colour.index()];
        for line in read_lines(game.position, text)? {
            let conflict = plans.add(line).err();
            if let Some(conflict) = conflict {
                refuse!("plan-conflict", after = conflict.after, planned = conflict.planned);
            }
        }
        if plans.lines().len() > MAX_LINES {
            refuse!("plan-too-many", limit = MAX_LINES);
        }
        change.tx.save_game(&game).await?;
        change.commit().await?;
        Ok(game)
    }

    pub async fn remove_plans(
        &self,
        visit: &Visit,
        seen: Seen,
        remove: impl Fn(&Line) -> bool,
    ) -> Result<Game> {
        let (mut change, mut game, colour) =
            self.change_as_player(visit, seen.game, Some(seen)).await?;
        game.turn.plans[colour.index()].retain(|line| !remove(line));
        change.tx.save_game(&game).await?;
        change.commit().await?;
        Ok(game)
    }
}
