//! Whatever falls due: deliveries, deadlines, reminders, the computer's moves and chores.

mod work;

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::{
    sync::{mpsc, oneshot},
    task::JoinSet,
};
use tokio_util::sync::CancellationToken;

use crate::{
    club::Result,
    discord::Bot,
    model::{Job, JobId, Span, Task, Time},
};

/// Changes wake the runner at once. This is for what only the passing of time brings due.
const TICK: Duration = Duration::from_secs(1);
const CHORES_EVERY: Span = Span::minutes(1);
const MAX_DELIVERIES: usize = 96;
/// Deliveries that have failed before may take only some of the slots, so that a dead channel
/// can't hold up the others.
const MAX_RETRIES: usize = 32;

/// Asks the runner to look for work now, and to say whether it has none.
pub type Probe = oneshot::Sender<bool>;

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Delivery,
    Retry,
    /// Waits for the search pool or the database rather than for Discord.
    Local,
}

impl Slot {
    fn for_job(job: &Job) -> Self {
        match job.task {
            Task::Think { .. } | Task::Recompute { .. } | Task::Purge => Self::Local,
            _ if job.attempts > 0 => Self::Retry,
            _ => Self::Delivery,
        }
    }
}

pub struct Runner {
    bot: Arc<Bot>,
    tasks: JoinSet<JobId>,
    running: HashMap<JobId, Slot>,
    chores_due: Time,
}

impl Runner {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self { bot, tasks: JoinSet::new(), running: HashMap::new(), chores_due: Time::default() }
    }

    /// Runs until `stop`, and then until the deliveries in flight are done.
    pub async fn run(mut self, mut probes: mpsc::Receiver<Probe>, stop: CancellationToken) {
        let mut probe = None;
        loop {
            while let Some(Ok(job)) = self.tasks.try_join_next() {
                self.running.remove(&job);
            }
            let is_idle = self.look_for_work(stop.is_cancelled()).await;
            probe.take().map(|probe: Probe| probe.send(is_idle));
            if stop.is_cancelled() && self.running.values().all(|&slot| slot == Slot::Local) {
                return;
            }
            tokio::select! {
                Some(Ok(job)) = self.tasks.join_next() => drop(self.running.remove(&job)),
                Some(asked) = probes.recv() => probe = Some(asked),
                () = self.bot.club.work_is_due() => {}
                () = stop.cancelled(), if !stop.is_cancelled() => {}
                () = tokio::time::sleep(TICK) => {}
            }
        }
    }

    /// Whether there was, and is, nothing to do. A failure here is simply tried again next time.
    async fn look_for_work(&mut self, is_stopping: bool) -> bool {
        let rang = if is_stopping { Ok(false) } else { self.keep_time().await };
        let started = self.start_due_jobs(is_stopping).await;
        for error in rang.as_ref().err().into_iter().chain(started.as_ref().err()) {
            tracing::error!("timed work is held up: {error}");
        }
        !rang.unwrap_or(false) && self.running.is_empty()
    }

    /// Deadlines run only while members can reach the bot.
    async fn keep_time(&mut self) -> Result<bool> {
        let club = &self.bot.club;
        if !club.is_connected() {
            return Ok(false);
        }
        club.beat_if_due().await?;
        if club.now() >= self.chores_due || club.now() + CHORES_EVERY < self.chores_due {
            self.chores_due = club.now() + CHORES_EVERY;
            club.do_chores().await?;
        }
        club.ring_alarms().await
    }

    async fn start_due_jobs(&mut self, is_stopping: bool) -> Result<()> {
        let club = &self.bot.club;
        let running: Vec<_> = self.running.keys().copied().collect();
        let due = club.read().await?.due_jobs(club.now(), &running, MAX_DELIVERIES as u32).await?;
        for job in due {
            let slot = Slot::for_job(&job);
            let taken = self.running.values().filter(|&&other| other == slot).count();
            let has_room = match slot {
                Slot::Delivery => taken < MAX_DELIVERIES,
                Slot::Retry => taken < MAX_RETRIES && !is_stopping,
                Slot::Local => !is_stopping,
            };
            if has_room {
                self.running.insert(job.id, slot);
                self.tasks.spawn(work::run(Arc::clone(&self.bot), job));
            }
        }
        Ok(())
    }
}
