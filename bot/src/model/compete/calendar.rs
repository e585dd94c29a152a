//! What happens on a date, with nobody looking.

use arrayvec::ArrayString;
use jiff::{ToSpan, civil::Date};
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

/// An organiser's rule for an event that comes again. Every date is worked out from the first, so
/// that neither a short month nor a change of the clocks moves the ones after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "RepeatTuple", into = "RepeatTuple")]
pub struct Repeat {
    pub period: Period,
    /// Whose calendar it follows. `None` is UTC's.
    pub zone: Option<ZoneName>,
    pub first: Time,
    /// The minutes by which `first` is late, if the clocks jumped over the time that was asked for.
    pub skipped: u16,
}

/// Room for the longest in the tz database, so that a control can hold a rule.
type ZoneName = ArrayString<32>;

#[derive(Serialize, Deserialize)]
struct RepeatTuple(Period, Option<ZoneName>, Time, u16);

impl From<RepeatTuple> for Repeat {
    fn from(RepeatTuple(period, zone, first, skipped): RepeatTuple) -> Self {
        Self { period, zone, first, skipped }
    }
}

impl From<Repeat> for RepeatTuple {
    fn from(Repeat { period, zone, first, skipped }: Repeat) -> Self {
        Self(period, zone, first, skipped)
    }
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

    /// A month's last day is followed by last days.
    fn times_after(self, count: i64, first: Date) -> Option<Date> {
        let months = match self {
            Self::Weekly => return first.checked_add(count.weeks()).ok(),
            Self::Monthly => 1,
            Self::Quarterly => 3,
            Self::Yearly => 12,
        };
        let date = first.checked_add((count * months).months()).ok()?;
        Some(if first == first.last_of_month() { date.last_of_month() } else { date })
    }
}

impl Repeat {
    pub fn new(period: Period, zone: Option<&Zone>, first: Time) -> Self {
        Self { period, zone: zone.and_then(|zone| zone.name.parse().ok()), first, skipped: 0 }
    }

    /// The first of its dates that is later than `now`.
    pub fn next_after(&self, now: Time) -> Option<Time> {
        let zone = Zone::rules(self.zone.as_deref().and_then(Zone::named).as_ref());
        let first = zone.to_datetime(self.first.timestamp());
        let first = first.checked_sub(i64::from(self.skipped).minutes()).ok()?;
        // Midnight is the end of the day before, which is the day that the organiser named.
        let day = first.checked_sub(1.millisecond()).ok()?.date();
        let time_of_day = first.duration_since(day.at(0, 0, 0, 0));
        let later = (1..).map_while(|count| {
            let day = self.period.times_after(count, day)?;
            zone.to_timestamp(day.at(0, 0, 0, 0).checked_add(time_of_day).ok()?).ok()
        });
        std::iter::once(self.first).chain(later.map(Time::from)).find(|&at| at > now)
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
    fn every_date_of_a_repeat_follows_the_organisers_rule() {
        use Period::*;
        for (period, zone, dates) in [
            (Monthly, "UTC", "2027-01-28T18:00Z 2027-02-28T18:00Z 2027-03-28T18:00Z"),
            (Monthly, "UTC", "2027-01-30T18:00Z 2027-02-28T18:00Z 2027-03-30T18:00Z"),
            (Quarterly, "UTC", "2027-06-30T18:00Z 2027-09-30T18:00Z 2027-12-31T18:00Z"),
            (Yearly, "UTC", "2027-02-27T18:00Z 2028-02-27T18:00Z"),
            // The ends of 28 January, and of the month.
            (Monthly, "UTC", "2027-01-29T00:00Z 2027-03-01T00:00Z 2027-03-29T00:00Z"),
            (Monthly, "Europe/Warsaw", "2027-01-31T23:00Z 2027-02-28T23:00Z 2027-03-31T22:00Z"),
            // 02:30, which the clocks skip on 28 March.
            (Weekly, "Europe/Warsaw", "2027-03-21T01:30Z 2027-03-28T01:30Z 2027-04-04T00:30Z"),
        ] {
            let dates: Vec<_> = dates.split(' ').map(time).collect();
            let repeat = Repeat::new(period, Zone::named(zone).as_ref(), dates[0]);
            for pair in dates.windows(2) {
                assert_eq!(repeat.next_after(pair[0]), Some(pair[1]), "{repeat:?}");
            }
            assert_eq!(repeat.next_after(Time(0)), Some(dates[0]));
        }
    }

    #[test]
    fn a_repeat_can_hold_any_zone() {
        for name in jiff::tz::db().available() {
            let zone = Zone::named(name.as_str());
            assert!(Repeat::new(Period::Weekly, zone.as_ref(), Time(0)).zone.is_some(), "{name}");
        }
    }

    #[test]
    fn a_week_begins_on_monday() {
        let monday = Week::number(time("2027-01-04T00:00Z"));
        assert_eq!(Week::number(time("2027-01-03T23:59Z")), monday - 1);
        assert_eq!(Week::number(time("2027-01-10T23:59Z")), monday);
    }
}
