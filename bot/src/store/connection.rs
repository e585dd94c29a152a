//! Connections to read from, and transactions to write in.

use std::ops::{Deref, DerefMut};

use sqlx::{
    FromRow, Sqlite, SqliteConnection, SqlitePool, Transaction,
    query::QueryScalar,
    sqlite::{SqliteArguments, SqliteRow},
};

use super::{Result, readers::Reader};

pub struct Db(Connection);

enum Connection {
    Reader(Reader),
    Writer(Transaction<'static, Sqlite>),
}

impl Db {
    pub(super) fn reading(reader: Reader) -> Self {
        Self(Connection::Reader(reader))
    }

    pub(super) fn sql(&mut self) -> &mut SqliteConnection {
        match &mut self.0 {
            Connection::Reader(reader) => reader.connection(),
            Connection::Writer(transaction) => transaction,
        }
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
    pub(super) async fn begin(writer: &SqlitePool, durability: Durability) -> Result<Self> {
        // SQLite takes this pragma only between transactions.
        let begin = match durability {
            Durability::Synced => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
            Durability::Lazy => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
        };
        Ok(Self(Db(Connection::Writer(writer.begin_with(begin).await?))))
    }

    pub async fn commit(self) -> Result<()> {
        if let Connection::Writer(transaction) = self.0.0 {
            transaction.commit().await?;
        }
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
