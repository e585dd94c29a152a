//! The club's time, which runs steadily whatever the system's clock does.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
    time::Instant,
};

use crate::model::{Span, Time};

/// All that is stored is dated by this, so tests can move it rather than sleep. Its clones move
/// with it. Timeouts and pacing use the runtime's timers.
#[derive(Clone, Debug)]
pub struct Clock(Arc<ClockState>);

#[derive(Debug, Default)]
struct ClockState {
    start: Time,
    /// `None` for a clock that stands still.
    running_since: Option<Instant>,
    skipped: AtomicI64,
    /// The steps of the system's clock that have been followed.
    followed: AtomicI64,
    pretended_steps: AtomicI64,
}

impl Clock {
    pub fn system() -> Self {
        Self(Arc::new(ClockState {
            start: Time::system(),
            running_since: Some(Instant::now()),
            ..ClockState::default()
        }))
    }

    /// A clock that stands still until it is advanced.
    pub fn manual(start: Time) -> Self {
        Self(Arc::new(ClockState { start, ..ClockState::default() }))
    }

    pub fn now(&self) -> Time {
        self.steady() + Span(self.0.followed.load(SeqCst))
    }

    /// Never steps. For pauses and limits that are kept in memory.
    pub fn steady(&self) -> Time {
        self.0.start + self.elapsed().unwrap_or(Span::ZERO) + Span(self.0.skipped.load(SeqCst))
    }

    /// The real time since it started, without what was skipped. `None` if it stands still.
    pub(super) fn elapsed(&self) -> Option<Span> {
        self.0.running_since.map(|since| Span(since.elapsed().as_millis() as i64))
    }

    /// How far the system's clock is ahead of [`Self::now`].
    pub(super) fn drift(&self) -> Span {
        let ClockState { start, running_since, skipped, pretended_steps, .. } = &*self.0;
        let system = running_since.map_or(*start, |_| Time::system());
        system + Span(skipped.load(SeqCst) + pretended_steps.load(SeqCst)) - self.now()
    }

    pub(super) fn follow(&self, step: Span) {
        self.0.followed.fetch_add(step.0, SeqCst);
    }

    /// Lets time pass at once, for tests and the demo.
    pub fn advance(&self, span: Span) {
        self.0.skipped.fetch_add(span.0, SeqCst);
    }

    /// Behaves as if the system's clock had been set this much later.
    pub fn pretend_system_step(&self, step: Span) {
        self.0.pretended_steps.fetch_add(step.0, SeqCst);
    }
}
