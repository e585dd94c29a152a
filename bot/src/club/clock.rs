use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering},
};

use crate::model::{Span, Time};

/// The only source of the time, so that tests can move it rather than sleep.
#[derive(Clone, Debug, Default)]
pub struct Clock(Option<Arc<AtomicI64>>);

impl Clock {
    pub fn system() -> Self {
        Self(None)
    }

    /// A clock that stands still until it is advanced. Its clones move with it.
    pub fn manual(start: Time) -> Self {
        Self(Some(Arc::new(AtomicI64::new(start.0))))
    }

    pub fn now(&self) -> Time {
        self.0.as_ref().map_or_else(Time::system, |manual| Time(manual.load(Ordering::SeqCst)))
    }

    /// # Panics
    ///
    /// On the system's clock.
    pub fn advance(&self, span: Span) {
        self.0
            .as_ref()
            .expect("only a manual clock can be moved")
            .fetch_add(span.0, Ordering::SeqCst);
    }
}
