//! Another game like one that is over, with the colours swapped.

use crate::{
    club::{App, Caller, Result, play::Offer, refusal, refuse},
    model::{Challenge, ChallengeId, Ending, Game, Opening, Terms, Unrated},
};

/// What it takes to have a rematch.
pub enum Rematch {
    Offer(Offer),
    /// The opponent has offered this very game.
    Accept(ChallengeId),
    Computer(u8, Offer),
    /// The member has offered it already.
    Pending,
    Begun(Box<Game>),
}

pub async fn rematch(app: &App, caller: &Caller, game: &Game) -> Result<Rematch> {
    let colour = game
        .colour_of(caller.me.id)
        .ok_or_else(|| refusal!("not-your-game", game = game.number))?;
    let mut db = app.read().await?;
    if let Some(begun) = db.game(game.rematch.unwrap_or_default()).await? {
        return Ok(Rematch::Begun(Box::new(begun)));
    }
    let opponent = game.player(!colour);
    let Terms { variant, time_control, level, opening, unrated, .. } = game.terms;
    // An abort must not buy the other colour.
    let swaps = game.result.as_ref().is_none_or(|result| result.ending != Ending::Abort);
    // Extra stones stay with their player, who changes colour.
    let start = match (opening, game.terms.handicap_receiver()) {
        (Opening::Handicap(stones), Some(receiver)) if swaps => {
            Some(attangle_engine::handicap(variant, !receiver, stones))
        }
        _ => game.terms.start,
    };
    let offer = Offer {
        opponent: opponent.user(),
        variant: Some(variant),
        colour: Some(if swaps { !colour } else { colour }),
        handicap_for: None,
        is_casual: unrated == Some(Unrated::Casual),
        opening: Some(opening),
        start,
        time_control: Some(time_control),
        rematch_of: Some(game.id),
        vote: None,
    };
    if let Some(level) = level {
        return Ok(Rematch::Computer(level, offer));
    } else if opponent.user().is_none() {
        refuse!("rematch-nobody");
    }
    let is_for_this = |challenge: &&Challenge| challenge.rematch_of == Some(game.id);
    if db.challenges_by(caller.me.id, app.now()).await?.iter().any(|it| is_for_this(&it)) {
        return Ok(Rematch::Pending);
    }
    let theirs = db.challenges_by(opponent.id(), app.now()).await?;
    Ok(theirs.iter().find(is_for_this).map_or(Rematch::Offer(offer), |it| Rematch::Accept(it.id)))
}
