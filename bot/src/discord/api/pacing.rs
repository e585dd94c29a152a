//! Staying inside Discord's limit on all requests together.

use std::{num::NonZeroU32, time::Duration};

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

/// How many requests may go at once after a quiet spell, beyond the first.
const BURST: u32 = 8;

pub struct Pacing {
    spacing: Duration,
    next_slot: Mutex<Instant>,
}

impl Pacing {
    pub fn new(per_second: NonZeroU32) -> Self {
        Self {
            spacing: Duration::from_secs(1) / per_second.get(),
            next_slot: Mutex::new(Instant::now()),
        }
    }

    pub async fn wait(&self) {
        sleep_until(self.take_slot(Instant::now())).await;
    }

    fn take_slot(&self, now: Instant) -> Instant {
        let mut next_slot = self.next_slot.lock();
        let slot = now.checked_sub(self.spacing * BURST).unwrap_or(now).max(*next_slot);
        *next_slot = slot + self.spacing;
        slot.max(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_forty_a_second_no_second_holds_more_than_fifty_requests() {
        let pacing = Pacing::new(40.try_into().unwrap());
        let now = Instant::now() + Duration::from_secs(60);
        let slots: Vec<_> = (0..200).map(|_| pacing.take_slot(now)).collect();
        assert_eq!(slots[0], now);
        assert!(slots.windows(50).all(|run| run[49] - run[0] >= Duration::from_secs(1)));
    }
}
