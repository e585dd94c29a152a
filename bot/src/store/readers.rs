//! A few connections to read from. sqlx's pool pings each one that comes back, which doubles the
//! trips of a short read.

use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{Sqlite, SqliteConnection, SqlitePool, pool::PoolConnection};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{PATIENCE, Result};

/// Keeps a pool's connections checked out between reads.
pub struct Readers {
    pool: SqlitePool,
    idle: Arc<Mutex<Vec<PoolConnection<Sqlite>>>>,
    turns: Arc<Semaphore>,
}

pub struct Reader {
    /// `None` only while it is dropped.
    connection: Option<PoolConnection<Sqlite>>,
    idle: Arc<Mutex<Vec<PoolConnection<Sqlite>>>>,
    _turn: OwnedSemaphorePermit,
}

impl Readers {
    pub fn new(pool: SqlitePool) -> Self {
        let turns = Semaphore::new(pool.options().get_max_connections() as usize);
        Self { pool, idle: Arc::default(), turns: Arc::new(turns) }
    }

    pub async fn acquire(&self) -> Result<Reader> {
        let turn = tokio::time::timeout(PATIENCE, Arc::clone(&self.turns).acquire_owned()).await;
        let turn =
            turn.map_err(|_| sqlx::Error::PoolTimedOut)?.map_err(|_| sqlx::Error::PoolClosed)?;
        let idle = self.idle.lock().pop();
        let connection = match idle {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        Ok(Reader { connection: Some(connection), idle: Arc::clone(&self.idle), _turn: turn })
    }

    pub async fn close(&self) {
        let _all = self.turns.acquire_many(self.pool.options().get_max_connections()).await;
        self.turns.close();
        self.idle.lock().clear();
        self.pool.close().await;
    }
}

impl Reader {
    pub fn connection(&mut self) -> &mut SqliteConnection {
        self.connection.as_mut().expect("it is taken only on drop")
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.idle.lock().extend(self.connection.take());
    }
}
