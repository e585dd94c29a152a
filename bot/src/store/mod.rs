//! All SQL. Reads are methods of [`Db`], and writes are methods of [`Tx`].

mod challenges;
mod files;
mod games;
mod jobs;
mod learning;
mod members;
mod puzzles;
mod ratings;
mod results;
mod rows;
mod seasons;
mod servers;
mod tournaments;
mod transaction;
mod upkeep;

use std::{fs::File, path::Path, sync::Arc, time::Duration};

use anyhow::Context;
use futures_util::future::select_all;
use sqlx::{
    ConnectOptions, Connection, SqliteConnection,
    sqlite::{SqliteJournalMode, SqliteSynchronous},
};
use tokio::sync::Mutex;

pub use files::{Checkup, backup, check};
pub use ratings::Table;
pub use results::{Record, Tally};
use transaction::Link;
pub use transaction::{Db, Durability, Tx};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] sqlx::Error);

impl Error {
    /// Whether the database is full, locked or failing, which may pass, as a bug would not.
    pub fn is_unavailable(&self) -> bool {
        // SQLITE_BUSY, LOCKED, READONLY, IOERR and FULL, which are the low byte of any finer code.
        const CODES: [u32; 5] = [5, 6, 8, 10, 13];
        match &self.0 {
            sqlx::Error::PoolTimedOut => true,
            sqlx::Error::Database(error) => error
                .code()
                .and_then(|code| code.parse::<u32>().ok())
                .is_some_and(|code| CODES.contains(&(code & 0xff))),
            _ => false,
        }
    }
}

/// How long to wait for the writer or a reader before calling the database unavailable.
const PATIENCE: Duration = Duration::from_secs(5);
const READERS: usize = 3;

type Shared = Arc<Mutex<Link>>;

/// The first of these connections to be free.
async fn take(connections: &[Shared]) -> Result<Db> {
    let turns = connections.iter().map(|shared| Box::pin(Arc::clone(shared).lock_owned()));
    let first = tokio::time::timeout(PATIENCE, select_all(turns)).await;
    Ok(Db(first.map_err(|_| sqlx::Error::PoolTimedOut)?.0))
}

pub struct Store {
    writer: Shared,
    /// Not sqlx's pool, which pings each connection that is returned: a second query for every read.
    readers: Vec<Shared>,
    /// Held for as long as the store is open. The system frees it even after `kill -9`.
    lock: File,
}

impl Store {
    /// Opens the database for this process alone, creating or migrating it as needed.
    pub async fn open(path: &Path) -> anyhow::Result<Self> {
        let lock = files::lock(path)?;
        files::prepare_for(path, &files::MIGRATOR).await?;
        let options = files::options(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // Erased data must not linger in free pages.
            .pragma("secure_delete", "ON");
        let cannot_open = || format!("cannot open the database {}", path.display());
        let mut writer = options.connect().await.with_context(cannot_open)?;
        files::MIGRATOR.run(&mut writer).await.context("cannot migrate the database")?;
        let share = |connection: SqliteConnection| Arc::new(Mutex::new(connection.into()));
        let mut readers = Vec::new();
        for _ in 0..READERS {
            let reader = files::options(path).pragma("query_only", "ON").connect().await;
            readers.push(share(reader.with_context(cannot_open)?));
        }
        Ok(Self { writer: share(writer), readers, lock })
    }

    /// A reader. Drop it before asking for another, as there are few.
    pub async fn read(&self) -> Result<Db> {
        take(&self.readers).await
    }

    pub async fn write(&self, durability: Durability) -> Result<Tx> {
        Tx::begin(take(std::slice::from_ref(&self.writer)).await?, durability).await
    }

    /// Folds the write-ahead log into the main file, and lets another process open it.
    pub async fn close(&self) -> anyhow::Result<()> {
        for shared in self.readers.iter().chain([&self.writer]) {
            let closed = SqliteConnection::connect("sqlite::memory:").await?;
            std::mem::replace(&mut *shared.lock().await, closed.into()).connection.close().await?;
        }
        Ok(self.lock.unlock()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Language, ServerId};

    #[tokio::test]
    async fn each_transaction_is_as_durable_as_it_asked_to_be() {
        use Durability::{Lazy, Synced};
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db")).await.unwrap();
        let mut levels: Vec<u8> = Vec::new();
        for durability in [Synced, Synced, Lazy, Lazy, Synced] {
            let mut tx = store.write(durability).await.unwrap();
            let level = sqlx::query_scalar("PRAGMA synchronous").persistent(false);
            levels.push(level.fetch_one(tx.sql()).await.unwrap());
        }
        assert_eq!(levels, [2, 2, 1, 1, 2], "2 is FULL and 1 is NORMAL");
    }

    #[tokio::test]
    async fn a_full_database_is_unavailable_and_recovers() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("full.db")).await.unwrap();
        let limit = async |pragma: &'static str| {
            sqlx::raw_sql(pragma).execute(&mut store.writer.lock().await.connection).await.unwrap();
        };
        let add_servers = async || -> Result<()> {
            let mut tx = store.write(Durability::Synced).await?;
            for id in 1..1000 {
                tx.save_reported_language(ServerId(id), Language::English).await?;
            }
            tx.commit().await
        };

        limit("PRAGMA max_page_count = 1").await;
        assert!(add_servers().await.unwrap_err().is_unavailable());
        assert!(store.read().await.unwrap().server(ServerId(1)).await.unwrap().is_none());

        limit("PRAGMA max_page_count = 1000000").await;
        add_servers().await.unwrap();
        assert!(store.read().await.unwrap().server(ServerId(999)).await.unwrap().is_some());
    }
}
