//! Seeing to what falls due by date: one item at a time, each in a transaction of its own, so that
//! a fault stops nothing else and a member's request waits behind one item at most.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use super::{App, Error, Result, community, compete, learn, play, transaction::Transaction};
use crate::{
    model::{Due, Span, Task, Time},
    store::Durability,
};

const AT_ONCE: usize = 100;
/// After this long, the runner gets back to posting what the items have enqueued.
const SLICE: Duration = Duration::from_millis(100);
/// Between sweeps, and between tries at an item that has failed.
const PAUSE: Span = Span::minutes(1);

#[derive(Default)]
pub struct Scheduler {
    /// What is left alone, and until when.
    resting: HashMap<Due, Time>,
    has_backlog: bool,
}

impl Scheduler {
    /// Says whether anything was due.
    pub async fn run(&mut self, app: &App) -> Result<bool> {
        let started = Instant::now();
        self.has_backlog = false;
        self.resting.retain(|_, until| *until > app.steady_time());
        let mut due = app
            .read()
            .await?
            .due(app.now(), AT_ONCE + self.resting.len(), app.has_global_club)
            .await?;
        due.push(Due::Sweep);
        due.retain(|item| !self.resting.contains_key(item));
        for &item in &due {
            if started.elapsed() > SLICE && item != due[0] {
                break;
            }
            match see_to(app, item).await {
                Err(error @ Error::Unavailable(_)) => return Err(error),
                Err(error) => tracing::error!(?item, "cannot see to what is due: {error}"),
                Ok(()) if item == Due::Sweep => {}
                Ok(()) => continue,
            }
            self.resting.insert(item, app.steady_time() + PAUSE);
        }
        self.has_backlog = !due.is_empty();
        Ok(self.has_backlog)
    }

    pub fn has_backlog(&mut self) -> bool {
        std::mem::take(&mut self.has_backlog)
    }
}

async fn see_to(app: &App, item: Due) -> Result<()> {
    let mut tx =
        app.begin(if item == Due::Sweep { Durability::Lazy } else { Durability::Synced }).await?;
    match item {
        Due::Alarm(game) => play::ring(&mut tx, game).await?,
        Due::ExpireChallenge(id) => play::expire_challenge(&mut tx, id).await?,
        Due::ExpireWait(id) => play::expire_wait(&mut tx, id).await?,
        Due::StartTournament(id) => compete::start_on_its_date(&mut tx, id).await?,
        Due::LapseSignUp(id) => compete::lapse_sign_up(&mut tx, id).await?,
        Due::RemindOfArena(id) => compete::remind_of_arena(&mut tx, id).await?,
        Due::ArenaWave(id) => compete::run_wave(&mut tx, id).await?,
        Due::EndArena(id) => compete::end_arena(&mut tx, id).await?,
        Due::BeginEdition(id) => compete::begin_edition(&mut tx, id).await?,
        Due::EndEdition(id) => compete::end_edition(&mut tx, id).await?,
        Due::EndSeason(id) => compete::end_season(&mut tx, id).await?,
        Due::DailyPuzzle(club) => {
            let day = tx.now.day();
            tx.db.mark_puzzle_posted(club, day).await?;
            tx.enqueue(club, Task::DailyPuzzle { day }).await?;
            // That one can gain no more solvers, so this is the last that is heard of it.
            learn::redraw_daily_post(&mut tx, club, day - 2).await?;
        }
        Due::Digest(club) => {
            let week = tx.db.claim_digest(club, tx.now).await?;
            tx.enqueue(club, Task::Digest(week)).await?;
        }
        Due::CrowdGame(club) => play::start_weekly_crowd_game(&mut tx, club).await?,
        Due::Purge(club) => tx.enqueue(club, Task::Purge).await?,
        Due::Sweep => sweep(&mut tx).await?,
    }
    tx.commit().await
}

async fn sweep(tx: &mut Transaction<'_>) -> Result<()> {
    tx.db.delete_expired(tx.now).await?;
    community::check_membership(tx).await
}
