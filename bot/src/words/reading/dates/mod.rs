//! Dates and times as people type them.
//!
//! The crates for this pick one reading of `3/4` or `at 7`. Here every reading is returned, so
//! that the member can be asked.

mod day;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use day::{Day, Doubt};
use jiff::{Timestamp, ToSpan, ZonedDateTime, civil::Date};

use super::parts::{Number, Parts, words};
use crate::model::{Language, Period, Repeat, Span, Time, Zone};

/// What a typed date may mean.
#[derive(Clone, Debug, Default)]
pub struct When {
    /// At least one, and all in the future, each with its [`Repeat::skipped`].
    readings: BTreeMap<Time, u16>,
    /// The zone that it was read in. `None` is UTC, for want of one.
    pub zone: Option<Zone>,
    /// A time of day was given, but nothing says where.
    pub lacks_zone: bool,
    is_doubtful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenError {
    Unreadable,
    Past,
    TooFar,
}

/// What a day without a time stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BareDay {
    Noon,
    ItsEnd,
}

struct Reading {
    at: Time,
    skipped: u16,
    has_time: bool,
    doubt: Doubt,
}

impl When {
    pub const FURTHEST: Span = Span::days(731);

    /// `own_zone` applies unless the text names another. What the member's own language can't read
    /// has the readings of every other.
    pub fn read(
        text: &str,
        own: Language,
        now: Time,
        own_zone: Option<Zone>,
        bare_day: BareDay,
    ) -> Result<Self, WhenError> {
        let mut when = Self { zone: own_zone.clone(), ..Self::default() };
        when.readings.extend(instant(text.trim()).map(|at| (at.into(), 0)));
        let words = if when.readings.is_empty() { words(text) } else { Vec::new() };
        for language in super::own_first(own) {
            let Some(parts) = Parts::read(&words, language) else { continue };
            let zone = parts.zone.clone().or_else(|| own_zone.clone());
            let local = now.timestamp().to_zoned_datetime(Zone::rules(zone.as_ref()));
            for reading in readings(&parts, &local, bare_day) {
                when.readings.insert(reading.at, reading.skipped);
                when.lacks_zone |= reading.has_time && zone.is_none();
                when.is_doubtful |= reading.doubt != Doubt::None;
                when.zone.clone_from(&zone);
            }
            if language == own && !when.readings.is_empty() {
                break;
            }
        }
        let last = when.readings().last().ok_or(WhenError::Unreadable)?;
        when.readings.retain(|&at, _| at > now && at - now <= Self::FURTHEST);
        match when.readings.len() {
            0 if last <= now => Err(WhenError::Past),
            0 => Err(WhenError::TooFar),
            _ => Ok(when),
        }
    }

    /// Earliest first.
    pub fn readings(&self) -> impl ExactSizeIterator<Item = Time> {
        self.readings.keys().copied()
    }

    /// The time, unless the member has to be asked.
    pub fn certain(&self) -> Option<Time> {
        self.readings()
            .next()
            .filter(|_| self.readings.len() == 1 && !self.lacks_zone && !self.is_doubtful)
    }

    /// The rule that begins with `reading`, at the time of day that was typed.
    pub fn repeat(&self, reading: Time, period: Period) -> Repeat {
        let skipped = self.readings.get(&reading).copied().unwrap_or_default();
        Repeat { skipped, ..Repeat::new(period, self.zone.as_ref(), reading) }
    }

    /// A reading as it was meant, for where Discord's timestamps don't show.
    pub fn label(&self, reading: Time) -> String {
        let local = reading.timestamp().to_zoned_datetime(Zone::rules(self.zone.as_ref()));
        local.strftime("%Y-%m-%d %H:%M %Z").to_string()
    }
}

/// One of Discord's timestamps, or ISO 8601 with an offset.
fn instant(text: &str) -> Option<Timestamp> {
    match text.strip_prefix("<t:") {
        Some(rest) => Timestamp::from_second(rest.split([':', '>']).next()?.parse().ok()?).ok(),
        None => text.parse().ok(),
    }
}

/// `19.10` may be a day or a time, so each number is tried as both.
fn readings(parts: &Parts, now: &ZonedDateTime, bare_day: BareDay) -> Vec<Reading> {
    if let Some(span) = parts.from_now {
        let has_day = parts.from_today.is_some() || parts.weekday.is_some() || parts.says_next;
        if parts.numbers.is_empty() && !has_day && !parts.has_day_part() {
            let at = now.checked_add(span).map_or(Timestamp::MAX, |it| it.timestamp()).into();
            return vec![Reading { at, skipped: 0, has_time: false, doubt: Doubt::None }];
        } else if span.get_hours() != 0 || span.get_minutes() != 0 {
            return Vec::new();
        }
    }
    let (first, second) = (parts.numbers.first(), parts.numbers.get(1));
    let mut readings = Vec::new();
    for (day, time) in [(first, second), (second, first)] {
        for day in Day::all(parts, day) {
            readings.extend(readings_on(parts, day, time, now, bare_day));
        }
    }
    // "Friday 17.04" is as likely a slip in the date as it is a time.
    let may_be_a_slip = second.is_none() && first.is_some_and(|it| it.text.contains('.'));
    if !may_be_a_slip && readings.iter().any(|reading| reading.doubt != Doubt::Contradictory) {
        readings.retain(|reading| reading.doubt != Doubt::Contradictory);
    }
    readings
}

fn readings_on(
    parts: &Parts,
    day: Option<Day>,
    time: Option<&Number>,
    now: &ZonedDateTime,
    bare_day: BareDay,
) -> Vec<Reading> {
    let has_time = time.is_some() || parts.has_day_part();
    let usual = if bare_day == BareDay::Noon { 12 * 60 } else { 24 * 60 };
    let mut readings = Vec::new();
    for minutes in if has_time { parts.times(time) } else { vec![usual] } {
        // Where clocks go back a time comes twice, and where they go forward it may be skipped.
        let on = |date: Date| {
            let typed = date.at(0, 0, 0, 0).checked_add(i64::from(minutes).minutes()).ok()?;
            let at = now.time_zone().to_ambiguous_timestamp(typed);
            let both = [at.compatible().ok()?, at.later().ok()?];
            let skipped = now.time_zone().to_datetime(both[0]).duration_since(typed).as_mins();
            Some((both, skipped as u16))
        };
        let is_ahead = |date| on(date).is_some_and(|([_, at], _)| at > now.timestamp());
        let (dates, doubt) =
            day::dates(parts, day, has_time, now.date(), is_ahead).unwrap_or_default();
        for (both, skipped) in dates.into_iter().filter_map(on) {
            readings.extend(both.map(|at| Reading { at: at.into(), skipped, has_time, doubt }));
        }
    }
    readings
}
