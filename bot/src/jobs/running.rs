//! Which jobs run now: the most urgent first, as far as there is room and rate limits allow.
//!
//! A job that meets a busy bucket is parked in the database, and holds no slot. Whenever that
//! bucket is free again, its most urgent job is started.

use std::{collections::HashMap, sync::Arc};

use tokio::task::JoinSet;

use super::attempt;
use crate::{
    club::Result,
    discord::{Availability, Bot, Bucket},
    model::{Job, Priority, Span},
    store::Db,
};

/// How many jobs of each priority may run at once.
const SLOTS: [(Priority, usize); 4] =
    [(Priority::Turn, 96), (Priority::Bulk, 8), (Priority::Tidying, 8), (Priority::Work, 1000)];

pub struct RunningJobs {
    bot: Arc<Bot>,
    /// Each ends with the bucket that its job was parked for, if it was.
    tasks: JoinSet<(String, Option<Bucket>)>,
    /// By [`Job::key`].
    running: HashMap<String, Priority>,
    /// Buckets that jobs may be parked for, each with the job that was last started for it.
    awaited: HashMap<Bucket, Option<String>>,
}

impl RunningJobs {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self { bot, tasks: JoinSet::new(), running: HashMap::new(), awaited: HashMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    pub fn is_delivering(&self) -> bool {
        self.running.values().any(|&priority| priority != Priority::Work)
    }

    /// How long until the first paused bucket that is awaited opens again.
    pub fn next_release(&self) -> Option<Span> {
        let states = self.awaited.keys().map(|&bucket| self.bot.api.limits.availability(bucket));
        states
            .filter_map(|it| if let Availability::PausedFor(left) = it { Some(left) } else { None })
            .min()
    }

    pub async fn a_job_ends(&mut self) {
        match self.tasks.join_next().await {
            Some(Ok(ended)) => self.note(ended),
            _ => std::future::pending().await,
        }
    }

    fn note(&mut self, (job, parked_for): (String, Option<Bucket>)) {
        self.running.remove(&job);
        if let Some(bucket) = parked_for {
            self.awaited.entry(bucket).or_default();
        }
    }

    /// While stopping, only first tries of what someone is waiting to hear are started.
    pub async fn start_what_is_due(&mut self, is_stopping: bool) -> Result<()> {
        while let Some(Ok(ended)) = self.tasks.try_join_next() {
            self.note(ended);
        }
        let may_start =
            |job: &Job, priority| !is_stopping || priority == Priority::Turn && job.attempts == 0;
        self.resume_parked(may_start).await?;
        loop {
            let priorities = SLOTS.map(|(priority, _)| priority).into_iter();
            let with_room: Vec<_> = priorities.filter(|&it| self.has_room(it)).collect();
            let running: Vec<_> = self.running.keys().cloned().collect();
            let now = self.bot.app.now();
            let ready = self.bot.app.read().await?.ready_jobs(now, &with_room, &running).await?;
            let may_be_more = ready.len() >= Db::JOBS_AT_ONCE;
            for job in ready {
                self.start(job, may_start);
            }
            if !may_be_more || self.running.len() == running.len() {
                return Ok(());
            }
        }
    }

    async fn resume_parked(
        &mut self,
        may_start: impl Fn(&Job, Priority) -> bool + Copy,
    ) -> Result<()> {
        let is_ready = |(bucket, last): &(&Bucket, &Option<String>)| {
            last.as_ref().is_none_or(|job| !self.running.contains_key(job))
                && self.bot.api.limits.availability(**bucket) == Availability::Free
        };
        let ready: Vec<_> =
            self.awaited.iter().filter(is_ready).map(|(&bucket, _)| bucket).collect();
        for bucket in ready {
            let next = self.bot.app.read().await?.next_job_waiting_for(&bucket.key()).await?;
            if let Some(job) = next {
                self.awaited.insert(bucket, Some(job.key()));
                self.start(job, may_start);
            } else {
                self.awaited.remove(&bucket);
            }
        }
        Ok(())
    }

    fn has_room(&self, priority: Priority) -> bool {
        let taken = self.running.values().filter(|&&other| other == priority).count();
        SLOTS.iter().any(|&(of, slots)| of == priority && taken < slots)
    }

    fn start(&mut self, job: Job, may_start: impl Fn(&Job, Priority) -> bool) {
        let priority = job.task.policy(job.club).priority;
        if may_start(&job, priority)
            && self.has_room(priority)
            && !self.running.contains_key(&job.key())
        {
            self.running.insert(job.key(), priority);
            self.tasks.spawn(attempt::run(Arc::clone(&self.bot), job));
        }
    }
}
