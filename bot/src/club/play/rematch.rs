//! Another game like one that is over, with the colours swapped.

use attangle_engine::Level;

use crate::{
    club::{Club, Offer, Result, Visit, numbered_game, refusal, refuse},
    model::{Challenge, ChallengeId, GameNumber, Terms, Unrated},
};

/// What it takes to have a rematch.
pub enum Rematch {
    Offer(Offer),
    /// The opponent has offered this very game.
    Accept(ChallengeId),
    Computer(Level, Offer),
}

impl Club {
    pub async fn rematch(&self, visit: &Visit, number: GameNumber) -> Result<Rematch> {
        let mut db = self.read().await?;
        let game = numbered_game(&mut db, visit, number).await?;
        let colour =
            game.colour_of(visit.me.id).ok_or_else(|| refusal!("not-your-game", game = number))?;
        let opponent = game.player(!colour);
        let rated = game.terms.unrated != Some(Unrated::Casual);
        let Terms { variant, pace, level, .. } = game.terms;
        let offer = Offer {
            opponent: opponent.user,
            variant: Some(variant),
            colour: Some(!colour),
            rated,
            pace: Some(pace),
        };
        if let Some(level) = level.and_then(Level::from_number) {
            return Ok(Rematch::Computer(level, offer));
        } else if opponent.user.is_none() {
            refuse!("rematch-nobody");
        }
        let is_mirror = |theirs: &&Challenge| {
            theirs.challenger.id == opponent.id
                && theirs.terms == Terms::new(variant, pace, rated)
                && theirs.colour == Some(colour)
        };
        let received = db.challenges_to(game.server, visit.actor.user, self.now()).await?;
        Ok(received
            .iter()
            .find(is_mirror)
            .map_or(Rematch::Offer(offer), |it| Rematch::Accept(it.id)))
    }
}
