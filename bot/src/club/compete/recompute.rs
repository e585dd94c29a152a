//! Rebuilding ratings from results, without holding the writer for long.

use std::collections::{BTreeSet, HashMap};

use super::ladder::rate_on;
use crate::{
    club::{Club, Receipt, Result},
    model::{GameId, SeasonId, ServerId},
    store::Durability,
};

/// Rows for each short transaction, between which members' moves get their turn.
const RESULTS_AT_ONCE: u32 = 500;
const RATINGS_AT_ONCE: usize = 200;

impl Club {
    /// Rebuilds the ladders that `game` counts on, as if its result had always been what it is.
    /// That settles every other rebuild that the server is owed by now.
    pub async fn recompute(&self, game: GameId) -> Result<()> {
        let Some(game) = self.read().await?.game(game).await? else { return Ok(()) };
        let owed = self.read().await?.owed_rebuilds(game.server).await?;
        let seasons = owed.iter().map(|&(_, season)| season).chain([None, game.season]);
        for season in BTreeSet::from_iter(seasons) {
            self.rebuild(game.server, season).await?;
        }
        self.delete_retired_ladders(game.server).await?;
        // Last of all, since it lets the next rebuild begin.
        self.note(owed.into_iter().map(|(job, _)| Receipt::Done(job))).await
    }

    async fn rebuild(&self, server: ServerId, season: Option<SeasonId>) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        let ladder = change.tx.add_ladder(server, season, false).await?;
        change.commit().await?;

        let mut ratings = HashMap::new();
        let mut done = 0;
        loop {
            let results =
                self.read().await?.rated_results(server, season, done, RESULTS_AT_ONCE).await?;
            let mut changes = Vec::new();
            for result in &results {
                let old =
                    result.players.map(|member| ratings.get(&(result.variant, member)).copied());
                for (rating, change) in result.apply(old) {
                    ratings.insert((result.variant, change.member), rating);
                    changes.push((*result, change));
                }
                done = result.order;
            }
            let mut change = self.change(Durability::Lazy).await?;
            change.tx.add_rating_changes(ladder, &changes).await?;
            change.commit().await?;
            if results.len() < RESULTS_AT_ONCE as usize {
                break;
            }
        }
        for chunk in Vec::from_iter(ratings).chunks(RATINGS_AT_ONCE) {
            let mut change = self.change(Durability::Lazy).await?;
            for (key, rating) in chunk {
                change.tx.save_rating(ladder, *key, rating).await?;
            }
            change.commit().await?;
        }

        // Games that finished meanwhile are caught up with in the same transaction as the swap.
        // A ruling made meanwhile has a job of its own, behind this one.
        let mut change = self.change(Durability::Synced).await?;
        for result in change.tx.rated_results(server, season, done, u32::MAX).await? {
            rate_on(&mut change.tx, ladder, result).await?;
        }
        change.tx.swap_in_ladder(ladder).await?;
        change.redraw_leaderboards(server).await?;
        change.commit().await
    }

    /// Deletes ladders that were replaced, or left half built by a crash.
    pub(in crate::club) async fn delete_retired_ladders(&self, server: ServerId) -> Result<()> {
        loop {
            let mut change = self.change(Durability::Lazy).await?;
            let Some(ladder) = change.tx.retired_ladder(server).await? else { return Ok(()) };
            change.tx.shrink_ladder(ladder).await?;
            change.commit().await?;
        }
    }
}
