//! Copying the database, and putting a copy in its place. A file appears whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use sqlx::{ConnectOptions, Connection, query, query_scalar};
use tempfile::NamedTempFile;

use super::{
    Db, Result, Tx,
    files::{self, beside, examine, folder_of, open_to_read, options, starting_with},
};
use crate::model::Time;

/// What follows the database's name in those of the copies that are left beside it.
pub(super) const MIGRATED: &str = ".schema-";
pub(super) const REPLACED: &str = ".replaced-";
/// What follows any copy's name until it is whole.
pub(super) const UNFINISHED: &str = ".unfinished-";

/// Every copy carries this mark, so the bot knows one however it was put in place.
const MARK: &str = "PRAGMA user_version = 1";

impl Db {
    pub async fn is_restored(&mut self) -> Result<bool> {
        Ok(query_scalar("PRAGMA user_version").persistent(false).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    pub(super) async fn remove_mark(&mut self) -> Result<()> {
        query("PRAGMA user_version = 0").execute(self.sql()).await?;
        Ok(())
    }
}

/// Writes a consistent copy of the database, even while a bot is using it.
pub async fn backup(path: &Path, copy: &Path) -> anyhow::Result<()> {
    ensure!(!copy.exists(), "{} already exists: choose another name", copy.display());
    examine(path, files::REMEDY).await?;
    write_copy(path, copy).await
}

pub(super) async fn write_copy(path: &Path, copy: &Path) -> anyhow::Result<()> {
    put_in_place(checked_draft(path, copy).await?, copy).with_context(|| cannot_write(copy))
}

/// A migration that keeps failing leaves one copy, however often it is tried.
pub(super) async fn before_migrating(path: &Path, version: i64) -> anyhow::Result<()> {
    let start = format!("{MIGRATED}{version}-");
    let copy = beside(path, &format!("{start}{}", Time::system().unix_seconds()));
    write_copy(path, &copy).await?;
    for earlier in starting_with(&beside(path, &start)).iter().filter(|&it| *it != copy) {
        fs::remove_file(earlier)?;
    }
    tracing::info!(copy = %copy.display(), "backed the database up before migrating it");
    Ok(())
}

/// Puts a copy of `backup` at `path`, whose lock the caller holds. Returns where the database that
/// was there is kept. If this is killed, `path` is the one or the other.
pub(super) async fn replace(path: &Path, backup: &Path) -> anyhow::Result<Option<PathBuf>> {
    let path = &beside(path, "");
    let draft = checked_draft(backup, path).await?;
    // Closing a database that was opened to write folds its log into it. The log of a damaged one
    // is kept as it is, and until it has gone below, the bot refuses the pair.
    if examine(path, "").await.is_ok() {
        let mut db = options(path).connect().await?;
        query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut db).await?;
        db.close().await?;
    }
    let names =
        (Time::system().unix_seconds()..).map(|at| beside(path, &format!("{REPLACED}{at}")));
    let kept = names.into_iter().find(|name| !name.exists()).filter(|_| path.exists());
    if let Some(kept) = &kept {
        keep(path, kept)?;
        if files::size(&beside(path, "-wal")) > 0 {
            keep(&beside(path, "-wal"), &beside(kept, "-wal"))?;
        }
    }
    let remove = |suffix| Some(beside(path, suffix)).filter(|it| it.exists()).map(fs::remove_file);
    remove("-journal").transpose()?;
    put_in_place(draft, path).with_context(|| cannot_write(path))?;
    ["-wal", "-shm"].into_iter().filter_map(remove).collect::<io::Result<()>>()?;
    Ok(kept)
}

/// Copies the bytes, as the file may be too damaged for SQLite.
fn keep(file: &Path, copy: &Path) -> anyhow::Result<()> {
    let copied = draft_of(copy).and_then(|mut draft| {
        io::copy(&mut File::open(file)?, draft.as_file_mut())?;
        put_in_place(draft, copy)
    });
    copied.with_context(|| format!("cannot keep a copy of {}", file.display()))
}

async fn checked_draft(path: &Path, copy: &Path) -> anyhow::Result<NamedTempFile> {
    let mut db = open_to_read(path).await?;
    let draft = draft_of(copy).with_context(|| cannot_write(copy))?;
    let name = draft.path().to_str().context("the backup's folder must have a UTF-8 name")?;
    let written = async {
        query("VACUUM INTO ?").bind(name).execute(&mut db).await?;
        db.close().await?;
        let mut db = options(draft.path()).connect().await?;
        query(MARK).execute(&mut db).await?;
        db.close().await
    };
    written.await.with_context(|| cannot_write(copy))?;
    let version = examine(draft.path(), "check the disk").await?;
    ensure!(version > 0, "{} is empty", path.display());
    Ok(draft)
}

/// Writes a small file that only its owner can read.
pub fn write_whole(file: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let written = draft_of(file).and_then(|mut draft| {
        draft.write_all(bytes)?;
        put_in_place(draft, file)
    });
    written.with_context(|| cannot_write(file))
}

/// Where a file is written until it is whole. It replaces any that an interrupted try has left.
fn draft_of(file: &Path) -> io::Result<NamedTempFile> {
    let mut prefix = file.file_name().unwrap_or_default().to_owned();
    prefix.push(UNFINISHED);
    starting_with(&file.with_file_name(&prefix)).iter().try_for_each(fs::remove_file)?;
    let draft = tempfile::Builder::new().prefix(&prefix).tempfile_in(folder_of(file));
    // The error would name a file that the host never asked for.
    draft.map_err(|error| error.kind().into())
}

fn put_in_place(draft: NamedTempFile, file: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    // This makes the new name outlast a power cut, on the systems that allow it.
    File::open(folder_of(file)).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", file.display())
}
