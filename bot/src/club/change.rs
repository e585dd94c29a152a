use super::{Club, Error, Result, Visit, guest};
use crate::{
    model::{About, JobId, Member, Post, ServerId, Span, Subject, Task, Time},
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
pub(super) struct Change<'club> {
    pub club: &'club Club,
    pub tx: Tx,
    pub now: Time,
    pub has_beaten: bool,
    pub has_work_due: bool,
}

impl Club {
    pub(super) async fn change(&self, durability: Durability) -> Result<Change<'_>> {
        let tx = self.store.write(durability).await?;
        let mut change =
            Change { club: self, tx, now: self.now(), has_beaten: false, has_work_due: false };
        change.make_up_for_absence().await?;
        Ok(change)
    }

    /// The visit's member, whom its change may have stored for the first time.
    pub(super) async fn member_now(&self, visit: &Visit) -> Result<Member> {
        let stored = self.read().await?.member_for(visit.server.id, visit.actor.user).await?;
        Ok(stored.unwrap_or_else(|| visit.me.clone()))
    }

    /// Begins the one change that an interaction may make.
    pub(super) async fn change_once_for(&self, visit: &Visit) -> Result<Change<'_>> {
        let mut change = self.change(Durability::Synced).await?;
        let actor = &visit.actor;
        if !change.tx.claim_interaction(actor.interaction, change.now).await? {
            return Err(Error::Repeated);
        }
        if !visit.is_server_current {
            change.tx.save_reported_language(actor.server, actor.server_language).await?;
        }
        Ok(change)
    }

    /// As [`Self::change_once_for`], and returns the interaction's member as now stored.
    pub(super) async fn change_as_member(&self, visit: &Visit) -> Result<(Change<'_>, Member)> {
        let mut change = self.change_once_for(visit).await?;
        let actor = &visit.actor;
        let stored = change.tx.member_for(actor.server, actor.user).await?;
        let mut me = stored.unwrap_or_else(|| guest(actor.user));
        if !actor.is_stored_as(&me) {
            (me.name, me.language) = (actor.name.clone(), actor.language);
            me.id = change.tx.enrol(actor.server, &me).await?;
        }
        Ok((change, me))
    }
}

impl Change<'_> {
    pub async fn commit(self) -> Result<()> {
        self.tx.commit().await?;
        if self.has_beaten {
            self.club.presence.record_beat(self.club.steady_time());
        }
        if self.has_work_due {
            self.club.due.notify_one();
        }
        self.club.changed.send_replace(());
        Ok(())
    }

    pub async fn owe(&mut self, server: ServerId, task: impl Into<Task>) -> Result<()> {
        self.owe_at(server, task, self.now).await.map(drop)
    }

    pub async fn owe_at(
        &mut self,
        server: ServerId,
        task: impl Into<Task>,
        due: Time,
    ) -> Result<JobId> {
        self.has_work_due |= due <= self.now;
        Ok(self.tx.add_job(server, &task.into(), due).await?)
    }

    /// Has the subject's live messages brought up to date.
    pub async fn redraw(&mut self, server: ServerId, subject: Subject) -> Result<()> {
        self.owe(server, Post::Redraw(subject)).await
    }

    pub async fn redraw_everything(&mut self) -> Result<()> {
        let subjects = self.tx.live_subjects().await?;
        self.redraw_all(subjects).await
    }

    /// The subjects must differ.
    pub async fn redraw_all(
        &mut self,
        subjects: impl IntoIterator<Item = (ServerId, Subject)>,
    ) -> Result<()> {
        let jobs =
            subjects.into_iter().map(|(server, subject)| (server, Post::Redraw(subject).into()));
        let jobs: Vec<_> = jobs.collect();
        if !jobs.is_empty() {
            self.has_work_due = true;
            self.tx.add_jobs_in_separate_queues(&jobs, self.now).await?;
        }
        Ok(())
    }

    /// Owes an announcement. If the handler makes it, the job is returned to be settled.
    pub async fn announce(
        &mut self,
        server: ServerId,
        post: Post,
        by: Announcer,
    ) -> Result<Option<JobId>> {
        let by_handler = by == Announcer::Handler;
        let due = if by_handler { self.now + HOLD } else { self.now };
        let job = self.owe_at(server, post, due).await?;
        Ok(by_handler.then_some(job))
    }

    /// Whether the announcement itself should ping `member`. If they are in the quiet hours that
    /// end at `quiet_until`, or prefer direct messages, a separate ping is owed instead.
    pub async fn may_ping(
        &mut self,
        server: ServerId,
        member: &Member,
        about: About,
        quiet_until: Option<Time>,
    ) -> Result<bool> {
        if quiet_until.is_none() && !member.preferences.direct_messages {
            return Ok(member.user.is_some());
        }
        let ping = Post::Ping { member: member.id, about };
        self.owe_at(server, ping, quiet_until.unwrap_or(self.now)).await?;
        Ok(false)
    }

    pub fn quiet_until(&self, member: &Member) -> Option<Time> {
        member.preferences.quiet_period(self.now).map(|(_, end)| end)
    }
}
