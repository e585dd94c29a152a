//! Which day a date means.

use jiff::{ToSpan, civil::Date};

use crate::words::reading::parts::{Number, Parts};

/// A date without a year that lies further ahead than this was lately past, and may be a slip.
const SURELY_NEXT_YEAR_DAYS: i64 = 270;

/// As much of a date as was typed.
#[derive(Clone, Copy)]
pub struct Day {
    year: Option<i16>,
    month: Option<i16>,
    day: i16,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Doubt {
    #[default]
    None,
    Unlikely,
    /// As "Friday 27 March" is when that is a Saturday.
    Contradictory,
}

impl Day {
    /// The ways to read `2027-04-03`, `3.4.27`, `3/4` or `3.`, or the one way to read no number.
    /// Only where dots part them does the day surely lead.
    pub fn all(parts: &Parts, number: Option<&Number>) -> Vec<Option<Self>> {
        if parts.numbers.len() > 2 || number.is_some_and(|number| number.is_time) {
            return Vec::new();
        }
        let Some(Number { text, .. }) = number else { return vec![None] };
        let fields = text.trim_end_matches('.').split(['-', '/', '.']).map(str::parse);
        let fields: Vec<i16> = fields.collect::<Result<_, _>>().unwrap_or_default();
        let may_be_bare = text.ends_with('.')
            || parts.weekday.is_some()
            || parts.numbers.iter().any(|it| it.is_time);
        let on = |year, month, day| Some(Self { year, month, day });
        let (year, first, second) = match fields[..] {
            [day] if may_be_bare => return vec![on(None, None, day)],
            [year, month, day] if year >= 1000 => return vec![on(Some(year), Some(month), day)],
            [first, second, year] if year < 100 => (Some(2000 + year), first, second),
            [first, second, year] => (Some(year), first, second),
            [first, second] => (None, first, second),
            _ => return Vec::new(),
        };
        let mut days = vec![on(year, Some(second), first)];
        days.extend((!text.contains('.')).then(|| on(year, Some(first), second)));
        days
    }

    /// What is left unsaid is the next that fits.
    fn among(self, mut coming: impl Iterator<Item = Date>) -> Option<Date> {
        let day = i8::try_from(self.day).ok()?;
        match (self.year, self.month.map(i8::try_from).transpose().ok()?) {
            (Some(year), Some(month)) => Date::new(year, month, day).ok(),
            (_, month) => {
                coming.find(|it| it.day() == day && month.is_none_or(|month| it.month() == month))
            }
        }
    }
}

/// Where the ways in which it names its day disagree, each is offered.
pub fn dates(
    parts: &Parts,
    day: Option<Day>,
    has_time: bool,
    today: Date,
    is_ahead: impl Fn(Date) -> bool,
) -> Option<(Vec<Date>, Doubt)> {
    let first = today.series(1.day()).take(3).find(|&date| is_ahead(date))?;
    let coming = || first.series(1.day()).take(366 * 4);
    let mut dates = Vec::new();
    if let Some(day) = day {
        dates.push(day.among(coming())?);
    }
    for span in [parts.from_now, parts.from_today.map(ToSpan::days)].into_iter().flatten() {
        dates.push(today.checked_add(span).unwrap_or(Date::MAX));
    }
    if parts.says_next && parts.weekday.is_none() {
        return None;
    }
    let Some(&date) = dates.first() else {
        let dates = match parts.weekday {
            Some(weekday) => {
                let those = coming().filter(|it| it.weekday() == weekday);
                those.take(1 + usize::from(parts.says_next)).collect()
            }
            None if !has_time => return None,
            None if parts.says_this => vec![today],
            None => vec![first],
        };
        return Some((dates, Doubt::None));
    };
    if let Some(weekday) = parts.weekday {
        dates.push(date.checked_sub(4.days()).ok()?.nth_weekday(1, weekday).ok()?);
    }
    let is_unlikely = |day: Day| {
        let is_far = date.duration_since(today).as_hours() > SURELY_NEXT_YEAR_DAYS * 24;
        day.month.is_none() && parts.weekday.is_none()
            || day.year.is_none() && date.year() > today.year() && is_far
    };
    let doubt = if dates.iter().any(|&other| other != date) {
        Doubt::Contradictory
    } else if day.is_some_and(is_unlikely) {
        Doubt::Unlikely
    } else {
        Doubt::None
    };
    Some((dates, doubt))
}
