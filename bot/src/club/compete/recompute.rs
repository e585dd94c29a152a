//! Rebuilding ratings from results, without holding the writer for long.

use std::collections::{BTreeSet, HashMap};

use super::ladder::rate_on;
use crate::{
    club::{App, Receipt, Result, compete, outbox},
    model::{ClubId, GameId, SeasonId},
    store::Durability,
};

/// Rows for each short transaction, between which members' moves get their turn.
const RESULTS_AT_ONCE: u32 = 500;
const RATINGS_AT_ONCE: usize = 200;

/// Rebuilds the ladders that `game` counts on, as if its result had always been what it is.
/// That settles every other rebuild that the server is owed by now.
pub async fn recompute(app: &App, game: GameId) -> Result<()> {
    let Some(game) = app.read().await?.game(game).await? else { return Ok(()) };
    let owed = app.read().await?.pending_rebuilds(game.club).await?;
    let seasons = owed.iter().map(|&(_, season)| season).chain([None, game.season]);
    for season in BTreeSet::from_iter(seasons) {
        rebuild(app, game.club, season).await?;
    }
    delete_retired_ladders(app, game.club).await?;
    // Last of all, since it lets the next rebuild begin.
    outbox::record(app, owed.into_iter().map(|(job, _)| Receipt::Done(job))).await
}

async fn rebuild(app: &App, club: ClubId, season: Option<SeasonId>) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    let ladder = tx.db.add_ladder(club, season, false).await?;
    tx.commit().await?;

    let mut ratings = HashMap::new();
    let mut done = 0;
    loop {
        let results = app.read().await?.rated_results(club, season, done, RESULTS_AT_ONCE).await?;
        let mut changes = Vec::new();
        for result in &results {
            let old = result.players.map(|member| ratings.get(&(result.variant, member)).copied());
            for (rating, change) in result.apply(old) {
                ratings.insert((result.variant, change.member), rating);
                changes.push((*result, change));
            }
            done = result.order;
        }
        let mut tx = app.begin(Durability::Lazy).await?;
        tx.db.add_rating_changes(ladder, &changes).await?;
        tx.commit().await?;
        if results.len() < RESULTS_AT_ONCE as usize {
            break;
        }
    }
    for chunk in Vec::from_iter(ratings).chunks(RATINGS_AT_ONCE) {
        let mut tx = app.begin(Durability::Lazy).await?;
        for (key, rating) in chunk {
            tx.db.save_rating(ladder, *key, rating).await?;
        }
        tx.commit().await?;
    }

    // Games that finished meanwhile are caught up with in the same transaction as the swap.
    // A ruling made meanwhile has a job of its own, behind this one.
    let mut tx = app.begin(Durability::Synced).await?;
    for result in tx.db.rated_results(club, season, done, u32::MAX).await? {
        rate_on(&mut tx.db, ladder, result).await?;
    }
    tx.db.swap_in_ladder(ladder).await?;
    compete::redraw_leaderboards(&mut tx, club).await?;
    tx.commit().await
}

/// Deletes ladders that were replaced, or left half built by a crash.
pub(in crate::club) async fn delete_retired_ladders(app: &App, club: ClubId) -> Result<()> {
    loop {
        let mut tx = app.begin(Durability::Lazy).await?;
        let Some(ladder) = tx.db.retired_ladder(club).await? else { return Ok(()) };
        tx.db.shrink_ladder(ladder).await?;
        tx.commit().await?;
    }
}
