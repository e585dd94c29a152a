//! Sorting the words of a date into a day, a time and a zone.

use jiff::civil::Weekday;

use super::words;
use crate::model::{Zone, quiet_hours::time_of_day};

#[derive(Clone, Copy)]
pub enum Day {
    Any,
    FromToday(i8),
    /// The coming one, after skipping so many.
    Weekday {
        weekday: Weekday,
        skip: usize,
    },
    Date {
        year: Option<i16>,
        month: i8,
        day: i8,
    },
}

/// Each list has every way of reading its part.
pub struct Parts {
    pub days: Vec<Day>,
    /// In minutes after midnight. Empty if none was given.
    pub times: Vec<u16>,
    pub zone: Option<Zone>,
}

impl Parts {
    /// `None` if any word is left over, so that nothing is guessed.
    pub fn read(text: &str) -> Option<Self> {
        let text = joined_up(text);
        let mut rest: Vec<_> = text.split_whitespace().collect();
        rest.retain(|word| !words::FILLERS.contains(word));
        let is_next = take(&mut rest, |word| words::NEXT.contains(&word).then_some(())).is_some();
        let is_evening = rest.iter().any(|word| words::EVENING.contains(word));
        rest.retain(|word| *word == "tonight" || !words::EVENING.contains(word));
        let weekday = take(&mut rest, words::weekday);
        let date = take(&mut rest, |word| Some(vec![Day::FromToday(words::from_today(word)?)]))
            .or_else(|| named_month(&mut rest))
            .or_else(|| take(&mut rest, numeric_date));
        let mut times = take(&mut rest, times_of_day).unwrap_or_default();
        if is_evening && times.len() > 1 {
            times.remove(0);
        }
        let days = match (date, weekday) {
            (Some(days), _) => days,
            (None, Some(weekday)) => {
                (0..=usize::from(is_next)).map(|skip| Day::Weekday { weekday, skip }).collect()
            }
            (None, None) if times.is_empty() => return None,
            (None, None) => vec![Day::Any],
        };
        let is_whole = !(is_next && weekday.is_none() || is_evening && times.is_empty());
        let zone = if rest.is_empty() { None } else { Some(Zone::find(&rest.join(" "))?) };
        is_whole.then_some(Self { days, times, zone })
    }
}

/// The text with `7 p.m.` as one word, and ISO 8601's date and time as two.
fn joined_up(text: &str) -> String {
    let text = text.replace("a.m.", "am").replace("p.m.", "pm").replace([',', '(', ')'], " ");
    let mut joined = String::new();
    for word in text.split_whitespace() {
        let is_number = |part: &str| part.starts_with(|c: char| c.is_ascii_digit());
        if !["am", "pm"].contains(&word) {
            joined.push(' ');
        }
        match word.split_once('t').filter(|(date, time)| is_number(date) && is_number(time)) {
            Some((date, time)) => joined += &format!("{date} {time}"),
            None => joined += word.trim_end_matches('.'),
        }
    }
    joined
}

/// Removes the first word that can be read.
fn take<T>(rest: &mut Vec<&str>, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (index, value) = rest.iter().enumerate().find_map(|(at, word)| Some((at, read(word)?)))?;
    rest.remove(index);
    Some(value)
}

/// Reads `3rd april 2027` or `apr 3`.
fn named_month(rest: &mut Vec<&str>) -> Option<Vec<Day>> {
    let at = rest.iter().position(|word| words::month(word).is_some())?;
    let month = words::month(rest[at])?;
    let day_at = |index: usize| {
        let digits = rest.get(index)?.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']);
        Some((index, digits.parse::<i8>().ok()?))
    };
    let (index, day) = at.checked_sub(1).and_then(day_at).or_else(|| day_at(at + 1))?;
    rest.drain(index.min(at)..=index.max(at));
    let year = take(rest, |word| word.parse().ok().filter(|year| (2000..3000).contains(year)));
    Some(vec![Day::Date { year, month, day }])
}

/// Reads `2027-04-03`, `3.4.27` or `3/4`. Only where dots part them does the day surely lead.
fn numeric_date(word: &str) -> Option<Vec<Day>> {
    let numbers: Vec<i16> =
        word.split(['-', '/', '.']).map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let (year, first, second) = match numbers[..] {
        [year, month, day] if year >= 1000 => return Some(vec![date(Some(year), month, day)?]),
        [first, second, year] if year < 100 => (Some(2000 + year), first, second),
        [first, second, year] => (Some(year), first, second),
        [first, second] => (None, first, second),
        _ => return None,
    };
    let month_first = date(year, first, second).filter(|_| !word.contains('.'));
    let days: Vec<_> = date(year, second, first).into_iter().chain(month_first).collect();
    (!days.is_empty()).then_some(days)
}

fn date(year: Option<i16>, month: i16, day: i16) -> Option<Day> {
    let is_possible = (1..=12).contains(&month) && (1..=31).contains(&day);
    is_possible.then_some(Day::Date { year, month: month as i8, day: day as i8 })
}

/// `7` and `7:30` may be morning or evening, but `07:30` is not.
fn times_of_day(word: &str) -> Option<Vec<u16>> {
    const NOON: u16 = 12 * 60;
    if let Some(hour) = words::hour(word) {
        return Some(vec![hour * 60]);
    } else if !word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let word = word.strip_suffix(":00").filter(|rest| rest.contains(':')).unwrap_or(word);
    let minutes = time_of_day(word)?;
    Some(match minutes {
        _ if word.starts_with("24") => vec![minutes + 2 * NOON],
        60..NOON if !word.starts_with('0') && !word.ends_with('m') => vec![minutes, minutes + NOON],
        _ => vec![minutes],
    })
}
