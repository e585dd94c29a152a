//! The folder of daily backups, with the ledger that a restore needs.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use jiff::{Timestamp, civil::Date};
use sqlx::Connection;

use super::{
    Ledger,
    copies::{self, MIGRATED, REPLACED, UNFINISHED},
    files::{self, beside, folder_of, starting_with},
};
use crate::model::{Span, Time};

#[derive(Clone)]
pub struct Backups {
    pub database: PathBuf,
    pub folder: PathBuf,
    /// For how many days a daily backup is kept. With 0, none is made.
    pub days: u16,
    /// The bytes of disk that should stay free, besides room for a copy of the database.
    pub spare_bytes: u64,
}

/// The fuller of the disks that hold the database and its backups.
pub struct Disk {
    pub folder: PathBuf,
    pub free_bytes: u64,
    pub is_nearly_full: bool,
}

impl Backups {
    /// What the privacy policy promises.
    pub const USUAL_DAYS: u16 = 30;

    fn named(&self, ending: &str) -> PathBuf {
        let stem = self.database.file_stem().unwrap_or_default().display();
        self.folder.join(format!("{stem}{ending}"))
    }

    /// Oldest first. The host's own files, and another database's, have other names.
    fn dailies(&self) -> Vec<(Date, PathBuf)> {
        let dated = starting_with(&self.named("-")).into_iter().filter_map(|path| {
            let name = path.to_str()?.strip_suffix(".db")?;
            let date = name.get(name.len().checked_sub("2027-01-04".len())?..)?.parse().ok()?;
            (path == self.daily(date)).then_some((date, path))
        });
        dated.collect()
    }

    fn daily(&self, date: Date) -> PathBuf {
        self.named(&format!("-daily-{date}.db"))
    }

    fn left_beside(&self, kinds: &[&str]) -> Vec<PathBuf> {
        kinds.iter().flat_map(|kind| starting_with(&beside(&self.database, kind))).collect()
    }

    /// The newest daily backup, and when it was written.
    pub fn newest(&self) -> Option<(PathBuf, Time)> {
        let (_, path) = self.dailies().pop()?;
        written_at(&path).map(|time| (path, time))
    }

    /// An empty club in place of a lost one would soon push its backups out.
    pub fn require_database(&self) -> anyhow::Result<()> {
        let copy =
            || self.newest().map(|it| it.0).or(self.left_beside(&[MIGRATED, REPLACED]).pop());
        match (files::size(&self.database) == 0).then(copy).flatten() {
            None => Ok(()),
            Some(copy) => bail!(
                "the database {} has vanished, though its backups remain: check DATABASE_URL, or \
                 run attangle restore {}. To start afresh, move the backups away",
                self.database.display(),
                copy.display(),
            ),
        }
    }

    /// Creates the folder, and fails unless it can be written to.
    pub fn prepare_folder(&self) -> anyhow::Result<()> {
        let made = files::create_private_folder(&self.folder);
        let tried = made.and_then(|()| tempfile::tempfile_in(&self.folder).map(drop));
        tried.with_context(|| {
            format!("cannot write to {}: check BACKUP_FOLDER", self.folder.display())
        })
    }

    /// Makes the day's backup if there is none, and only then deletes those that have expired.
    pub async fn keep_up(&self, now: Time) -> anyhow::Result<()> {
        let today = self.daily(now.date());
        if self.days > 0 && !today.exists() {
            self.prepare_folder()?;
            // Filling the disk would stop play.
            let has_room = fs4::available_space(&self.folder)? > files::size(&self.database);
            ensure!(has_room, "there is no room in {}", self.folder.display());
            copies::write_copy(&self.database, &today).await?;
            tracing::info!(copy = %today.display(), "backed the database up");
        }
        for file in self.expired(now) {
            fs::remove_file(&file).with_context(|| format!("cannot delete {}", file.display()))?;
        }
        Ok(())
    }

    /// Every kind of copy expires, since it may hold members who have since been erased.
    fn expired(&self, now: Time) -> Vec<PathBuf> {
        let days = if self.days == 0 { Self::USUAL_DAYS } else { self.days };
        let cutoff = now - Span::days(days.into());
        let drafts = starting_with(&self.named("-")).into_iter();
        let drafts = drafts.filter(|path| path.to_string_lossy().contains(UNFINISHED));
        let others = drafts.chain(self.left_beside(&[MIGRATED, REPLACED, UNFINISHED]));
        let others = others.filter(|path| written_at(path).is_some_and(|time| time <= cutoff));
        // With backups turned off, those from before may be the last.
        let dailies = self.dailies().into_iter();
        let dailies = dailies.filter(|&(date, _)| self.days > 0 && date <= cutoff.date());
        others.chain(dailies.map(|(_, path)| path)).collect()
    }

    pub fn disk(&self) -> anyhow::Result<Disk> {
        let folders = [folder_of(&self.database), &self.folder].into_iter();
        let free = folders.filter_map(|it| Some((fs4::available_space(it).ok()?, it.to_owned())));
        let (free_bytes, folder) = free.min().context("cannot measure the free space")?;
        let needed = self.spare_bytes.saturating_add(files::size(&self.database));
        Ok(Disk { folder, free_bytes, is_nearly_full: free_bytes < needed })
    }

    fn ledger_file(&self) -> PathBuf {
        self.named(".ledger.json")
    }

    pub fn ledger(&self) -> anyhow::Result<Ledger> {
        read_ledger(&self.ledger_file())
    }

    pub fn save_ledger(&self, ledger: &Ledger) -> anyhow::Result<()> {
        self.prepare_folder()?;
        copies::write_whole(&self.ledger_file(), &serde_json::to_vec(ledger)?)
    }

    /// Puts a backup in the database's place, and returns where the database is kept.
    pub async fn restore(&self, backup: &Path) -> anyhow::Result<Option<PathBuf>> {
        ensure!(backup.is_file(), "there is no file {}", backup.display());
        let _lock = files::lock(&self.database)?;
        let is_itself = beside(backup, "") == beside(&self.database, "");
        ensure!(!is_itself, "{} is the database itself: choose a backup", backup.display());
        files::examine(backup, "choose another backup").await?;

        let mut ledger = self.ledger()?;
        let name = self.ledger_file().file_name().unwrap_or_default().to_owned();
        ledger.merge(read_ledger(&backup.with_file_name(name))?);
        // The database knows best, if it can still be read.
        let version = files::examine(&self.database, "").await;
        if version.is_ok_and(|version| version == files::latest(&files::MIGRATOR)) {
            let mut db = files::open_to_read(&self.database).await?;
            ledger.merge(Ledger::of(&mut db).await?);
            db.close().await?;
        }
        self.save_ledger(&ledger)?;
        copies::replace(&self.database, backup).await
    }
}

fn written_at(file: &Path) -> Option<Time> {
    Timestamp::try_from(fs::metadata(file).ok()?.modified().ok()?).ok().map(Time::from)
}

fn read_ledger(file: &Path) -> anyhow::Result<Ledger> {
    let ledger = match fs::read(file) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Ledger::default());
        }
        bytes => bytes.and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)),
    };
    ledger.with_context(|| {
        format!("cannot read {}, which lists erasures: move it away to do without", file.display())
    })
}
