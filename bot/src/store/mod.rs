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
use sqlx::{
    ConnectOptions, Connection, SqliteConnection, SqlitePool,
    sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::sync::Mutex;

pub use files::{Checkup, backup, check};
pub use ratings::Table;
pub use results::{Record, Tally};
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
const READERS: u32 = 3;

pub struct Store {
    writer: Arc<Mutex<SqliteConnection>>,
    readers: SqlitePool,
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
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(false)
            .connect_lazy_with(files::options(path).pragma("query_only", "ON"));
        Ok(Self { writer: Arc::new(Mutex::new(writer)), readers, lock })
    }

    /// A reader. Drop it before asking for another, as there are few.
    pub async fn read(&self) -> Result<Db> {
        Ok(Db::reader(self.readers.acquire().await?))
    }

    pub async fn write(&self, durability: Durability) -> Result<Tx> {
        let turn = tokio::time::timeout(PATIENCE, Arc::clone(&self.writer).lock_owned()).await;
        Tx::begin(turn.map_err(|_| sqlx::Error::PoolTimedOut)?, durability).await
    }

    /// Folds the write-ahead log into the main file, and lets another process open it.
    pub async fn close(&self) -> anyhow::Result<()> {
        self.readers.close().await;
        let closed = SqliteConnection::connect("sqlite::memory:").await?;
        std::mem::replace(&mut *self.writer.lock().await, closed).close().await?;
        Ok(self.lock.unlock()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Language, ServerId};

    #[tokio::test]
    async fn a_full_database_is_unavailable_and_recovers() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("full.db")).await.unwrap();
        let limit = async |pragma: &'static str| {
            sqlx::raw_sql(pragma).execute(&mut *store.writer.lock().await).await.unwrap();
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
