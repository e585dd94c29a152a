//! Slowing down a member who sends far more than anyone playing could.

use std::collections::HashMap;

use crate::model::{Span, Time, UserId};

/// Costs are in time: a member earns one second a second, and may run this far ahead.
const CREDIT: Span = Span::seconds(15);

/// Four a second for ever, after a burst of sixty.
pub const COMMAND: Span = Span(250);
pub const KEYSTROKE: Span = Span(50);
/// An animation, a hint, or an export of everything.
pub const HEAVY: Span = Span::seconds(3);
/// A legal move pays for all the taps that led to it, so that fast play never meets the limit.
pub const MOVE_REFUND: Span = Span(-2500);

/// For each busy member, the time at which they will have paid off what they have sent.
#[derive(Default)]
pub struct Flood(HashMap<UserId, Time>);

impl Flood {
    /// Charges the user, unless they are over the limit.
    pub fn admit(&mut self, user: UserId, cost: Span, now: Time) -> bool {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|_, &mut paid| paid > now);
        }
        let paid = self.0.entry(user).or_insert(now);
        let after = (*paid).clamp(now, now + CREDIT) + cost;
        let is_admitted = after - now <= CREDIT;
        if is_admitted {
            *paid = after;
        }
        is_admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_cut_off_alone_and_recovers() {
        let mut flood = Flood::default();
        let now = Time(0);
        assert_eq!((0..100).filter(|_| flood.admit(UserId(1), COMMAND, now)).count(), 60);
        assert!(flood.admit(UserId(2), COMMAND, now));
        assert!(flood.admit(UserId(1), COMMAND, now + COMMAND));
    }
}
