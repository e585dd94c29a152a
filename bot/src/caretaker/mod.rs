//! What is done for a host who does nothing: backups, and word of whatever needs a person.
//!
//! It is apart from the jobs, since it must work while the database takes no writes.

mod alerts;

use std::{sync::Arc, time::Duration};

pub use alerts::{Alerts, Concern};
use anyhow::anyhow;
use tokio::sync::Mutex;

use crate::{
    Settings,
    club::{App, Clock, community, restoring},
    discord::Bot,
    model::{Span, Time},
    store::{Backups, Ledger, Store},
};

const ROUND_EVERY: Span = Span::minutes(1);
/// A copy is too much work to try again with every round.
const AFTER_FAILED_BACKUP: Span = Span::hours(1);

pub struct Caretaker {
    bot: Arc<Bot>,
    backups: Backups,
    alerts: Alerts,
    /// As its file has it.
    ledger: Option<Ledger>,
    round_due: Time,
    backup_due: Time,
    was_blocked: bool,
}

/// Opens the database, unless it has vanished, and brings it up to the ledger.
pub async fn open(settings: &Settings, clock: Clock) -> anyhow::Result<App> {
    let backups = settings.backups();
    backups.require_database()?;
    let mut app = App::new(Store::open(&backups.database).await?, clock)?;
    app.has_global_club = settings.has_global_club;
    let is_restored = restoring::is_restored(&app).await.map_err(|error| anyhow!("{error}"))?;
    // Any other database holds all that the ledger did, and will write it again.
    let ledger = if is_restored { backups.ledger()? } else { backups.ledger().unwrap_or_default() };
    restoring::catch_up(&app, &ledger).await.map_err(|error| anyhow!("{error}"))?;
    Ok(app)
}

impl Caretaker {
    pub fn new(bot: Arc<Bot>, backups: Backups, alerts: Alerts) -> Self {
        let (round_due, backup_due) = Default::default();
        Self { bot, backups, alerts, ledger: None, round_due, backup_due, was_blocked: false }
    }

    pub async fn run(caretaker: Arc<Mutex<Self>>) {
        let app = Arc::clone(&caretaker.lock().await.bot.app);
        loop {
            caretaker.lock().await.do_what_is_due().await;
            tokio::select! {
                () = community::an_erasure(&app) => caretaker.lock().await.round_due = Time::default(),
                () = tokio::time::sleep(Duration::from_secs(1)) => {}
            }
        }
    }

    pub async fn do_what_is_due(&mut self) {
        let (now, steady) = (self.bot.app.now(), self.bot.app.steady_time());
        // Nothing gets through during a block, so the host hears of it afterwards.
        let is_blocked = self.bot.api.limits.is_blocked();
        if std::mem::replace(&mut self.was_blocked, is_blocked) && !is_blocked {
            self.alerts.raise(Concern::Block, BLOCKED.into(), now);
        }
        if steady >= self.round_due {
            self.round_due = steady + ROUND_EVERY;
            self.make_round(now, steady).await;
        }
        self.alerts.send(&self.bot.api, now).await;
    }

    async fn make_round(&mut self, now: Time, steady: Time) {
        let mut outcome = self.save_ledger().await;
        if steady >= self.backup_due {
            let backed_up = self.backups.keep_up(now).await;
            if backed_up.is_err() {
                self.backup_due = steady + AFTER_FAILED_BACKUP;
            }
            outcome = backed_up.and(outcome);
        }
        if let Err(error) = outcome {
            let text = format!("The backup failed: {error:#}. I try again every hour.");
            self.alerts.raise(Concern::Backup, text, now);
        }
        if let Some(disk) = self.backups.disk().ok().filter(|disk| disk.is_nearly_full) {
            let text = format!(
                "The disk is nearly full, with {} MB left for {}. Free some, or moves will be refused.",
                disk.free_bytes / 1_000_000,
                disk.folder.display(),
            );
            self.alerts.raise(Concern::Disk, text, now);
        }
    }

    async fn save_ledger(&mut self) -> anyhow::Result<()> {
        let ledger = restoring::ledger(&self.bot.app).await.map_err(|error| anyhow!("{error}"))?;
        let is_wanted = self.backups.days > 0 || ledger.has_erasures();
        if is_wanted && self.ledger.as_ref() != Some(&ledger) {
            let backups = self.backups.clone();
            let save = move || backups.save_ledger(&ledger).map(|()| ledger);
            self.ledger = Some(tokio::task::spawn_blocking(save).await??);
        }
        Ok(())
    }
}

const BLOCKED: &str = "Discord blocked this machine's address for a while. That is over, and nobody lost \
    time. Find what else here sends Discord failing requests, or it may happen again.";
