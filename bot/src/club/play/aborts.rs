//! Dealing colours and opponents so that no abort can buy either.

use std::cmp::Ordering;

use attangle_rules::Colour;

use crate::{
    club::{Result, Transaction, play, refuse},
    model::{ChallengeOutcome, ColourClaim, Game, MemberId, Time},
    store::Db,
};

/// Whether `colour` would be to blame for an abort, rather than an opponent who has not turned up.
fn is_to_blame(game: &Game, colour: Colour, now: Time) -> bool {
    let is_kept_waiting = game.position.turn() != colour
        && (now - game.since >= game.terms.time_control.patience()
            || game.away_until(!colour, now).is_some());
    game.terms.unrated.is_none() && !is_kept_waiting
}

/// Until when `colour` would be kept out of the lobby for aborting now, if they would.
pub fn rest_for_abort(game: &Game, colour: Colour, now: Time) -> Option<Time> {
    let is_earned = is_to_blame(game, colour, now) && !game.turn.origin.is_agreed();
    is_earned.then(|| now + game.terms.time_control.patience())
}

pub(super) async fn note_abort(tx: &mut Transaction<'_>, game: &Game, by: Colour) -> Result<()> {
    let member = game.player(by).id();
    let mut aborts = tx.db.aborts(member).await?;
    if let rest @ Some(_) = rest_for_abort(game, by, tx.now) {
        aborts.rests_until = aborts.rests_until.max(rest);
        let challenges = tx.db.challenges_by(member, tx.now).await?;
        for challenge in
            challenges.iter().filter(|it| it.opponent.is_none() && it.terms.unrated.is_none())
        {
            play::close_challenge(tx, challenge, ChallengeOutcome::Removed).await?;
        }
    }
    if by == Colour::Black && is_to_blame(game, by, tx.now) {
        aborts.aborted_black_at = Some(tx.now);
    }
    Ok(tx.db.save_aborts(member, aborts).await?)
}

pub(super) async fn require_rested(tx: &mut Transaction<'_>, member: MemberId) -> Result<()> {
    if let Some(until) = tx.db.aborts(member).await?.rests_until.filter(|&until| until > tx.now) {
        refuse!("wait-resting", until = until);
    }
    Ok(())
}

/// The first member's colour in a rated game from the lobby. `None` if it makes no difference.
pub(super) async fn due_colour(db: &mut Db, members: [MemberId; 2]) -> Result<Option<Colour>> {
    let [first, second] = claims(db, members).await?;
    Ok(white_if_less(first.cmp(&second)))
}

/// The first member's colour in a rated game that would otherwise leave it to chance.
pub(super) async fn owed_colour(db: &mut Db, members: [MemberId; 2]) -> Result<Option<Colour>> {
    let [first, second] = claims(db, members).await?;
    Ok(white_if_less(first.owes_black.cmp(&second.owes_black)))
}

async fn claims(db: &mut Db, [first, second]: [MemberId; 2]) -> Result<[ColourClaim; 2]> {
    Ok([claim(db, first).await?, claim(db, second).await?])
}

async fn claim(db: &mut Db, member: MemberId) -> Result<ColourClaim> {
    let aborted_black_at = db.aborts(member).await?.aborted_black_at;
    Ok(ColourClaim::new(&db.encounters(member).await?, aborted_black_at))
}

fn white_if_less(order: Ordering) -> Option<Colour> {
    order.is_ne().then_some(if order.is_lt() { Colour::White } else { Colour::Black })
}
