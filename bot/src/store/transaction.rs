//! Connections and write transactions.
//!
//! sqlx's own transactions count their depth, and lose count when SQLite rolls one back by itself,
//! as it does on a full disk. The connection then refuses every later transaction. These don't count.

use std::ops::{Deref, DerefMut};

use sqlx::{Sqlite, SqliteConnection};
use tokio::sync::OwnedMutexGuard;

use super::Result;

pub(super) struct Link {
    pub connection: SqliteConnection,
    /// What the connection was last set to, since setting it costs as much as a query.
    durability: Option<Durability>,
}

impl From<SqliteConnection> for Link {
    fn from(connection: SqliteConnection) -> Self {
        Self { connection, durability: None }
    }
}

pub struct Db(pub(super) OwnedMutexGuard<Link>);

impl Db {
    pub(super) fn sql(&mut self) -> &mut SqliteConnection {
        &mut self.0.connection
    }

    async fn run(&mut self, statement: &'static str) -> Result<()> {
        sqlx::query(statement).execute(self.sql()).await?;
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Durability {
    /// On disk before the commit returns. Everything that a member is told is.
    Synced,
    /// Survives a crash, but a power cut may undo it. For bookkeeping that is safe to repeat.
    Lazy,
}

/// A write transaction, which is rolled back if it is dropped. It can read too.
pub struct Tx(Option<Db>);

impl Tx {
    pub(super) async fn begin(writer: Db, durability: Durability) -> Result<Self> {
        let mut tx = Self(Some(writer));
        if tx.deref_mut().0.durability.take() == Some(durability) {
            tx.run("BEGIN IMMEDIATE").await?;
        } else {
            let begin = match durability {
                Durability::Synced => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
                Durability::Lazy => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
            };
            // Not a cached statement: this pragma takes effect as it is compiled.
            sqlx::query(begin).persistent(false).execute(tx.sql()).await?;
        }
        tx.deref_mut().0.durability = Some(durability);
        Ok(tx)
    }

    pub async fn commit(mut self) -> Result<()> {
        self.run("COMMIT").await?;
        self.0 = None;
        Ok(())
    }
}

impl Drop for Tx {
    fn drop(&mut self) {
        if let (Some(mut db), Ok(runtime)) = (self.0.take(), tokio::runtime::Handle::try_current())
        {
            // The writer stays locked until this is done. It fails if there is nothing to undo.
            runtime.spawn(async move { db.run("ROLLBACK").await.ok() });
        }
    }
}

impl Deref for Tx {
    type Target = Db;

    fn deref(&self) -> &Db {
        self.0.as_ref().expect("a transaction has its connection until it is committed")
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Db {
        self.0.as_mut().expect("a transaction has its connection until it is committed")
    }
}

impl Tx {
    /// The one value that a write returns. The statement is run to its end, which `fetch_one`
    /// doesn't wait for, so that no error in it can be missed.
    pub(super) async fn returning<T>(
        &mut self,
        statement: sqlx::query::QueryScalar<'_, Sqlite, T, sqlx::sqlite::SqliteArguments>,
    ) -> Result<T>
    where
        T: Send + Unpin,
        (T,): for<'r> sqlx::FromRow<'r, sqlx::sqlite::SqliteRow>,
    {
        Ok(statement.fetch_all(self.sql()).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
    }
}
