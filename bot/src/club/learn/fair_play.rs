use std::collections::HashSet;

use attangle_rules::{CellSet, Level as Height, Position, Variant};

use crate::club::{Club, Result, Visit, refuse};

/// Earlier positions come up in unrelated games all the time, and give nothing away.
const OPENING_MOVES: usize = 4;

/// What stands where, as the mover sees it: the same with the colours swapped or another stock.
fn essence(position: Position) -> (Variant, CellSet, [CellSet; 3]) {
    let heights = Height::ALL.map(|height| position.at_level(height));
    (position.variant(), position.stacks(position.turn()), heights)
}

impl Club {
    /// Refuses the engine's help with a position that stands, turned any way, in a running game
    /// between members: any in this server, or the member's own in any other.
    pub(in crate::club) async fn require_fair_play(
        &self,
        visit: &Visit,
        positions: impl IntoIterator<Item = Position>,
    ) -> Result<()> {
        let asked: HashSet<_> =
            positions.into_iter().flat_map(|position| position.symmetries()).map(essence).collect();
        let mut db = self.read().await?;
        let mut contested = db.contested_positions(visit.server.id, OPENING_MOVES).await?;
        for (_, member) in db.memberships(visit.actor.user).await? {
            let games = db.running_games(member.id).await?.into_iter();
            let games = games
                .filter(|game| game.terms.level.is_none() && game.moves.len() >= OPENING_MOVES);
            contested.extend(games.map(|game| game.position));
        }
        if contested.iter().any(|&position| asked.contains(&essence(position))) {
            refuse!("fair-play");
        }
        Ok(())
    }
}
