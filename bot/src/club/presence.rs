//! Whether members can reach the bot. While they can't, their clocks don't count.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::{Change, Club, Result};
use crate::{
    model::{Span, Time},
    store::Durability,
};

const BEAT_EVERY: Span = Span::seconds(10);
/// A longer gap between beats means that the process was frozen, or the database took no writes.
const LONGEST_GAP: Duration = Duration::from_secs(30);

/// After a shorter absence, posted deadlines are left a little early rather than all edited.
const LONG_ABSENCE: Span = Span::minutes(5);

#[derive(Default)]
pub struct Presence(Mutex<State>);

#[derive(Default)]
struct State {
    connected: bool,
    /// The last stored beat since connecting, by the club's steady time and by real time.
    beat: Option<(Time, Instant)>,
}

impl Presence {
    /// The last beat, and how long ago it really was, if the bot has been reachable ever since.
    fn unbroken_since(&self) -> Option<(Time, Duration)> {
        let (time, instant) = self.0.lock().beat?;
        let gap = instant.elapsed();
        (gap < LONGEST_GAP).then_some((time, gap))
    }

    pub(super) fn record_beat(&self, now: Time) {
        let mut state = self.0.lock();
        state.beat = state.connected.then(|| (now, Instant::now()));
    }
}

impl Club {
    pub fn is_connected(&self) -> bool {
        self.presence.0.lock().connected
    }

    pub fn set_connected(&self, connected: bool) {
        let mut state = self.presence.0.lock();
        if state.connected != connected {
            *state = State { connected, beat: None };
            self.due.notify_one();
        }
    }

    /// Whether the bot is connected and its database has lately taken a write.
    pub fn is_healthy(&self) -> bool {
        self.presence.unbroken_since().is_some()
    }

    pub async fn beat_if_due(&self) -> Result<()> {
        let is_recent = self.presence.unbroken_since().is_some_and(|(time, gap)| {
            self.steady_time() - time < BEAT_EVERY && gap < BEAT_EVERY.duration()
        });
        if is_recent { Ok(()) } else { self.beat().await }
    }

    /// Stores that the bot is reachable now, if it is.
    pub async fn beat(&self) -> Result<()> {
        if !self.is_connected() {
            return Ok(());
        }
        let mut change = self.change(Durability::Lazy).await?;
        change.beat().await?;
        change.commit().await
    }
}

impl Change<'_> {
    /// Gives back any time since the stored heartbeat in which the bot was unreachable. Every
    /// change starts with this, so no deadline can run, and no move be late, before it is done.
    pub(super) async fn make_up_for_absence(&mut self) -> Result<()> {
        if self.club.is_healthy() {
            return Ok(());
        }
        let heartbeat = self.tx.heartbeat().await?.unwrap_or(self.now);
        let absence = self.now - heartbeat;
        if absence < Span::ZERO {
            // The system's clock was set back while the bot was down.
            self.shift_times(heartbeat, absence).await?;
        } else {
            self.tx.give_back_time(heartbeat, self.now).await?;
        }
        if absence >= LONG_ABSENCE {
            self.tx.shift_lifetimes(absence).await?;
            self.redraw_everything().await?;
        }
        self.beat().await
    }

    async fn beat(&mut self) -> Result<()> {
        self.has_beaten = true;
        Ok(self.tx.save_heartbeat(self.now).await?)
    }
}
