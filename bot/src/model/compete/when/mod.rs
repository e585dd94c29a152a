//! Dates and times as people type them, in English or Polish.
//!
//! The crates for this pick one reading of `3/4` or `at 7`. Here every reading is returned, so
//! that the member can be asked.

mod parts;
#[cfg(test)]
mod tests;
mod words;

use jiff::{
    Timestamp, ToSpan, ZonedDateTime,
    civil::{self, Date},
    tz::TimeZone,
};

use crate::model::{Span, Time, Zone};
use parts::{Day, Parts};

/// What a typed date may mean.
#[derive(Clone, Debug)]
pub struct When {
    /// At least one, earliest first, and all in the future.
    pub readings: Vec<Time>,
    /// The zone that it was read in. `None` is UTC, for want of one.
    pub zone: Option<Zone>,
    /// A time of day was given, but nothing says where.
    pub lacks_zone: bool,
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

impl When {
    pub const FURTHEST: Span = Span::days(731);

    /// `own_zone` applies unless the text names another.
    pub fn read(
        text: &str,
        now: Time,
        own_zone: Option<Zone>,
        bare_day: BareDay,
    ) -> Result<Self, WhenError> {
        let text = text.trim().to_lowercase();
        let local = |zone: &Option<Zone>| {
            now.timestamp()
                .to_zoned_datetime(zone.as_ref().map_or(TimeZone::UTC, |it| it.rules.clone()))
        };
        let mut when = match instant(&text).or_else(|| from_now(&text, &local(&own_zone))) {
            Some(at) => Self { readings: vec![at.into()], zone: own_zone, lacks_zone: false },
            None => {
                let parts = Parts::read(&text).ok_or(WhenError::Unreadable)?;
                let zone = parts.zone.clone().or(own_zone);
                let lacks_zone = zone.is_none() && !parts.times.is_empty();
                Self { readings: readings(&parts, &local(&zone), bare_day), zone, lacks_zone }
            }
        };
        when.readings.sort();
        when.readings.dedup();
        let last = *when.readings.last().ok_or(WhenError::Unreadable)?;
        when.readings.retain(|&at| at > now && at - now <= Self::FURTHEST);
        match when.readings[..] {
            [] if last <= now => Err(WhenError::Past),
            [] => Err(WhenError::TooFar),
            _ => Ok(when),
        }
    }

    /// The time, unless the member has to be asked.
    pub fn certain(&self) -> Option<Time> {
        if let ([only], false) = (&self.readings[..], self.lacks_zone) { Some(*only) } else { None }
    }

    /// A reading as it was meant, for where Discord's timestamps don't show.
    pub fn label(&self, reading: Time) -> String {
        let zone = self.zone.as_ref().map_or(TimeZone::UTC, |it| it.rules.clone());
        reading.timestamp().to_zoned_datetime(zone).strftime("%Y-%m-%d %H:%M %Z").to_string()
    }
}

/// One of Discord's timestamps, or ISO 8601 with an offset.
fn instant(text: &str) -> Option<Timestamp> {
    match text.strip_prefix("<t:") {
        Some(rest) => Timestamp::from_second(rest.split([':', '>']).next()?.parse().ok()?).ok(),
        None => text.parse().ok(),
    }
}

/// Reads `in 3 days`, `a week`, `2d 12h` or `za tydzień`.
fn from_now(text: &str, now: &ZonedDateTime) -> Option<Timestamp> {
    let mut english = String::new();
    for word in text.split([' ', ',']).filter(|word| !words::AROUND_A_SPAN.contains(word)) {
        let word = words::count(word).unwrap_or(word);
        let unit = words::unit(word);
        if unit.is_some() && !english.ends_with(|c: char| c.is_ascii_digit()) {
            english += " 1";
        }
        english = format!("{english} {}", unit.unwrap_or(word));
    }
    // jiff would take `18:30:00` for a length of time.
    let span: jiff::Span = Some(english.trim()).filter(|it| !it.contains(':'))?.parse().ok()?;
    Some(now.checked_add(span).map_or(Timestamp::MAX, |it| it.timestamp()))
}

fn readings(parts: &Parts, now: &ZonedDateTime, bare_day: BareDay) -> Vec<Time> {
    let usual = [if bare_day == BareDay::Noon { 12 * 60 } else { 24 * 60 }];
    let times = if parts.times.is_empty() { &usual[..] } else { &parts.times };
    let mut readings = Vec::new();
    for &minutes in times {
        // Where clocks go back, a time comes twice.
        let on = |date: Date| -> Option<[Time; 2]> {
            let start = date.to_datetime(civil::Time::midnight());
            let local = start.checked_add(i64::from(minutes).minutes()).ok()?;
            let at = now.time_zone().to_ambiguous_timestamp(local);
            Some([at.compatible().ok()?.into(), at.later().ok()?.into()])
        };
        let is_ahead = |date: Date| on(date).is_some_and(|[_, at]| at > now.timestamp().into());
        for day in &parts.days {
            readings.extend(date_of(*day, now.date(), is_ahead).and_then(on).into_iter().flatten());
        }
    }
    readings
}

/// What is left unsaid is the next that fits.
fn date_of(day: Day, today: Date, is_ahead: impl Fn(Date) -> bool) -> Option<Date> {
    let mut coming = today.series(1.day()).take(366 * 4 + 1).filter(|&date| is_ahead(date));
    match day {
        Day::Any => coming.next(),
        Day::FromToday(days) => today.checked_add(days.days()).ok(),
        Day::Weekday { weekday, skip } => coming.filter(|it| it.weekday() == weekday).nth(skip),
        Day::Date { year: Some(year), month, day } => Date::new(year, month, day).ok(),
        Day::Date { year: None, month, day } => {
            coming.find(|it| (it.month(), it.day()) == (month, day))
        }
    }
}
