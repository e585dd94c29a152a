//! The database as a file: locking, versions, backups and check-ups.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use sqlx::{
    ConnectOptions, Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

use crate::model::Time;

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    // sqlx would wait five seconds for a lock, which is longer than Discord waits for us.
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(Duration::from_secs(1))
        .disable_statement_logging()
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    // Two names for one file must share one lock.
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// `None` if another process has the database.
fn try_lock(path: &Path) -> anyhow::Result<Option<File>> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    let advice = || format!("cannot write to {}: check DATABASE_URL", folder.display());
    fs::create_dir_all(folder).with_context(advice)?;
    let file = File::create(beside(path, ".lock")).with_context(advice)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock the database"),
    }
}

pub(super) fn lock(path: &Path) -> anyhow::Result<File> {
    try_lock(path)?.with_context(|| {
        format!("another attangle is already using {}: stop it first", path.display())
    })
}

async fn open_to_read(path: &Path) -> anyhow::Result<SqliteConnection> {
    ensure!(path.is_file(), "there is no database at {}: check DATABASE_URL", path.display());
    // A process that was killed while switching to WAL leaves a journal, and only a connection that
    // may write can roll it back.
    let must_recover = beside(path, "-journal").exists();
    let connection = options(path).read_only(!must_recover).connect().await;
    connection.with_context(|| format!("cannot open the database {}", path.display()))
}

fn latest(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The schema's version, 0 for an empty file. Fails unless `migrator` can bring it up to date.
async fn version(
    path: &Path,
    db: &mut SqliteConnection,
    migrator: &Migrator,
) -> anyhow::Result<i64> {
    let not_ours = || format!("{} is not an Attangle database: check DATABASE_URL", path.display());
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(&mut *db).await.map_err(|error| {
        const NOT_A_DATABASE: &str = "26";
        let is_foreign = error
            .as_database_error()
            .and_then(|it| it.code())
            .is_some_and(|code| code == NOT_A_DATABASE);
        let context = if is_foreign {
            not_ours()
        } else {
            format!("cannot read the database {}", path.display())
        };
        anyhow::Error::from(error).context(context)
    })?;
    if tables.iter().all(|table| table == "_sqlx_migrations") {
        return Ok(0);
    }
    ensure!(tables.iter().any(|table| table == "heartbeat"), not_ours());
    let newest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let version: i64 = newest.fetch_one(db).await.with_context(not_ours)?;
    ensure!(
        version <= latest(migrator),
        "{} was written by a newer attangle (schema {version}; this one knows {}). It has not been \
         changed: upgrade attangle, or restore a backup made by this version",
        path.display(),
        latest(migrator),
    );
    Ok(version)
}

/// Refuses a database that isn't ours to change, and backs up one that is about to be migrated.
pub(super) async fn prepare_for(path: &Path, migrator: &Migrator) -> anyhow::Result<()> {
    if !path.exists() {
        return Ok(());
    }
    let mut db = open_to_read(path).await?;
    let version = version(path, &mut db, migrator).await;
    db.close().await?;
    let version = version?;
    if (1..latest(migrator)).contains(&version) {
        let copy = beside(path, &format!(".schema-{version}-{}", Time::system().unix_seconds()));
        backup(path, &copy).await.context("cannot back the database up before migrating it")?;
        tracing::info!(copy = %copy.display(), "backed the database up before migrating it");
    }
    Ok(())
}

/// Writes a consistent copy of the database, even while the bot is using it.
pub async fn backup(path: &Path, copy: &Path) -> anyhow::Result<()> {
    ensure!(!copy.exists(), "{} already exists: choose another name", copy.display());
    let cannot_write = || format!("cannot write {}", copy.display());
    let mut db = open_to_read(path).await?;
    let draft = draft_of(copy).with_context(cannot_write)?;
    let name = draft.path().to_str().context("the backup's folder must have a UTF-8 name")?;
    sqlx::query("VACUUM INTO ?").bind(name).execute(&mut db).await.with_context(cannot_write)?;
    db.close().await?;
    draft.as_file().sync_all().with_context(cannot_write)?;
    draft.persist(copy).with_context(cannot_write)?;
    Ok(())
}

/// Where a copy is written until it is whole. If that is interrupted, the file that is left can be
/// seen, and whatever deletes old copies by their names deletes it too.
fn draft_of(copy: &Path) -> std::io::Result<tempfile::NamedTempFile> {
    let copy = std::path::absolute(copy)?;
    let mut prefix = copy.file_name().unwrap_or_default().to_owned();
    prefix.push(".unfinished-");
    let draft = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".db")
        .tempfile_in(copy.parent().unwrap_or(&copy));
    // The error would name a file that the host never asked for.
    draft.map_err(|error| error.kind().into())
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
    let in_use = try_lock(path)?.is_none();
    if !path.exists() {
        return Ok(Checkup::Absent);
    }
    let mut db = open_to_read(path).await?;
    let version = version(path, &mut db, &MIGRATOR).await?;
    if version == 0 {
        return Ok(Checkup::Absent);
    }
    let verdict = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)").fetch_one(&mut db).await;
    let verdict = verdict.unwrap_or_else(|error| error.to_string());
    if verdict != "ok" {
        bail!("{} is damaged ({verdict}): restore a backup", path.display());
    }
    let games = sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(&mut db).await?;
    db.close().await?;
    let writable = File::options().append(true).open(path);
    writable.with_context(|| format!("cannot write to {}: check its owner", path.display()))?;
    Ok(Checkup::Sound { games, in_use, needs_migrating: version < latest(&MIGRATOR) })
}

#[cfg(test)]
mod tests {
    use sqlx::{
        SqlSafeStr,
        migrate::{Migration, MigrationType},
    };

    use super::*;
    use crate::store::Store;

    #[test]
    fn an_unfinished_copy_has_a_name_that_the_shipped_clean_up_matches() {
        let clean_up = include_str!("../../../deploy/attangle-backup.service");
        assert!(clean_up.contains("-path ./backups/*.db") && clean_up.contains("-name *.schema-*"));
        let folder = tempfile::tempdir().unwrap();
        let draft = draft_of(&folder.path().join("attangle.db.schema-1-5")).unwrap();
        let name = draft.path().file_name().unwrap().to_str().unwrap();
        assert!(name.starts_with("attangle.db.schema-1-5.unfinished") && name.ends_with(".db"));
    }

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
        prepare_for(&path, &future).await.unwrap();
        let mut db = options(&path).connect().await.unwrap();
        future.run(&mut db).await.unwrap();
        db.close().await.unwrap();

        let upgraded = fs::read(&path).unwrap();
        let refusal = Store::open(&path).await.err().unwrap().to_string();
        assert!(refusal.contains("written by a newer attangle"), "{refusal}");
        assert_eq!(fs::read(&path).unwrap(), upgraded);

        let mut files = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
        let copy = files.find(|file| file.to_string_lossy().contains(".schema-")).unwrap();
        Store::open(&copy).await.unwrap();
    }
}
