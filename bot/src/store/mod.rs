//! All SQL. Reads are methods of [`Db`], and writes are methods of [`Tx`].
//!
//! Several statements in one query share a trip to SQLite's thread. They name their parameters
//! `$1`, since sqlx binds a `?1` wrongly once a statement has skipped a number.
//!
//! A parameter in an equality or a `LIMIT` is written `+?`. SQLite plans around the value of a bare
//! one, and so compiles the statement again on every use.

mod backups;
mod community;
mod compete;
mod connection;
mod conversions;
mod copies;
mod due;
mod files;
mod jobs;
mod learn;
mod ledger;
mod outages;
mod play;
mod pool;
mod rows;
mod tracked;
mod upkeep;
mod writer;

use std::{fs::File, path::Path, sync::Arc, time::Duration};

use anyhow::Context;
pub use backups::{Backups, Disk};
pub use community::StoredCaller;
pub use compete::*;
pub use connection::{Db, Durability, Tx};
pub use copies::{backup, write_whole};
pub use files::{Checkup, InUse, beside, check};
pub use ledger::Ledger;
pub use play::{Aborts, Asker};
use pool::Pool;
use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions},
};
use writer::Writer;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] sqlx::Error);

impl Error {
    /// Whether the database is full, locked or failing, which may pass, as a bug would not.
    pub fn is_unavailable(&self) -> bool {
        // SQLITE_BUSY, LOCKED, READONLY, IOERR and FULL.
        matches!(self.0, sqlx::Error::PoolTimedOut | sqlx::Error::Io(_))
            || matches!(primary_code(&self.0), Some(5 | 6 | 8 | 10 | 13))
    }
}

/// SQLite's result code, which is the low byte of any finer one.
fn primary_code(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? & 0xff)
}

/// How long to wait for the writer or a reader before calling the database unavailable.
const PATIENCE: Duration = Duration::from_secs(5);
/// In each of the two pools that read.
const READERS: u32 = 2;

pub struct Store {
    writer: Arc<Writer>,
    readers: Pool,
    browsers: Pool,
    /// Held for as long as the store is open. The system frees it even after `kill -9`.
    lock: File,
}

async fn pool(options: SqliteConnectOptions, size: u32) -> sqlx::Result<SqlitePool> {
    let pool = SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
    // A connection to a file doesn't go bad, and it holds the compiled statements.
    pool.test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
        .connect_with(options)
        .await
}

impl Store {
    /// Opens the database for this process alone, creating or migrating it as needed.
    pub async fn open(path: &Path) -> anyhow::Result<Self> {
        let lock = files::lock(path)?;
        files::prepare_for(path, &files::MIGRATOR).await?;
        let writing = files::options(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // Erased data must not linger in free pages.
            .pragma("secure_delete", "ON");
        let cannot_open = || format!("cannot open the database {}", path.display());
        let writer = pool(writing, 1).await.with_context(cannot_open)?;
        files::MIGRATOR.run(&writer).await.context("cannot migrate the database")?;
        let reading = files::options(path).pragma("query_only", "ON");
        let readers = pool(reading.clone(), READERS).await.with_context(cannot_open)?;
        let browsers = pool(reading, READERS).await.with_context(cannot_open)?;
        let store = Self {
            writer: Writer::new(Pool::new(writer)),
            readers: Pool::new(readers),
            browsers: Pool::new(browsers),
            lock,
        };
        conversions::run(&store).await.context("cannot migrate the database")?;
        Ok(store)
    }

    /// A reader for a few rows. Drop it before asking for another, as there are few.
    pub async fn read(&self) -> Result<Db> {
        self.readers.acquire().await.map(Db)
    }

    /// A reader for tables, histories and exports, which no move ever waits for.
    pub async fn browse(&self) -> Result<Db> {
        self.browsers.acquire().await.map(Db)
    }

    pub async fn write(&self, durability: Durability) -> Result<Tx> {
        Ok(Tx(Db(self.writer.begin(durability).await?), Arc::clone(&self.writer)))
    }

    /// Empties the write-ahead log, which holds old versions of pages. False if a reader or a
    /// group of changes was still using it.
    pub async fn empty_log(&self) -> Result<bool> {
        let mut lease = self.writer.pool.acquire().await?;
        if self.writer.open_group().is_some() {
            return Ok(false);
        }
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let was_busy: bool = checkpoint.fetch_one(lease.connection()).await?;
        Ok(!was_busy)
    }

    /// Folds the write-ahead log into the main file, and lets another process open it.
    pub async fn close(&self) -> anyhow::Result<()> {
        self.browsers.close().await;
        self.readers.close().await;
        self.writer.pool.close().await;
        Ok(self.lock.unlock()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ClubId, Language};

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
    async fn a_transaction_that_is_dropped_leaves_nothing_to_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db")).await.unwrap();
        let mut tx = store.write(Durability::Synced).await.unwrap();
        tx.save_reported_language(ClubId(1), Language::ENGLISH).await.unwrap();
        drop(tx);
        drop(store.write(Durability::Lazy).await.unwrap());
        let mut tx = store.write(Durability::Synced).await.unwrap();
        assert!(tx.club(ClubId(1)).await.unwrap().is_none());
    }

    #[tokio::test]
    async fn a_full_database_is_unavailable_and_recovers() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("full.db")).await.unwrap();
        let limit = async |pragma: &'static str| {
            sqlx::raw_sql(pragma)
                .execute(store.writer.pool.acquire().await.unwrap().connection())
                .await
                .unwrap();
        };
        let add_servers = async || -> Result<()> {
            let mut tx = store.write(Durability::Synced).await?;
            for id in 1..1000 {
                tx.save_reported_language(ClubId(id), Language::ENGLISH).await?;
            }
            tx.commit().await
        };

        limit("PRAGMA max_page_count = 1").await;
        assert!(add_servers().await.unwrap_err().is_unavailable());
        assert!(store.read().await.unwrap().club(ClubId(1)).await.unwrap().is_none());

        limit("PRAGMA max_page_count = 1000000").await;
        add_servers().await.unwrap();
        assert!(store.read().await.unwrap().club(ClubId(999)).await.unwrap().is_some());
    }
}
