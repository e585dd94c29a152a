//! Following a step of the system's clock without changing how long anyone has left.

use crate::{
    club::{App, Result, Transaction},
    model::{Span, Time},
    store::Durability,
};

/// A smaller difference would show in no deadline.
const TOLERANCE: Span = Span::seconds(2);
/// A step that is undone sooner than this is never followed.
const SETTLING_TIME: Span = Span::seconds(20);

/// Moves the club's time to the system's, and with it all that is counting down.
pub async fn follow_system_clock(app: &App) -> Result<()> {
    let step = app.clock.drift();
    let has_settled = {
        let mut since = app.stepped_since.lock();
        *since = (step.max(-step) > TOLERANCE).then(|| since.unwrap_or(app.steady_time()));
        since.is_some_and(|since| app.steady_time() - since >= SETTLING_TIME)
    };
    if !has_settled {
        return Ok(());
    }
    let mut tx = app.begin(Durability::Synced).await?;
    let now = tx.now;
    shift_times(&mut tx, now, step).await?;
    // Done while the writer is held, so that no change sees the one without the other.
    app.clock.follow(step);
    tx.commit().await.inspect_err(|_| app.clock.follow(-step))?;
    tracing::warn!(
        seconds = step.0 / 1000,
        "the system's clock has stepped, and deadlines have moved with it"
    );
    Ok(())
}

/// Makes what was `from` be `step` later.
pub(super) async fn shift_times(tx: &mut Transaction<'_>, from: Time, step: Span) -> Result<()> {
    tx.db.shift_clocks(from, step).await?;
    tx.db.shift_lifetimes(step).await?;
    tx.redraw_everything().await
}
