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
const LARGEST_REFUND: Span = Span(2500);

#[derive(Default)]
pub struct Flood(HashMap<UserId, Account>);

#[derive(Default)]
struct Account {
    /// When the member will have paid off what they have sent.
    paid_at: Time,
    /// What they have spent on choosing their next move.
    refundable: Span,
}

impl Flood {
    /// Charges the user, unless they are over the limit.
    pub fn admit(&mut self, user: UserId, cost: Span, now: Time) -> bool {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|_, account| account.paid_at > now);
        }
        let account = self.0.entry(user).or_default();
        let after = account.paid_at.max(now) + cost;
        let is_admitted = after - now <= CREDIT;
        if is_admitted {
            account.paid_at = after;
        }
        is_admitted
    }

    /// Notes that what was just charged went toward a move.
    pub fn mark_refundable(&mut self, user: UserId, cost: Span) {
        let account = self.0.entry(user).or_default();
        account.refundable = (account.refundable + cost).min(LARGEST_REFUND);
    }

    /// A legal move pays for the taps that led to it, so that fast play never meets the limit. It
    /// pays for nothing else, so that moving and taking back earns nothing.
    pub fn refund_move(&mut self, user: UserId) {
        if let Some(account) = self.0.get_mut(&user) {
            account.paid_at = account.paid_at - std::mem::take(&mut account.refundable);
        }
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

    #[test]
    fn moves_are_free_but_buy_nothing_else() {
        let mut flood = Flood::default();
        let mut hints = 0;
        for _ in 0..100 {
            if flood.admit(UserId(1), COMMAND, Time(0)) {
                flood.mark_refundable(UserId(1), COMMAND);
                flood.refund_move(UserId(1));
            }
            hints += u32::from(flood.admit(UserId(1), HEAVY, Time(0)));
        }
        assert_eq!(hints, 5);
    }
}
