//! Connections that stay checked out of sqlx's pool, which pings each one that comes back and so
//! doubles the trips of a short read.

use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{Sqlite, SqliteConnection, SqlitePool, pool::PoolConnection};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{PATIENCE, Result, writer::Undo};

pub struct Pool {
    source: SqlitePool,
    idle: Arc<Mutex<Vec<PoolConnection<Sqlite>>>>,
    turns: Arc<Semaphore>,
    /// Everyone who waits for a turn holds a clone.
    queue: Arc<()>,
}

pub struct Lease {
    /// `None` only while it is dropped.
    held: Option<(PoolConnection<Sqlite>, OwnedSemaphorePermit)>,
    idle: Arc<Mutex<Vec<PoolConnection<Sqlite>>>>,
    pub undo: Option<Undo>,
}

impl Pool {
    pub fn new(source: SqlitePool) -> Self {
        let turns = Semaphore::new(source.options().get_max_connections() as usize);
        Self { source, idle: Arc::default(), turns: Arc::new(turns), queue: Arc::default() }
    }

    pub async fn acquire(&self) -> Result<Lease> {
        let lease = tokio::time::timeout(PATIENCE, self.acquire_however_long()).await;
        lease.map_err(|_| sqlx::Error::PoolTimedOut)?
    }

    pub async fn acquire_however_long(&self) -> Result<Lease> {
        let queued = Arc::clone(&self.queue);
        let turn =
            Arc::clone(&self.turns).acquire_owned().await.map_err(|_| sqlx::Error::PoolClosed)?;
        drop(queued);
        let idle = self.idle.lock().pop();
        let connection = match idle {
            Some(connection) => connection,
            None => self.source.acquire().await?,
        };
        Ok(Lease { held: Some((connection, turn)), idle: Arc::clone(&self.idle), undo: None })
    }

    pub fn has_queue(&self) -> bool {
        Arc::strong_count(&self.queue) > 1
    }

    pub async fn close(&self) {
        let _all = self.turns.acquire_many(self.source.options().get_max_connections()).await;
        self.turns.close();
        self.idle.lock().clear();
        self.source.close().await;
    }
}

impl Lease {
    pub fn connection(&mut self) -> &mut SqliteConnection {
        &mut self.held.as_mut().expect("it is taken only on drop").0
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let Some((mut connection, turn)) = self.held.take() else { return };
        let Some(undo) = self.undo.take() else { return self.idle.lock().push(connection) };
        let idle = Arc::clone(&self.idle);
        tokio::spawn(async move {
            undo.run(&mut connection).await;
            idle.lock().push(connection);
            drop(turn);
        });
    }
}
