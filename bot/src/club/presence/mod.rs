//! Whether members can reach the bot. While they can't, their clocks don't count.

mod clock_steps;

use std::time::{Duration, Instant};

pub use clock_steps::*;
use parking_lot::Mutex;

use crate::{
    club::{App, Result, Transaction},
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

pub fn is_connected(app: &App) -> bool {
    app.presence.0.lock().connected
}

pub fn set_connected(app: &App, connected: bool) {
    let mut state = app.presence.0.lock();
    if state.connected != connected {
        *state = State { connected, beat: None };
        app.due.notify_one();
    }
}

/// Whether the bot is connected and its database has lately taken a write.
pub fn is_healthy(app: &App) -> bool {
    app.presence.unbroken_since().is_some()
}

pub async fn beat_if_due(app: &App) -> Result<()> {
    let is_recent = app.presence.unbroken_since().is_some_and(|(time, gap)| {
        app.steady_time() - time < BEAT_EVERY && gap < BEAT_EVERY.duration()
    });
    if is_recent { Ok(()) } else { beat(app).await }
}

/// Stores that the bot is reachable now, if it is.
pub async fn beat(app: &App) -> Result<()> {
    if !is_connected(app) {
        return Ok(());
    }
    let mut tx = app.begin(Durability::Lazy).await?;
    save_beat(&mut tx).await?;
    tx.commit().await
}

/// Gives back any time since the stored heartbeat in which the bot was unreachable. Every
/// change starts with this, so no deadline can run, and no move be late, before it is done.
pub(super) async fn make_up_for_absence(tx: &mut Transaction<'_>) -> Result<()> {
    if is_healthy(tx.app) {
        return Ok(());
    }
    let heartbeat = tx.db.heartbeat().await?.unwrap_or(tx.now);
    let absence = tx.now - heartbeat;
    if absence < Span::ZERO {
        // The system's clock was set back while the bot was down.
        shift_times(tx, heartbeat, absence).await?;
    } else {
        tx.db.give_back_time(heartbeat, tx.now).await?;
    }
    if absence >= LONG_ABSENCE {
        tx.db.shift_lifetimes(absence).await?;
        tx.redraw_everything().await?;
    }
    save_beat(tx).await
}

async fn save_beat(tx: &mut Transaction<'_>) -> Result<()> {
    tx.has_beaten = true;
    Ok(tx.db.save_heartbeat(tx.now).await?)
}
