//! Whatever falls due: deliveries, deadlines, reminders, the computer's moves and chores.

mod agenda;
mod attempt;

use std::{sync::Arc, time::Duration};

use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use crate::{
    club::Result,
    discord::Bot,
    model::{Span, Time},
};
use agenda::Agenda;

/// Changes wake the runner at once. This is for what only the passing of time brings due.
const TICK: Duration = Duration::from_secs(1);
const ALARMS_EVERY: Span = Span(500);
const CHORES_EVERY: Span = Span::minutes(1);

/// Asks the runner to look for work now, and to say whether it has none.
pub type Probe = oneshot::Sender<bool>;

pub struct Runner {
    bot: Arc<Bot>,
    agenda: Agenda,
    chores_due: Time,
    /// When deadlines were last looked for and none was due.
    quiet_at: Option<Time>,
}

impl Runner {
    pub async fn new(bot: Arc<Bot>) -> anyhow::Result<Self> {
        bot.club.unpark_all().await.map_err(|error| anyhow::anyhow!("{error}"))?;
        Ok(Self {
            agenda: Agenda::new(Arc::clone(&bot)),
            bot,
            chores_due: Time::default(),
            quiet_at: None,
        })
    }

    /// Runs until `stop`, and then until the deliveries in flight are done.
    pub async fn run(mut self, mut probes: mpsc::Receiver<Probe>, stop: CancellationToken) {
        let mut probe = None;
        loop {
            let is_idle = self.look_for_work(stop.is_cancelled()).await;
            probe.take().map(|probe: Probe| probe.send(is_idle));
            if stop.is_cancelled() && !self.agenda.is_delivering() {
                return;
            }
            let pause = self.agenda.next_release().map_or(TICK, |left| left.duration().min(TICK));
            tokio::select! {
                () = self.agenda.a_job_ends() => {}
                Some(asked) = probes.recv() => (probe, self.quiet_at) = (Some(asked), None),
                () = self.bot.club.work_is_due() => {}
                () = stop.cancelled(), if !stop.is_cancelled() => {}
                () = tokio::time::sleep(pause) => {}
            }
        }
    }

    /// Whether there was, and is, nothing to do. A failure here is simply tried again next time.
    async fn look_for_work(&mut self, is_stopping: bool) -> bool {
        let rang = if is_stopping { Ok(false) } else { self.keep_time().await };
        let started = self.agenda.start_what_is_due(is_stopping).await;
        for error in rang.as_ref().err().into_iter().chain(started.as_ref().err()) {
            tracing::error!("timed work is held up: {error}");
        }
        !rang.unwrap_or(false) && self.agenda.is_empty()
    }

    /// Deadlines run only while members can reach the bot.
    async fn keep_time(&mut self) -> Result<bool> {
        let club = &self.bot.club;
        club.follow_system_clock().await?;
        if !club.is_connected() {
            return Ok(false);
        }
        club.beat_if_due().await?;
        if club.steady_time() >= self.chores_due {
            self.chores_due = club.steady_time() + CHORES_EVERY;
            club.do_chores().await?;
        }
        // Under load the runner wakes for every move, which is far more often than deadlines need.
        if self.quiet_at.is_some_and(|at| club.steady_time() - at < ALARMS_EVERY) {
            return Ok(false);
        }
        let rang = club.ring_alarms().await?;
        self.quiet_at = (!rang).then(|| club.steady_time());
        Ok(rang)
    }
}
