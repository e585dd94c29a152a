//! Whether members can reach the bot. While they can't, their clocks don't count.

mod clock_steps;
mod outages;

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

pub use clock_steps::*;
pub use outages::*;
use parking_lot::Mutex;

use crate::{
    club::{App, Result},
    model::{ClubId, Span, Time},
    store::Durability,
};

const BEAT_EVERY: Span = Span::seconds(10);
/// A longer gap between beats means that the process was frozen, or the database took no writes.
const LONGEST_GAP: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Presence(Mutex<State>);

/// Its times are the club's steady time.
#[derive(Default)]
struct State {
    connected: bool,
    /// The last stored beat since connecting, and its real time.
    beat: Option<(Time, Instant)>,
    /// When Discord was last heard from, by [`Clock::elapsed`](super::Clock::elapsed).
    heard: Option<Span>,
    /// When a connection that has been lost last worked, until clocks are made up from then.
    cut_off_at: Option<Time>,
    /// The servers that are having outages of their own, and since when.
    unavailable: HashMap<ClubId, Time>,
    /// When each server last showed that it was available.
    available: HashMap<ClubId, Instant>,
}

impl Presence {
    /// The last beat, and how long ago it really was, if the bot has been reachable ever since.
    fn unbroken_since(&self) -> Option<(Time, Duration)> {
        let (time, instant) = self.0.lock().beat?;
        let gap = instant.elapsed();
        (gap < LONGEST_GAP).then_some((time, gap))
    }

    /// `beat` is as the transaction found things, which may have changed while it ran.
    pub(super) fn record_beat(&self, beat: Beat, now: Time) {
        let mut state = self.0.lock();
        state.beat = (state.connected && beat.was_connected).then(|| (now, Instant::now()));
        state.cut_off_at.take_if(|at| Some(*at) == beat.cut_off_at);
    }
}

pub fn is_connected(app: &App) -> bool {
    app.presence.0.lock().connected
}

pub fn set_connected(app: &App, connected: bool) {
    let last_worked = app.steady_time() - silence(app);
    let mut state = app.presence.0.lock();
    if state.connected != connected {
        (state.connected, state.beat) = (connected, None);
        state.cut_off_at = state.cut_off_at.or(Some(last_worked).filter(|_| !connected));
        app.due.notify_one();
    }
}

/// Notes that the connection worked `ago`.
pub fn note_heard(app: &App, ago: Duration) {
    app.presence.0.lock().heard = app.clock.elapsed().map(|now| now - Span(ago.as_millis() as i64));
}

/// For how long nothing has come from Discord. A dead connection looks like a quiet one until a
/// heartbeat goes unanswered, so nobody may lose on time that ran out within this.
pub(super) fn silence(app: &App) -> Span {
    let heard = app.presence.0.lock().heard;
    app.clock.elapsed().zip(heard).map_or(Span::ZERO, |(now, heard)| now - heard)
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
    if tx.beat.is_none() {
        tx.db.save_heartbeat(tx.now, Span::ZERO).await?;
        tx.beat = Some(Beat { was_connected: true, cut_off_at: None });
    }
    tx.commit().await
}
