use std::{fmt, str::FromStr};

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

impl FromStr for QuietHours {
    type Err = QuietHoursError;

    /// Reads `22-8`, `22:30 – 7.00`, `10pm to 8am`, `od 22 do 8` and the like.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut text = text.to_lowercase().replace(['–', '—', '−'], "-");
        for (word, meaning) in [("from", ""), ("od", ""), ("to", "-"), ("do", "-"), (" ", "")] {
            text = text.replace(word, meaning);
        }
        let hours = text
            .split_once('-')
            .and_then(|(from, to)| Some(Self { from: time_of_day(from)?, to: time_of_day(to)? }))
            .filter(|hours| hours.from != hours.to)
            .ok_or(QuietHoursError::Unreadable)?;
        if hours.minutes() > Self::MAX_HOURS * 60 {
            Err(QuietHoursError::TooLong)
        } else {
            Ok(hours)
        }
    }
}

pub(super) fn time_of_day(text: &str) -> Option<u16> {
    let digits = text.trim_end_matches(['a', 'p', 'm']);
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "0"));
    let (hour, minute): (u16, u16) = (hour.parse().ok()?, minute.parse().ok()?);
    let hour = match (&text[digits.len()..], hour) {
        ("", 0..=24) => hour % 24,
        ("am", 1..=12) => hour % 12,
        ("pm", 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    (minute < 60).then_some(hour * 60 + minute)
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
    fn hours_are_read_as_people_write_them() {
        for text in ["22-8", "22:00-08:00", " 22.00 – 8 ", "10PM to 8am", "od 22 do 8"] {
            assert_eq!(text.parse::<QuietHours>().unwrap().to_string(), "22:00–08:00", "{text}");
        }
        assert_eq!("24-7:30".parse::<QuietHours>().unwrap().to_string(), "00:00–07:30");
        assert!("20-8".parse::<QuietHours>().is_ok());
        assert_eq!("19:59-8".parse::<QuietHours>(), Err(QuietHoursError::TooLong));
        for text in ["", "night", "25-3", "8-8", "13pm-2", "1:60-3"] {
            assert_eq!(text.parse::<QuietHours>(), Err(QuietHoursError::Unreadable), "{text}");
        }
    }

    #[test]
    fn a_night_follows_the_clocks_going_forward() {
        let hours: QuietHours = "22-8".parse().unwrap();
        let period = |at| hours.period_at(time(at), "Europe/Warsaw");
        let night = (time("2027-03-27T21:00Z"), time("2027-03-28T06:00Z"));
        assert_eq!(period("2027-03-27T21:00Z"), Some(night));
        assert_eq!(period("2027-03-28T05:59Z"), Some(night));
        assert_eq!(period("2027-03-28T06:00Z"), None);
    }
}
