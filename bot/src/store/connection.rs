//! Connections to read from, and transactions to write in.

use std::ops::{Deref, DerefMut};

use sqlx::{
    FromRow, Sqlite, SqliteConnection,
    query::QueryScalar,
    sqlite::{SqliteArguments, SqliteRow},
};

use super::{Result, pool::Lease};

pub struct Db(pub(super) Lease);

impl Db {
    pub(super) fn sql(&mut self) -> &mut SqliteConnection {
        self.0.connection()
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
pub struct Tx(Db);

impl Tx {
    pub(super) async fn begin(mut writer: Lease, durability: Durability) -> Result<Self> {
        // SQLite takes this pragma only between transactions.
        let begin = match durability {
            Durability::Synced => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
            Durability::Lazy => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
        };
        writer.must_roll_back = true;
        sqlx::query(begin).persistent(false).execute(writer.connection()).await?;
        Ok(Self(Db(writer)))
    }

    pub async fn commit(mut self) -> Result<()> {
        sqlx::query("COMMIT").execute(self.sql()).await?;
        self.0.0.must_roll_back = false;
        Ok(())
    }

    /// The one value that a write returns. The statement is run to its end, which `fetch_one`
    /// doesn't wait for, so that no error in it can be missed.
    pub(super) async fn returning<T>(
        &mut self,
        statement: QueryScalar<'_, Sqlite, T, SqliteArguments>,
    ) -> Result<T>
    where
        T: Send + Unpin,
        (T,): for<'r> FromRow<'r, SqliteRow>,
    {
        Ok(statement.fetch_all(self.sql()).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
    }
}

impl Deref for Tx {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.0
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.0
    }
}
