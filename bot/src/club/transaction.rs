use super::{App, Caller, Error, Result};
use crate::{
    club::presence,
    model::{ClubId, JobId, Member, Span, Subject, Task, Time},
    store::{Durability, Tx},
};

/// How long an announcement waits for the handler that means to make it itself.
const HOLD: Span = Span::seconds(15);

/// Who makes an announcement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Announcer {
    Runner,
    /// The answer to the interaction is the announcement. Its job is held, in case that fails.
    Handler,
}

/// One write transaction, at one instant.
pub(super) struct Transaction<'app> {
    pub app: &'app App,
    pub db: Tx,
    pub now: Time,
    /// Set if it stores the heartbeat.
    pub beat: Option<presence::Beat>,
    pub has_work_due: bool,
}

impl App {
    pub(super) async fn begin(&self, durability: Durability) -> Result<Transaction<'_>> {
        let db = self.store.write(durability).await?;
        let mut tx =
            Transaction { app: self, db, now: self.now(), beat: None, has_work_due: false };
        presence::make_up_for_absence(&mut tx).await?;
        Ok(tx)
    }

    /// Begins the one change that an interaction may make.
    pub(super) async fn begin_once_for(&self, caller: &Caller) -> Result<Transaction<'_>> {
        let mut tx = self.begin(Durability::Synced).await?;
        let actor = &caller.actor;
        if !tx.db.claim_interaction(actor.interaction, tx.now).await? {
            return Err(Error::Repeated);
        }
        if !caller.is_club_current {
            tx.db.save_reported_language(actor.club, actor.club_language).await?;
        }
        Ok(tx)
    }

    /// As [`Self::begin_once_for`], and returns the interaction's member as now stored.
    pub(super) async fn begin_as_member(
        &self,
        caller: &Caller,
    ) -> Result<(Transaction<'_>, Member)> {
        let mut tx = self.begin_once_for(caller).await?;
        let actor = &caller.actor;
        let mut me = tx.db.member_or_guest(actor.club, actor.user).await?;
        if !actor.is_stored_as(&me) {
            (me.name, me.language) = (actor.name.clone(), actor.language);
            me.id = tx.db.enrol(actor.club, &me).await?;
        }
        Ok((tx, me))
    }
}

impl Transaction<'_> {
    pub async fn commit(self) -> Result<()> {
        self.db.commit().await?;
        if let Some(beat) = self.beat {
            self.app.presence.record_beat(beat, self.app.steady_time());
        }
        if self.has_work_due {
            self.app.due.notify_one();
        }
        self.app.changed.send_replace(());
        Ok(())
    }

    pub async fn enqueue(&mut self, club: ClubId, task: Task) -> Result<()> {
        self.enqueue_at(club, task, self.now).await.map(drop)
    }

    pub async fn enqueue_at(&mut self, club: ClubId, task: Task, due: Time) -> Result<JobId> {
        self.has_work_due |= due <= self.now;
        Ok(self.db.add_job(club, &task, due).await?)
    }

    /// Has the subject's live messages brought up to date.
    pub async fn redraw(&mut self, club: ClubId, subject: Subject) -> Result<()> {
        self.enqueue(club, Task::Redraw(subject)).await
    }

    pub async fn redraw_everything(&mut self) -> Result<()> {
        let subjects = self.db.tracked_subjects().await?;
        self.redraw_all(subjects).await
    }

    /// The subjects must differ.
    pub async fn redraw_all(
        &mut self,
        subjects: impl IntoIterator<Item = (ClubId, Subject)>,
    ) -> Result<()> {
        let jobs = subjects.into_iter().map(|(club, subject)| (club, Task::Redraw(subject)));
        let jobs: Vec<_> = jobs.collect();
        if !jobs.is_empty() {
            self.has_work_due = true;
            self.db.add_jobs_in_separate_queues(&jobs, self.now).await?;
        }
        Ok(())
    }

    /// Owes an announcement. If the handler makes it, the job is returned to be settled.
    pub async fn announce(
        &mut self,
        club: ClubId,
        task: Task,
        by: Announcer,
    ) -> Result<Option<JobId>> {
        let by_handler = by == Announcer::Handler;
        let due = if by_handler { self.now + HOLD } else { self.now };
        let job = self.enqueue_at(club, task, due).await?;
        Ok(by_handler.then_some(job))
    }
}
