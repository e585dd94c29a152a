//! What the job runner and the handlers report back about announcements.

use std::collections::HashSet;

use super::{Change, Club, Result};
use crate::{
    model::{
        ChannelId, GameId, Job, JobId, LiveMessage, MemberId, MessageId, Place, Post, ServerId,
        Span, Subject, Time, TournamentId,
    },
    store::Durability,
};

/// What has come of telling members something.
#[derive(Clone, Debug)]
pub enum Receipt {
    Done(JobId),
    /// A game's first board was posted, with a clock that starts at this time.
    Revealed(GameId, Time),
    /// A message was posted, or edited by a handler. Its subject may have changed meanwhile.
    Shown(ServerId, LiveMessage),
    /// A message that needs no keeping was posted, and replaces those before it.
    Replaced(ServerId, Subject),
    /// A live message was brought up to date.
    Redrawn(ServerId, LiveMessage),
    /// A live message has gone, or will never change again.
    Retired(Subject, MessageId),
}

/// Receipts that wait for the writer together share one transaction.
#[derive(Default)]
pub(super) struct Receipts {
    waiting: parking_lot::Mutex<Waiting>,
    storing: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Waiting {
    receipts: Vec<Receipt>,
    /// How many came before these.
    settled: usize,
}

impl Change<'_> {
    async fn store_receipts(&mut self, receipts: &[Receipt]) -> Result<()> {
        let mut done = Vec::new();
        let mut outdated = HashSet::new();
        let mut shown = Vec::new();
        let mut retired = Vec::new();
        for receipt in receipts {
            match receipt {
                Receipt::Done(job) => done.push(*job),
                Receipt::Revealed(game, at) => {
                    if let Some(mut game) = self.tx.game(*game).await? {
                        game.reveal(*at);
                        self.tx.save_game(&game).await?;
                    }
                }
                Receipt::Shown(server, live) => {
                    shown.push((*server, live));
                    outdated.insert((*server, live.subject));
                }
                Receipt::Replaced(server, subject) => drop(outdated.insert((*server, *subject))),
                Receipt::Redrawn(server, live) => shown.push((*server, live)),
                Receipt::Retired(subject, message) => retired.push((*subject, *message)),
            }
        }
        if !shown.is_empty() || !retired.is_empty() {
            self.tx.update_live_messages(&shown, &retired).await?;
        }
        if !done.is_empty() {
            self.tx.delete_jobs(&done).await?;
        }
        self.redraw_all(outdated).await
    }
}

impl Club {
    /// Resolves when a change has left work that is due at once.
    pub async fn work_is_due(&self) {
        self.due.notified().await;
    }

    /// Returns once these are stored. If that fails, they are stored with the next ones.
    pub async fn note(&self, receipts: impl IntoIterator<Item = Receipt>) -> Result<()> {
        let Receipts { waiting, storing } = &self.receipts;
        let count = {
            let mut waiting = waiting.lock();
            waiting.receipts.extend(receipts);
            waiting.settled + waiting.receipts.len()
        };
        let _storing = storing.lock().await;
        // Staying to store those of later callers would keep this one and its locks waiting.
        if waiting.lock().settled >= count {
            return Ok(());
        }
        let mut change = self.change(Durability::Lazy).await?;
        let batch = waiting.lock().receipts.clone();
        let stored = async {
            change.store_receipts(&batch).await?;
            change.commit().await
        };
        let stored = stored.await;
        // A receipt that is at fault itself must not hold up all later ones.
        if !matches!(stored, Err(super::Error::Unavailable(_))) {
            let mut waiting = waiting.lock();
            waiting.receipts.drain(..batch.len());
            waiting.settled += batch.len();
        }
        stored
    }

    /// Hands a held announcement to the runner, because the handler could not make it.
    pub async fn release(&self, job: JobId) -> Result<()> {
        self.reschedule(job, self.now(), 0).await
    }

    /// Tries a failed job again after a pause that grows.
    pub async fn retry(&self, job: &Job) -> Result<()> {
        // A nonce stops a repeat for only a few minutes, so the pause stays shorter than that.
        let pause = Span::seconds(1 << job.attempts.min(7));
        self.reschedule(job.id, self.now() + pause, job.attempts + 1).await
    }

    /// Sets a job aside until the runner asks for those that wait for this rate limit.
    pub async fn park(&self, job: JobId, limit: &str) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        change.tx.park_job(job, limit).await?;
        change.commit().await
    }

    /// For a new runner, which knows of no rate limits.
    pub async fn unpark_all(&self) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        change.tx.unpark_jobs().await?;
        change.commit().await
    }

    async fn reschedule(&self, job: JobId, due: Time, attempts: u32) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        change.tx.reschedule_job(job, due, attempts).await?;
        change.has_work_due |= due <= change.now;
        change.commit().await
    }

    /// Gives up on a board that no place would take. Running out on this turn is then unrated.
    pub async fn abandon_board(&self, job: JobId, game: GameId) -> Result<()> {
        let mut change = self.change(Durability::Synced).await?;
        let is_newest = change.tx.delete_jobs(&[job]).await?;
        if let Some(mut game) = change.tx.game(game).await?.filter(|_| is_newest) {
            game.reveal(change.now);
            game.turn.unannounced = true;
            change.tx.save_game(&game).await?;
        }
        change.commit().await
    }

    pub async fn move_game(&self, id: GameId, place: &Place) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        if let Some(mut game) = change.tx.game(id).await? {
            if place.thread().is_some() && game.place.thread().is_none() {
                change.owe(game.server, Post::Seat { game: id }).await?;
            }
            game.place = Place { last_seen: game.place.last_seen, ..place.clone() };
            change.tx.save_game(&game).await?;
            change.tx.save_thread(&game).await?;
        }
        change.commit().await
    }

    pub async fn note_direct_channel(&self, member: MemberId, channel: ChannelId) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        change.tx.save_direct_channel(member, channel).await?;
        change.commit().await
    }

    pub async fn move_tournament(&self, id: TournamentId, place: &Place) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        if let Some(mut tournament) = change.tx.tournament(id).await? {
            tournament.place = place.clone();
            change.tx.save_tournament(&tournament).await?;
        }
        change.commit().await
    }
}
