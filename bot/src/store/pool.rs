//! Connections that stay checked out of sqlx's pool, which pings each one that comes back and so
//! doubles the trips of a short read.

use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{Sqlite, SqliteConnection, SqlitePool, pool::PoolConnection};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{PATIENCE, Result};

pub struct Pool {
    source: SqlitePool,
    idle: Arc<Mutex<Vec<PoolConnection<Sqlite>>>>,
    turns: Arc<Semaphore>,
}

pub struct Lease {
    /// `None` only while it is dropped.
    held: Option<(PoolConnection<Sqlite>, OwnedSemaphorePermit)>,
    idle: Arc<Mutex<Vec<PoolConnection<Sqlite>>>>,
    pub must_roll_back: bool,
}

impl Pool {
    pub fn new(source: SqlitePool) -> Self {
        let turns = Semaphore::new(source.options().get_max_connections() as usize);
        Self { source, idle: Arc::default(), turns: Arc::new(turns) }
    }

    pub async fn acquire(&self) -> Result<Lease> {
        let turn = tokio::time::timeout(PATIENCE, Arc::clone(&self.turns).acquire_owned()).await;
        let turn =
            turn.map_err(|_| sqlx::Error::PoolTimedOut)?.map_err(|_| sqlx::Error::PoolClosed)?;
        let idle = self.idle.lock().pop();
        let connection = match idle {
            Some(connection) => connection,
            None => self.source.acquire().await?,
        };
        Ok(Lease {
            held: Some((connection, turn)),
            idle: Arc::clone(&self.idle),
            must_roll_back: false,
        })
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
        if !self.must_roll_back {
            return self.idle.lock().push(connection);
        }
        let idle = Arc::clone(&self.idle);
        tokio::spawn(async move {
            // It fails if the transaction never began, or SQLite has rolled it back itself.
            sqlx::query("ROLLBACK").execute(&mut *connection).await.ok();
            idle.lock().push(connection);
            drop(turn);
        });
    }
}
