//! Chores, and the fate of servers that remove the bot.

use std::time::Duration;

use super::{Change, Club, Result};
use crate::{
    model::{Fate, Post, ServerId, Span, Tournament, Work},
    store::Durability,
};

/// How long a server's data outlives the bot's removal, in case that was a mistake.
pub const KEPT_AFTER_REMOVAL: Span = Span::days(30);

impl Club {
    pub async fn do_chores(&self) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        let now = change.now;
        change.tx.delete_expired(now).await?;
        for challenge in change.tx.expired_challenges(now).await? {
            change.close_challenge(&challenge, Fate::Expired).await?;
        }
        change.expire_waits().await?;
        change.call_the_roll().await?;
        change.post_daily_puzzles().await?;
        change.look_at_the_calendar().await?;
        for tournament in
            change.tx.sign_ups_opened_before(now - Tournament::SIGN_UP_LIFETIME).await?
        {
            change.call_off(tournament).await?;
        }
        for server in change.tx.servers_removed_before(now - KEPT_AFTER_REMOVAL).await? {
            change.owe(server, Work::Purge).await?;
        }
        change.commit().await
    }

    pub async fn set_membership(&self, server: ServerId, is_member: bool) -> Result<()> {
        if self.read().await?.is_removed(server).await? != is_member {
            return Ok(());
        }
        let mut change = self.change(Durability::Synced).await?;
        change.tx.set_removed_at(server, (!is_member).then_some(change.now)).await?;
        change.commit().await
    }

    /// Catches up with removals and returns that happened while the bot was down. `is_member`
    /// answers for the servers that it knows about.
    pub async fn reconcile_servers(
        &self,
        is_member: impl Fn(ServerId) -> Option<bool>,
    ) -> Result<()> {
        let servers = self.read().await?.server_ids().await?;
        for (server, is_removed) in servers {
            if is_member(server) == Some(is_removed) {
                self.set_membership(server, is_removed).await?;
            }
        }
        Ok(())
    }

    /// Counts the time until a removed server is deleted from now. A server can have the commands
    /// without the bot user, and members may play there for years.
    pub(super) async fn postpone_purge(&self, server: ServerId) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        if change.tx.is_removed(server).await? {
            change.tx.set_removed_at(server, Some(change.now)).await?;
        }
        change.commit().await
    }

    /// Deletes a removed server, a little at a time, unless it has been used since.
    pub async fn purge(&self, server: ServerId) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        let due = change.tx.servers_removed_before(change.now - KEPT_AFTER_REMOVAL).await?;
        if !due.contains(&server) {
            return Ok(());
        }
        change.tx.retire_ladders(server).await?;
        change.commit().await?;
        self.delete_retired_ladders(server).await?;
        loop {
            let mut change = self.change(Durability::Lazy).await?;
            let is_gone = change.tx.shrink_server(server).await?;
            change.commit().await?;
            if is_gone {
                return self.scrub().await;
            }
        }
    }

    pub async fn scrub(&self) -> Result<()> {
        while !self.store.empty_log().await? {
            tokio::time::sleep(Duration::from_secs(5)).await;
        }
        Ok(())
    }
}

impl Change<'_> {
    pub(super) async fn post_daily_puzzles(&mut self) -> Result<()> {
        let day = self.now.day();
        for server in self.tx.claim_puzzle_posts(day).await? {
            self.owe(server, Post::DailyPuzzle { day }).await?;
        }
        Ok(())
    }
}
