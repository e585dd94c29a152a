use std::fmt;

use jiff::ToSpan;
use serde::{Deserialize, Serialize};

use super::{Time, Zone};

const MINUTES_A_DAY: u16 = 24 * 60;

/// A daily stretch without pings, in minutes after the member's midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    from: u16,
    to: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuietHoursError {
    Unreadable,
    TooLong,
}

impl QuietHours {
    /// The smallest day-scale increment, so that no whole turn can pass in silence.
    pub const MAX_HOURS: u16 = 12;

    pub fn new(from: u16, to: u16) -> Result<Self, QuietHoursError> {
        let hours = Self { from, to };
        match hours.minutes() {
            0 => Err(QuietHoursError::Unreadable),
            minutes if minutes > Self::MAX_HOURS * 60 => Err(QuietHoursError::TooLong),
            _ => Ok(hours),
        }
    }

    pub(super) fn period_at(self, time: Time, zone: &str) -> Option<(Time, Time)> {
        let zone = Zone::named(zone)?.rules;
        let today = zone.to_datetime(time.timestamp()).date();
        [today.yesterday().ok()?, today].into_iter().find_map(|date| {
            let at = |minutes: u16| {
                let local = date.at(0, 0, 0, 0).checked_add(i64::from(minutes).minutes()).ok()?;
                zone.to_timestamp(local).ok().map(Time::from)
            };
            let start = at(self.from)?;
            let end = at(self.from + self.minutes())?;
            (start..end).contains(&time).then_some((start, end))
        })
    }

    fn minutes(self) -> u16 {
        (self.to + MINUTES_A_DAY - self.from) % MINUTES_A_DAY
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to } = self;
        write!(f, "{:02}:{:02}–{:02}:{:02}", from / 60, from % 60, to / 60, to % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(text: &str) -> Time {
        text.parse::<jiff::Timestamp>().unwrap().into()
    }

    #[test]
    fn a_night_follows_the_clocks_going_forward() {
        let hours = QuietHours::new(22 * 60, 8 * 60).unwrap();
        let period = |at| hours.period_at(time(at), "Europe/Warsaw");
        let night = (time("2027-03-27T21:00Z"), time("2027-03-28T06:00Z"));
        assert_eq!(period("2027-03-27T21:00Z"), Some(night));
        assert_eq!(period("2027-03-28T05:59Z"), Some(night));
        assert_eq!(period("2027-03-28T06:00Z"), None);
    }
}
