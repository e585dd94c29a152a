//! Whatever falls due: deliveries, deadlines, reminders, the computer's moves and chores.

mod attempt;
mod running;
mod tasks;

use std::{sync::Arc, time::Duration};

use running::RunningJobs;
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use crate::{
    club::{Result, Scheduler, outbox, play, presence},
    discord::Bot,
    model::{Span, Time},
};

/// Changes wake the runner at once. This is for what only the passing of time brings due.
const TICK: Duration = Duration::from_secs(1);
/// Under load the runner wakes for every move, which is far more often than dates need.
const LOOK_EVERY: Span = Span(500);

/// Asks the runner to look for work now, and to say whether it has none.
pub type Probe = oneshot::Sender<bool>;

pub struct Runner {
    bot: Arc<Bot>,
    running: RunningJobs,
    scheduler: Scheduler,
    was_connected: bool,
    /// When deadlines were last looked for and none was due.
    quiet_at: Option<Time>,
}

impl Runner {
    pub async fn new(bot: Arc<Bot>) -> anyhow::Result<Self> {
        outbox::unpark_all(&bot.app).await.map_err(|error| anyhow::anyhow!("{error}"))?;
        Ok(Self {
            running: RunningJobs::new(Arc::clone(&bot)),
            bot,
            scheduler: Scheduler::default(),
            was_connected: false,
            quiet_at: None,
        })
    }

    /// Runs until `stop`, and then until the deliveries in flight are done.
    pub async fn run(mut self, mut probes: mpsc::Receiver<Probe>, stop: CancellationToken) {
        let mut probe = None;
        loop {
            let is_idle = self.look_for_work(stop.is_cancelled()).await;
            probe.take().map(|probe: Probe| probe.send(is_idle));
            if stop.is_cancelled() && !self.running.is_delivering() {
                return;
            }
            let pause = self.running.next_release().map_or(TICK, |left| left.duration().min(TICK));
            // More may be due than the scheduler sees to in one go.
            let pause = if self.scheduler.has_backlog() { Duration::ZERO } else { pause };
            tokio::select! {
                () = self.running.a_job_ends() => {}
                Some(asked) = probes.recv() => (probe, self.quiet_at) = (Some(asked), None),
                () = outbox::work_is_due(&self.bot.app) => {}
                () = stop.cancelled(), if !stop.is_cancelled() => {}
                () = tokio::time::sleep(pause) => {}
            }
        }
    }

    /// Whether there was, and is, nothing to do. A failure here is simply tried again next time.
    async fn look_for_work(&mut self, is_stopping: bool) -> bool {
        let rang = if is_stopping { Ok(false) } else { self.keep_time().await };
        let started = self.running.start_what_is_due(is_stopping).await;
        for error in rang.as_ref().err().into_iter().chain(started.as_ref().err()) {
            tracing::error!("timed work is held up: {error}");
        }
        !rang.unwrap_or(false) && self.running.is_empty()
    }

    /// Deadlines run only while members can reach the bot.
    async fn keep_time(&mut self) -> Result<bool> {
        let app = &self.bot.app;
        presence::follow_system_clock(app).await?;
        if !presence::is_connected(app) {
            self.was_connected = false;
            return Ok(false);
        } else if !self.was_connected {
            play::redraw_live_games(app).await?;
            self.was_connected = true;
        }
        presence::beat_if_due(app).await?;

        if self.quiet_at.is_some_and(|at| app.steady_time() - at < LOOK_EVERY) {
            return Ok(false);
        }
        let rang = self.scheduler.run(app).await?;
        self.quiet_at = (!rang).then(|| app.steady_time());
        Ok(rang)
    }
}
