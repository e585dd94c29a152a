//! The day's sessions. Discord resets the token of a bot that starts them all, and serenity starts
//! one every five seconds for as long as they fail.

use serenity::all::BotGateway;

use crate::model::{Span, Time};

/// These are never used.
const SPARE: u64 = 50;
/// Sessions that last less than this are failing.
const SHORT: Span = Span::minutes(1);

pub struct Allowance {
    shards: u64,
    total: u64,
    pub left: u64,
    pub resets_at: Time,
    /// When the latest sessions began.
    recent: Vec<Time>,
}

impl Allowance {
    pub fn new(advice: &BotGateway, now: Time) -> Self {
        let limit = &advice.session_start_limit;
        Self {
            shards: advice.shards.max(1).into(),
            total: limit.total,
            left: limit.remaining,
            resets_at: now + Span(limit.reset_after.min(u32::MAX.into()) as i64),
            recent: Vec::new(),
        }
    }

    /// Our own count stands only while Discord won't give its own.
    pub fn correct(&mut self, advice: &BotGateway, now: Time) {
        *self = Self { recent: std::mem::take(&mut self.recent), ..Self::new(advice, now) };
    }

    pub fn spend(&mut self, sessions: u32, now: Time) {
        self.left = self.left.saturating_sub(sessions.into());
        self.recent.retain(|&began| now - began < SHORT);
        self.recent.extend((0..sessions).map(|_| now));
    }

    pub fn is_used_up(&self) -> bool {
        self.left < self.shards + SPARE
    }

    /// How long to stay away. Once failing sessions have taken half, the rest are spread over the day.
    pub fn rest(&self, now: Time) -> Option<Span> {
        let until_reset = (self.resets_at - now).max(SHORT);
        // So many sessions show that they are failing, and are spent between two rests.
        let round = 2 * self.shards + 1;
        if self.is_used_up() {
            Some(until_reset)
        } else if self.recent.len() as u64 >= round && self.left < self.total / 2 {
            Some(Span(until_reset.0 / ((self.left - SPARE) / round).max(1) as i64))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn allowance(left: u64) -> Allowance {
        let limit = json!({ "remaining": left, "reset_after": 86_400_000, "total": 1000, "max_concurrency": 1 });
        let advice = json!({ "url": "", "shards": 1, "session_start_limit": limit });
        Allowance::new(&serde_json::from_value(advice).unwrap(), Time(0))
    }

    #[test]
    fn connecting_stops_before_it_costs_the_token() {
        assert_eq!(allowance(51).rest(Time(0)), None);
        assert_eq!(allowance(50).rest(Time(0)), Some(Span::days(1)));
    }

    #[test]
    fn a_day_of_failing_sessions_leaves_the_spare_ones_and_no_long_silence() {
        let (mut allowance, mut now) = (allowance(1000), Time(0));
        while now < allowance.resets_at {
            allowance.spend(1, now);
            let rest = allowance.rest(now).unwrap_or(Span::seconds(5));
            assert!(rest < Span::minutes(15), "{rest:?} with {} left", allowance.left);
            now = now + rest;
        }
        assert!(allowance.left >= SPARE, "{}", allowance.left);
    }
}
