//! What the job runner and the handlers report back about announcements.

use std::collections::HashSet;

use super::{Club, Result};
use crate::{
    model::{ChallengeId, GameId, Job, JobId, Place, Poster, Span, Time, TournamentId},
    store::Durability,
};

#[derive(Default)]
pub(super) struct Settling {
    /// Jobs that are done and not yet deleted.
    done: parking_lot::Mutex<HashSet<JobId>>,
    turn: tokio::sync::Mutex<()>,
}

impl Club {
    /// Resolves when a change has left work that is due at once.
    pub async fn work_is_due(&self) {
        self.due.notified().await;
    }

    /// Deletes a job that is done. Those that wait for the writer together share one transaction.
    pub async fn settle(&self, job: JobId) -> Result<()> {
        let Settling { done, turn } = &self.settling;
        done.lock().insert(job);
        let _turn = turn.lock().await;
        if !done.lock().contains(&job) {
            return Ok(());
        }
        let mut change = self.begin(Durability::Lazy).await?;
        let batch: Vec<_> = done.lock().iter().copied().collect();
        change.tx.delete_jobs(&batch).await?;
        change.commit().await?;
        done.lock().retain(|job| !batch.contains(job));
        Ok(())
    }

    /// Hands a held announcement to the runner, because the handler could not make it.
    pub async fn release(&self, job: JobId) -> Result<()> {
        self.reschedule(job, self.now(), 0).await
    }

    /// Tries a failed job again after a pause that grows, or at `not_before` if that is known.
    pub async fn retry(&self, job: &Job, not_before: Option<Time>) -> Result<()> {
        // A nonce stops a repeat for only a few minutes, so the pause stays shorter than that.
        let pause = Span::seconds(1 << job.attempts.min(7));
        self.reschedule(job.id, not_before.unwrap_or(self.now() + pause), job.attempts + 1).await
    }

    async fn reschedule(&self, job: JobId, due: Time, attempts: u32) -> Result<()> {
        let mut change = self.begin(Durability::Lazy).await?;
        change.tx.reschedule_job(job, due, attempts).await?;
        change.has_work_due |= due <= change.now;
        change.commit().await
    }

    /// Gives up on a board that no place would take. Running out on this turn is then unrated.
    pub async fn abandon_board(&self, job: JobId, game: GameId) -> Result<()> {
        let mut change = self.begin(Durability::Synced).await?;
        let is_newest = change.tx.delete_jobs(&[job]).await?;
        if let Some(mut game) = change.tx.game(game).await?.filter(|_| is_newest) {
            game.turn.unannounced = true;
            change.tx.save_game(&game).await?;
        }
        change.commit().await
    }

    pub async fn note_poster(&self, challenge: ChallengeId, poster: Poster) -> Result<()> {
        let mut change = self.begin(Durability::Lazy).await?;
        change.tx.save_challenge_poster(challenge, poster).await?;
        change.commit().await
    }

    pub async fn move_game(&self, id: GameId, place: &Place) -> Result<()> {
        let mut change = self.begin(Durability::Lazy).await?;
        if let Some(mut game) = change.tx.game(id).await? {
            game.place = Place { last_seen: game.place.last_seen, ..place.clone() };
            change.tx.save_game(&game).await?;
            change.tx.save_thread(&game).await?;
        }
        change.commit().await
    }

    pub async fn move_tournament(&self, id: TournamentId, place: &Place) -> Result<()> {
        let mut change = self.begin(Durability::Lazy).await?;
        if let Some(mut tournament) = change.tx.tournament(id).await? {
            // A sign-up whose posting overlaps the start must not undo the wish for a thread.
            let is_poster = place.poster != tournament.place.poster;
            let thread = if is_poster { tournament.place.thread } else { place.thread };
            tournament.place = Place { thread, ..place.clone() };
            change.tx.save_tournament(&tournament).await?;
        }
        change.commit().await
    }
}
