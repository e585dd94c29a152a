//! The one connection that writes, and group commit.
//!
//! A sync takes longer than all of a move's statements. So a change that finds others queued behind
//! it leaves SQLite's transaction open. Each of those joins it as a savepoint, and all wait for one
//! commit, which queues behind them.

use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{SqliteConnection, query};
use tokio::sync::SetOnce;

use super::{
    Durability, Result,
    pool::{Lease, Pool},
};

/// Whether the changes that share a transaction were committed. It is unset while that is open.
type Group = Arc<SetOnce<bool>>;

pub struct Writer {
    /// Of one, so that changes queue here rather than poll SQLite's lock.
    pub pool: Pool,
    latest: Mutex<Option<Group>>,
}

/// What to roll back if a change is dropped.
pub enum Undo {
    Transaction(Durability),
    Savepoint(Group),
}

impl Undo {
    pub async fn run(self, connection: &mut SqliteConnection) {
        if let Self::Savepoint(group) = self {
            if query("ROLLBACK TO change; RELEASE change").execute(&mut *connection).await.is_ok() {
                return;
            }
            // SQLite has rolled the whole group back, as it may on a full disk.
            group.set(false).ok();
        }
        // It fails if the transaction never began, or SQLite has rolled it back itself.
        query("ROLLBACK").execute(connection).await.ok();
    }
}

impl Writer {
    pub fn new(pool: Pool) -> Arc<Self> {
        Arc::new(Self { pool, latest: Mutex::default() })
    }

    /// It can't change while the caller holds the connection.
    pub fn open_group(&self) -> Option<Group> {
        self.latest.lock().clone().filter(|group| !group.initialized())
    }

    pub async fn begin(&self, durability: Durability) -> Result<Lease> {
        let mut lease = self.pool.acquire().await?;
        let group = self.open_group();
        // SQLite takes this pragma only between transactions.
        let begin = match (&group, durability) {
            (Some(_), _) => "SAVEPOINT change",
            (None, Durability::Synced) => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
            (None, Durability::Lazy) => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
        };
        let is_cached = group.is_some();
        lease.undo = Some(group.map_or(Undo::Transaction(durability), Undo::Savepoint));
        query(begin).persistent(is_cached).execute(lease.connection()).await?;
        Ok(lease)
    }

    /// Returns once the change is as durable as it asked to be. No reader sees it before.
    pub async fn commit(self: Arc<Self>, mut lease: Lease) -> Result<()> {
        let group = match lease.undo.take() {
            Some(Undo::Savepoint(group)) => {
                if let Err(error) = query("RELEASE change").execute(lease.connection()).await {
                    lease.undo = Some(Undo::Savepoint(group));
                    return Err(error.into());
                }
                group
            }
            Some(Undo::Transaction(Durability::Synced)) if self.pool.has_queue() => {
                let group = Arc::clone(self.latest.lock().insert(Group::default()));
                // A task of its own, so that no member who gives up can leave the others waiting.
                tokio::spawn(self.commit_group(Arc::clone(&group)));
                group
            }
            _ => return commit_now(&mut lease).await,
        };
        drop(lease);
        match group.wait().await {
            true => Ok(()),
            false => Err(sqlx::Error::Io(std::io::Error::other("a shared commit failed")).into()),
        }
    }

    async fn commit_group(self: Arc<Self>, group: Group) {
        let Ok(mut lease) = self.pool.acquire_however_long().await else {
            // The store was closed, which rolled the group back.
            group.set(false).ok();
            return;
        };
        if !group.initialized() {
            let outcome = commit_now(&mut lease).await;
            group
                .set(outcome.inspect_err(|error| tracing::error!("cannot commit: {error}")).is_ok())
                .ok();
        }
    }
}

async fn commit_now(lease: &mut Lease) -> Result<()> {
    lease.undo = Some(Undo::Transaction(Durability::Synced));
    query("COMMIT").execute(lease.connection()).await?;
    lease.undo = None;
    Ok(())
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use crate::{
        model::{ClubId, Language},
        store::{Durability, Result, Store},
    };

    /// Queues a change for each club at once. Each stores its club and does `last`, then commits
    /// unless that is `None`.
    async fn race(lasts: &[Option<&'static str>]) -> Vec<(Result<()>, bool)> {
        let folder = tempfile::tempdir().unwrap();
        let store = &Store::open(&folder.path().join("club.db")).await.unwrap();
        let is_stored =
            async |club| store.read().await.unwrap().club(club).await.unwrap().is_some();
        let change = async |(last, club): (&Option<&'static str>, i64)| {
            let mut tx = store.write(Durability::Synced).await?;
            tx.save_reported_language(ClubId(club), Language::ENGLISH).await?;
            let Some(last) = *last else { return Ok(()) };
            sqlx::query(last).execute(tx.sql()).await?;
            assert!(!is_stored(ClubId(club)).await);
            tx.commit().await?;
            assert!(is_stored(ClubId(club)).await);
            Ok(())
        };
        let mut outcomes = Vec::new();
        for (outcome, club) in
            join_all(lasts.iter().zip(1..).map(change)).await.into_iter().zip(1..)
        {
            outcomes.push((outcome, is_stored(ClubId(club)).await));
        }
        outcomes
    }

    const NOTHING: Option<&str> = Some("SELECT 1");

    #[tokio::test]
    async fn a_change_that_fails_or_is_dropped_costs_its_group_nothing() {
        let outcomes = race(&[NOTHING, None, NOTHING, Some("SELECT nonsense"), NOTHING]).await;
        let stored: Vec<_> = outcomes.iter().map(|(_, is_stored)| *is_stored).collect();
        assert_eq!(stored, [true, false, true, false, true]);
    }

    #[tokio::test]
    async fn if_sqlite_rolls_a_group_back_all_in_it_are_told_and_later_changes_go_on() {
        let fatal = Some("INSERT OR ROLLBACK INTO clubs (id, reported_language) VALUES (0, 'en')");
        let outcomes = race(&[NOTHING, NOTHING, fatal, NOTHING, NOTHING]).await;
        let told: Vec<_> =
            outcomes.iter().map(|(told, is_stored)| (told.is_ok(), *is_stored)).collect();
        assert_eq!(
            told,
            [(false, false), (false, false), (false, false), (true, true), (true, true)]
        );
        assert!(outcomes[0].0.as_ref().unwrap_err().is_unavailable());
    }
}
