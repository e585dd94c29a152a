//! Keeping the engine out of running games between members.

use std::collections::HashSet;

use attangle_rules::{CellSet, Level as Height, Position, Variant};

use crate::{
    club::{App, Caller, Result, refuse},
    model::Opening,
};

/// Earlier positions come up in unrelated games all the time, and give nothing away.
const OPENING_MOVES: usize = 4;

/// What stands where, as the mover sees it: the same with the colours swapped or another stock.
fn essence(position: Position) -> (Variant, CellSet, [CellSet; 3]) {
    let heights = Height::ALL.map(|height| position.at_level(height));
    (position.variant(), position.stacks(position.turn()), heights)
}

/// The indices of those `positions` that stand, turned any way, in a running game between
/// members: any in this server, or the member's own in any other.
pub(in crate::club) async fn contested(
    app: &App,
    caller: &Caller,
    positions: impl IntoIterator<Item = Position>,
) -> Result<Vec<usize>> {
    let positions = Vec::from_iter(positions);
    let mut db = app.read().await?;
    let mut running = db.contested_lines(caller.club.id).await?;
    for (_, member) in db.memberships(caller.actor.user).await? {
        let games = db.running_games(member.id).await?.into_iter();
        running.extend(
            games.filter(|game| game.terms.level.is_none()).map(|game| (game.terms, game.moves)),
        );
    }
    let standing: HashSet<_> = running
        .iter()
        .filter(|(terms, moves)| terms.opening == Opening::Position || moves.len() >= OPENING_MOVES)
        .filter_map(|(terms, moves)| moves.replay(terms.start()).ok().map(essence))
        .collect();
    let is_contested =
        |&index: &usize| positions[index].symmetries().any(|it| standing.contains(&essence(it)));
    Ok((0..positions.len()).filter(is_contested).collect())
}

pub(in crate::club) async fn require_fair_play(
    app: &App,
    caller: &Caller,
    position: Position,
) -> Result<()> {
    if !contested(app, caller, [position]).await?.is_empty() {
        refuse!("fair-play");
    }
    Ok(())
}
