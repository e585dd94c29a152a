//! An organiser's word on a game.

use attangle_rules::Colour;

use crate::{
    club::{Club, Result, Visit, numbered_game, refusal},
    model::{Ending, Game, GameNumber, News},
    words::tidy,
};

impl Club {
    /// Awards a game, running or finished, to `winner`. With none, voids it.
    pub async fn rule(
        &self,
        visit: &Visit,
        number: GameNumber,
        winner: Option<Colour>,
        reason: &str,
    ) -> Result<Game> {
        visit.require_organiser()?;
        let reason = Some(tidy(reason)).filter(|reason| !reason.is_empty());
        let reason = reason.ok_or_else(|| refusal!("ruling-needs-reason"))?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let mut game = numbered_game(&mut change.tx, visit, number).await?;
        let ending = if winner.is_some() { Ending::Ruling } else { Ending::Void };
        change.finish(&mut game, winner, ending, Some(reason)).await?;
        change.show_board(&game, News::End, &Colour::ALL).await?;
        change.commit().await?;
        Ok(game)
    }
}
