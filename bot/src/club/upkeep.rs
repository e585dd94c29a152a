//! Servers that remove the bot.

use std::time::Duration;

use super::{App, Result};
use crate::{
    club::compete,
    model::{Club, ClubId},
    store::Durability,
};

pub async fn set_membership(app: &App, club: ClubId, is_member: bool) -> Result<()> {
    if app.read().await?.is_removed(club).await? != is_member {
        return Ok(());
    }
    let mut tx = app.begin(Durability::Synced).await?;
    tx.db.set_removed_at(club, (!is_member).then_some(tx.now)).await?;
    tx.commit().await
}

/// Catches up with removals and returns that happened while the bot was down. `is_member`
/// answers for the servers that it knows about.
pub async fn reconcile_clubs(app: &App, is_member: impl Fn(ClubId) -> Option<bool>) -> Result<()> {
    let clubs = app.read().await?.club_ids().await?;
    for (club, is_removed) in clubs {
        if !club.is_global() && is_member(club) == Some(is_removed) {
            set_membership(app, club, is_removed).await?;
        }
    }
    Ok(())
}

/// Counts the time until a removed server is deleted from now. A server can have the commands
/// without the bot user, and members may play there for years.
pub(super) async fn postpone_purge(app: &App, club: ClubId) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    if tx.db.is_removed(club).await? {
        tx.db.set_removed_at(club, Some(tx.now)).await?;
    }
    tx.commit().await
}

/// Deletes a removed server, a little at a time, unless it has been used since.
pub async fn purge(app: &App, club: ClubId) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    let removed_at = tx.db.club(club).await?.and_then(|it| it.removed_at);
    if removed_at.is_none_or(|at| tx.now - at < Club::KEPT_AFTER_REMOVAL) {
        return Ok(());
    }
    tx.db.retire_ladders(club).await?;
    tx.commit().await?;
    compete::delete_retired_ladders(app, club).await?;
    loop {
        let mut tx = app.begin(Durability::Lazy).await?;
        let is_gone = tx.db.shrink_club(club).await?;
        tx.commit().await?;
        if is_gone {
            return scrub(app).await;
        }
    }
}

pub async fn scrub(app: &App) -> Result<()> {
    while !app.store.empty_log().await? {
        tokio::time::sleep(Duration::from_secs(5)).await;
    }
    Ok(())
}
