//! Staying inside Discord's rate limits.

use std::collections::HashMap;

use crate::model::{Span, Time};

/// Discord allows 50 requests a second. This spacing gives 40, and the burst 8 more.
const SPACING: Span = Span(25);
const BURST: i64 = 8;

#[derive(Default)]
pub struct Pacing {
    /// Only routes that are paused now, so the map stays small.
    routes: HashMap<String, Time>,
    everything: Time,
    next_slot: Time,
}

impl Pacing {
    pub fn paused_until(&self, path: &str, now: Time) -> Option<Time> {
        let route = self.routes.get(&route(path)).copied().unwrap_or_default();
        Some(route.max(self.everything)).filter(|&until| until > now)
    }

    /// Pauses one route, or all of them.
    pub fn pause(&mut self, path: Option<&str>, now: Time, until: Time) {
        self.routes.retain(|_, &mut until| until > now);
        let paused = match path {
            Some(path) => self.routes.entry(route(path)).or_default(),
            None => &mut self.everything,
        };
        *paused = until.max(*paused);
    }

    /// Takes the next free slot, and says how long to wait for it.
    pub fn reserve(&mut self, now: Time) -> Span {
        // The upper bound keeps a system clock that is set back from stalling everything.
        let slot = self.next_slot.clamp(now - SPACING * BURST, now + Span::seconds(30));
        self.next_slot = slot + SPACING;
        (slot - now).max(Span::ZERO)
    }
}

/// Limits are counted for each channel, but not for each message in it.
fn route(path: &str) -> String {
    let is_minor_id = |&(index, part): &(usize, &str)| index > 2 && part.parse::<u64>().is_ok();
    path.split('/').enumerate().filter(|part| !is_minor_id(part)).map(|(_, part)| part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_holds_up_its_own_route_and_is_then_forgotten() {
        let mut pacing = Pacing::default();
        pacing.pause(Some("/channels/1/messages/7/threads"), Time(0), Time(500));
        assert_eq!(
            pacing.paused_until("/channels/1/messages/8/threads", Time(499)),
            Some(Time(500))
        );
        assert_eq!(pacing.paused_until("/channels/1/messages/8/threads", Time(500)), None);
        assert_eq!(pacing.paused_until("/channels/2/messages/8/threads", Time(0)), None);

        pacing.pause(None, Time(600), Time(900));
        assert_eq!(pacing.paused_until("/channels/2/messages", Time(600)), Some(Time(900)));
        assert!(pacing.routes.is_empty());
    }

    #[test]
    fn no_second_holds_more_than_fifty_requests() {
        let (mut pacing, now) = (Pacing::default(), Time(1_000_000));
        let waits: Vec<_> = (0..200).map(|_| pacing.reserve(now)).collect();
        assert_eq!(waits[0], Span::ZERO);
        assert!(waits.windows(50).all(|run| run[49] - run[0] >= Span::seconds(1)));
    }
}
