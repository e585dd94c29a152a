//! The database as a file: its lock, its version and its soundness.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};
use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, query_scalar,
    sqlite::SqliteConnectOptions,
};

use super::copies;

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// What to do about a database that can't be used.
pub(super) const REMEDY: &str =
    "check DATABASE_URL, or put a backup in its place with attangle restore FILE";

#[derive(Debug, thiserror::Error)]
#[error("another attangle is already using {}: stop it first", .0.display())]
pub struct InUse(PathBuf);

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    // sqlx would wait five seconds for a lock, which is longer than Discord waits for us.
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(Duration::from_secs(1))
        .disable_statement_logging()
}

/// The file whose name is the database's and then `suffix`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    // Two names for one file must share one lock.
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The files whose paths begin as `start` does, in the order of their names.
pub(super) fn starting_with(start: &Path) -> Vec<PathBuf> {
    let name = start.file_name().unwrap_or_default().as_encoded_bytes();
    let names = fs::read_dir(folder_of(start)).into_iter().flatten().flatten();
    let names = names.map(|it| it.file_name()).filter(|it| it.as_encoded_bytes().starts_with(name));
    let mut paths: Vec<_> = names.map(|name| start.with_file_name(name)).collect();
    paths.sort();
    paths
}

pub(super) fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Opens a file to write to. If it is new, only its owner can read it.
pub(super) fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

pub(super) fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Keeps the database and what lies beside it from other users. SQLite gives the files that it
/// makes later the database's mode.
fn make_private(path: &Path) -> io::Result<()> {
    open_private(path)?;
    #[cfg(unix)]
    {
        let own = ["", "-wal", "-shm", ".lock"].map(|suffix| beside(path, suffix));
        let copies = starting_with(&beside(path, copies::MIGRATED));
        for file in own.iter().chain(&copies).filter(|file| file.exists()) {
            let mode = std::os::unix::fs::PermissionsExt::from_mode(0o600);
            if let Err(error) = fs::set_permissions(file, mode) {
                tracing::warn!("other users may be able to read {}: {error}", file.display());
            }
        }
    }
    Ok(())
}

pub(super) fn lock(path: &Path) -> anyhow::Result<File> {
    let folder = folder_of(path);
    let advice = || format!("cannot write to {}: check DATABASE_URL", folder.display());
    create_private_folder(folder).with_context(advice)?;
    let file = open_private(&beside(path, ".lock")).with_context(advice)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(InUse(path.to_owned()).into()),
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock the database"),
    }
}

pub(super) async fn open_to_read(path: &Path) -> anyhow::Result<SqliteConnection> {
    ensure!(path.is_file(), "there is no database at {}: check DATABASE_URL", path.display());
    // A process that was killed while switching to WAL leaves a journal, and only a connection that
    // may write can roll it back.
    let must_recover = beside(path, "-journal").exists();
    let connection = options(path).read_only(!must_recover).connect().await;
    connection.with_context(|| format!("cannot open the database {}", path.display()))
}

pub(super) fn latest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The schema's version, 0 for an empty file. Fails unless the database is sound, and this program
/// can bring it up to date.
///
/// Never for a database that this process has open, whose locks would go as the file is closed.
pub(super) async fn examine(path: &Path, remedy: &str) -> anyhow::Result<i64> {
    ensure!(
        !has_foreign_log(path),
        "{0} is a backup, but {0}-wal is left from another database, and together they are \
         damaged: {remedy}",
        path.display()
    );
    let mut db = open_to_read(path).await?;
    let version = sound_version(&mut db).await;
    db.close().await?;
    let path = path.display();
    match version {
        Ok(version) if version <= latest(&MIGRATOR) => Ok(version),
        Ok(version) => Err(anyhow!(
            "{path} was written by a newer attangle (schema {version}; this one knows {}). It has \
             not been changed: upgrade attangle, or restore a backup made by this version",
            latest(&MIGRATOR),
        )),
        Err(Flaw::NotOurs) => Err(anyhow!("{path} is not an Attangle database: {remedy}")),
        Err(Flaw::Damaged(how)) => Err(anyhow!("{path} is damaged ({how}): {remedy}")),
        Err(Flaw::Unreadable(error)) => Err(anyhow!("cannot read the database {path}: {error}")),
    }
}

/// SQLite applies whatever log lies beside a file, even one whose header says that it has none.
fn has_foreign_log(path: &Path) -> bool {
    let mut header = [0; 19];
    size(&beside(path, "-wal")) > 0
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.starts_with(b"SQLite")
        && header[18] == 1
}

enum Flaw {
    NotOurs,
    Damaged(String),
    Unreadable(sqlx::Error),
}

impl From<sqlx::Error> for Flaw {
    fn from(error: sqlx::Error) -> Self {
        const CORRUPT: u32 = 11;
        const NOT_A_DATABASE: u32 = 26;
        match super::primary_code(&error) {
            Some(CORRUPT) => Self::Damaged("it has been cut short or overwritten".into()),
            Some(NOT_A_DATABASE) => Self::NotOurs,
            _ => Self::Unreadable(error),
        }
    }
}

async fn sound_version(db: &mut SqliteConnection) -> Result<i64, Flaw> {
    let tables = query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(&mut *db).await?;
    if tables.iter().all(|table| table == "_sqlx_migrations") {
        return Ok(0);
    } else if !tables.iter().any(|table| table == "heartbeat") {
        return Err(Flaw::NotOurs);
    }
    // quick_check would miss an index that disagrees with its table.
    let verdict: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *db).await?;
    if verdict != "ok" {
        return Err(Flaw::Damaged(verdict.lines().last().unwrap_or_default().to_owned()));
    }
    Ok(query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(db).await?)
}

/// Refuses a database that isn't ours to change, and backs up one that is about to be migrated.
pub(super) async fn prepare_for(path: &Path, migrator: &Migrator) -> anyhow::Result<()> {
    let version = if path.exists() { examine(path, REMEDY).await? } else { 0 };
    make_private(path).with_context(|| cannot_write(path))?;
    if (1..latest(migrator)).contains(&version) {
        let copied = copies::before_migrating(path, version).await;
        copied.context("cannot back the database up before migrating it")?;
    }
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write to {}: check its owner", path.display())
}

pub enum Checkup {
    /// There is no database yet, and one can be made.
    Absent,
    Sound {
        games: i64,
        in_use: bool,
        needs_migrating: bool,
    },
}

/// Examines the database without changing it.
pub async fn check(path: &Path) -> anyhow::Result<Checkup> {
    let in_use = match lock(path) {
        Err(error) if !error.is::<InUse>() => return Err(error),
        lock => lock.is_err(),
    };
    let version = if path.exists() { examine(path, REMEDY).await? } else { 0 };
    if version == 0 {
        return Ok(Checkup::Absent);
    }
    let mut db = open_to_read(path).await?;
    let games = query_scalar("SELECT count(*) FROM games").fetch_one(&mut db).await?;
    db.close().await?;
    open_private(path).with_context(|| cannot_write(path))?;
    Ok(Checkup::Sound { games, in_use, needs_migrating: version < latest(&MIGRATOR) })
}

#[cfg(test)]
mod tests {
    use sqlx::{
        SqlSafeStr,
        migrate::{Migration, MigrationType},
    };

    use super::*;
    use crate::store::{Store, backup};

    #[tokio::test]
    async fn a_new_or_restored_database_opens_after_a_kill_before_its_switch_to_wal() {
        for is_restored in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let [original, path, killed] =
                ["a.db", "b.db", "c.db"].map(|it| folder.path().join(it));
            if is_restored {
                Store::open(&original).await.unwrap().close().await.unwrap();
                backup(&original, &path).await.unwrap();
            }
            // The files as they are in the middle of a write without WAL.
            let mut db = options(&path).create_if_missing(true).connect().await.unwrap();
            let write =
                "PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(900000)";
            sqlx::raw_sql(write).execute(&mut db).await.unwrap();
            fs::copy(&path, &killed).unwrap();
            fs::copy(beside(&path, "-journal"), beside(&killed, "-journal")).unwrap();

            let store = Store::open(&killed).await.unwrap();
            assert_eq!(store.read().await.unwrap().heartbeat().await.unwrap(), None);
        }
    }

    #[tokio::test]
    async fn an_upgrade_leaves_a_backup_and_a_downgrade_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.db");
        Store::open(&path).await.unwrap().close().await.unwrap();

        let sql = "CREATE TABLE future (id INTEGER)".into_sql_str();
        let next =
            Migration::new(latest(&MIGRATOR) + 1, "next".into(), MigrationType::Simple, sql, false);
        let future = Migrator::with_migrations(MIGRATOR.iter().cloned().chain([next]).collect());
        // As a supervisor would, while the migration keeps failing.
        fs::write(beside(&path, &format!(".schema-{}-1", latest(&MIGRATOR))), "").unwrap();
        for _ in 0..2 {
            prepare_for(&path, &future).await.unwrap();
        }
        let mut db = options(&path).connect().await.unwrap();
        future.run(&mut db).await.unwrap();
        db.close().await.unwrap();

        let upgraded = fs::read(&path).unwrap();
        let refusal = Store::open(&path).await.err().unwrap().to_string();
        assert!(refusal.contains("written by a newer attangle"), "{refusal}");
        assert_eq!(fs::read(&path).unwrap(), upgraded);

        let copies = starting_with(&beside(&path, ".schema-"));
        assert_eq!(copies.len(), 1, "{copies:?}");
        assert!(matches!(check(&copies[0]).await.unwrap(), Checkup::Sound { .. }));
    }
}
