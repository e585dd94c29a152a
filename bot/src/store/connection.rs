//! Connections to read from, and transactions to write in.

use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

use sqlx::{
    FromRow, Sqlite, SqliteConnection,
    query::QueryScalar,
    sqlite::{SqliteArguments, SqliteRow},
};

use super::{Result, pool::Lease, writer::Writer};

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
pub struct Tx(pub(super) Db, pub(super) Arc<Writer>);

impl Tx {
    pub async fn commit(self) -> Result<()> {
        let Self(Db(lease), writer) = self;
        writer.commit(lease).await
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
