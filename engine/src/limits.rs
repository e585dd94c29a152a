use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

/// When a search ends: at the first limit that it reaches. The default has none.
///
/// A search always completes its first ply, which takes microseconds, so that it has a move.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Limits {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
    pub(crate) clock: fn() -> Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: u8::MAX, nodes: u64::MAX, time: None, clock: wall_clock }
    }
}

impl Limits {
    /// Looks this many plies ahead, and further along forcing lines.
    pub const fn depth(self, depth: u8) -> Self {
        Self { depth, ..self }
    }

    /// Visits this many positions.
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Thinks for this long. Unlike the other limits, this makes the result depend on the machine.
    pub const fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Measures time by `clock`, such as the thread's CPU time, rather than by the wall clock.
    pub const fn clock(self, clock: fn() -> Duration) -> Self {
        Self { clock, ..self }
    }
}

fn wall_clock() -> Duration {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed()
}
