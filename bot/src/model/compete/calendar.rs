//! What happens on a date, with nobody looking.

use jiff::{ToSpan, ZonedDateTime, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::model::{Time, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Weekly,
    Monthly,
    Quarterly,
    Yearly,
}

/// How a season rolls into the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Repeat {
    pub period: Period,
    /// Whose calendar it follows. `None` is UTC's.
    pub zone: Option<String>,
}

/// The results that a digest tells of: those `after` one, and up to the `last`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Week {
    pub after: i64,
    pub last: i64,
    pub ended_at: Time,
}

impl Period {
    pub const ALL: [Self; 4] = [Self::Weekly, Self::Monthly, Self::Quarterly, Self::Yearly];

    /// The value of the `repeat` option.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Weekly => "weekly",
            Self::Monthly => "monthly",
            Self::Quarterly => "quarterly",
            Self::Yearly => "yearly",
        }
    }

    /// A month's last day is followed by last days, so that February shortens no later month.
    fn after(self, time: &ZonedDateTime) -> Option<ZonedDateTime> {
        let months = match self {
            Self::Weekly => return time.checked_add(1.week()).ok(),
            Self::Monthly => 1,
            Self::Quarterly => 3,
            Self::Yearly => 12,
        };
        let next = time.checked_add(months.months()).ok()?;
        if time.day() == time.days_in_month() { next.last_of_month().ok() } else { Some(next) }
    }
}

impl Repeat {
    /// The first time after `now` that is a whole number of periods from `end`.
    pub fn next_end(&self, end: Time, now: Time) -> Option<Time> {
        let zone = self.zone.as_deref().and_then(Zone::named).map_or(TimeZone::UTC, |it| it.rules);
        let first = end.timestamp().to_zoned_datetime(zone);
        let ends = std::iter::successors(Some(first), |end| self.period.after(end));
        ends.map(|end| Time::from(end.timestamp())).find(|&end| end > now)
    }
}

impl Week {
    /// Weeks begin on Monday, at midnight UTC. Day 0 was a Thursday.
    pub fn number(time: Time) -> i64 {
        (time.day() + 3).div_euclid(7)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(text: &str) -> Time {
        text.parse::<jiff::Timestamp>().unwrap().into()
    }

    #[test]
    fn a_repeat_follows_its_own_calendar_and_passes_over_ends_that_were_missed() {
        for (zone, end, now, next) in [
            ("UTC", "2027-01-31T18:00Z", "2027-03-01T00:00Z", "2027-03-31T18:00Z"),
            ("UTC", "2027-01-15T18:00Z", "2027-01-15T18:00Z", "2027-02-15T18:00Z"),
            ("Europe/Warsaw", "2027-02-28T23:00Z", "2027-02-28T23:00Z", "2027-03-31T22:00Z"),
        ] {
            let repeat = Repeat { period: Period::Monthly, zone: Some(zone.into()) };
            assert_eq!(repeat.next_end(time(end), time(now)), Some(time(next)));
        }
    }

    #[test]
    fn a_week_begins_on_monday() {
        let monday = Week::number(time("2027-01-04T00:00Z"));
        assert_eq!(Week::number(time("2027-01-03T23:59Z")), monday - 1);
        assert_eq!(Week::number(time("2027-01-10T23:59Z")), monday);
    }
}
