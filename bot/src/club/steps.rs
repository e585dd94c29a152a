//! Following a step of the system's clock without changing how long anyone has left.

use super::{Change, Club, Result};
use crate::{
    model::{Span, Time},
    store::Durability,
};

/// A smaller difference would show in no deadline.
const TOLERANCE: Span = Span::seconds(2);
/// A step that is undone sooner than this is never followed.
const SETTLING_TIME: Span = Span::seconds(20);

impl Club {
    /// Moves the club's time to the system's, and with it all that is counting down.
    pub async fn follow_system_clock(&self) -> Result<()> {
        let step = self.clock.drift();
        let has_settled = {
            let mut since = self.stepped_since.lock();
            *since = (step.max(-step) > TOLERANCE).then(|| since.unwrap_or(self.steady_time()));
            since.is_some_and(|since| self.steady_time() - since >= SETTLING_TIME)
        };
        if !has_settled {
            return Ok(());
        }
        let mut change = self.change(Durability::Synced).await?;
        change.shift_times(change.now, step).await?;
        // Done while the writer is held, so that no change sees the one without the other.
        self.clock.follow(step);
        change.commit().await.inspect_err(|_| self.clock.follow(-step))?;
        tracing::warn!(
            seconds = step.0 / 1000,
            "the system's clock has stepped, and deadlines have moved with it"
        );
        Ok(())
    }
}

impl Change<'_> {
    /// Makes what was `from` be `step` later.
    pub(super) async fn shift_times(&mut self, from: Time, step: Span) -> Result<()> {
        self.tx.shift_clocks(from, step).await?;
        self.tx.shift_lifetimes(step).await?;
        self.redraw_everything().await
    }
}
