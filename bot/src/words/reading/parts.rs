//! Sorting the words of a date into what they say of its day, its time and its zone.

use std::{ops::Range, sync::LazyLock};

use jiff::{Span, civil::Weekday};

use super::{find_zone, lexicon::Lexicon};
use crate::model::{Language, Zone};

/// The most words in a phrase or in a place's name.
const LONGEST_PHRASE: usize = 4;

#[derive(Clone, Copy)]
enum Word {
    Filler,
    At,
    OClock,
    In,
    This,
    Next,
    Ordinal,
    Tonight,
    HalfPast,
    HalfTo,
    HalfAnHour,
    FromToday(i8),
    Weekday(u8),
    Month(u8),
    /// From minutes to years.
    Unit(u8),
    Number(u8),
    DayPart(DayPart),
}

/// The hours that a word such as "evening" covers, and the one that it means by itself.
#[derive(Clone, Copy)]
struct DayPart {
    from: u16,
    to: u16,
    alone: Option<u16>,
}

const NIGHT: DayPart = DayPart { from: 16, to: 30, alone: None };

/// A word with several meanings has the first that fits.
static WORDS: LazyLock<Lexicon<Word>> = LazyLock::new(|| {
    fn hours(from: u16, to: u16, alone: Option<u16>) -> Word {
        Word::DayPart(DayPart { from, to, alone })
    }
    Lexicon::new(&[
        ("read-o-clock", |_| Word::OClock),
        ("read-ordinals", |_| Word::Ordinal),
        ("read-days", |line| Word::FromToday(line as i8 - 1)),
        ("read-weekdays", Word::Weekday),
        ("read-months", |line| Word::Month(line + 1)),
        ("read-units", Word::Unit),
        ("read-numbers", |line| Word::Number(line + 1)),
        ("read-am", |_| hours(0, 12, None)),
        ("read-pm", |_| hours(12, 24, None)),
        ("read-morning", |_| hours(0, 13, None)),
        ("read-noon", |_| hours(11, 16, Some(12))),
        ("read-afternoon", |_| hours(12, 22, None)),
        ("read-evening", |_| hours(16, 24, None)),
        ("read-night", |_| Word::DayPart(NIGHT)),
        ("read-midnight", |_| hours(24, 25, Some(24))),
        ("read-tonight", |_| Word::Tonight),
        ("read-half-past", |_| Word::HalfPast),
        ("read-half-to", |_| Word::HalfTo),
        ("read-half-an-hour", |_| Word::HalfAnHour),
        ("read-at", |_| Word::At),
        ("read-in", |_| Word::In),
        ("read-this", |_| Word::This),
        ("read-next", |_| Word::Next),
        ("read-fillers", |_| Word::Filler),
    ])
});

/// Digits and their punctuation. A day with a named month is kept as `23.4.`.
pub struct Number {
    pub text: String,
    /// A word beside it, or its colon, says that it is a time of day.
    pub is_time: bool,
}

#[derive(Default)]
pub struct Parts {
    pub numbers: Vec<Number>,
    pub from_now: Option<Span>,
    pub from_today: Option<i8>,
    pub weekday: Option<Weekday>,
    pub zone: Option<Zone>,
    pub says_this: bool,
    pub says_next: bool,
    says_in: bool,
    day_part: Option<DayPart>,
    /// The last word that was no filler.
    last: Option<Word>,
    /// A month that waits for its day.
    month: Option<u8>,
}

impl Parts {
    /// `None` if any word is left over, so that nothing is guessed.
    pub fn read(words: &[String], language: Language) -> Option<Self> {
        let mut parts = Self::default();
        let mut at = 0;
        while at < words.len() {
            let mut lengths = (1..=LONGEST_PHRASE.min(words.len() - at)).rev();
            at += lengths.find(|length| parts.take(words, at..at + length, language))?;
        }
        (parts.month.is_none() && !parts.lacks_an_hour()).then_some(parts)
    }

    pub fn has_day_part(&self) -> bool {
        self.day_part.is_some()
    }

    /// Every time that `number` may be, in minutes after midnight, or the one that needs no number.
    /// `7` and `7:30` may be morning or evening, but `07:30` is not.
    pub fn times(&self, number: Option<&Number>) -> Vec<u16> {
        let Some(number) = number else {
            return self.day_part.and_then(|part| Some(part.alone? * 60)).into_iter().collect();
        };
        let Some((hour, minute)) = number.clock() else { return Vec::new() };
        let fits = |&meant: &u16| match self.day_part {
            Some(DayPart { from, to, .. }) => {
                let dial = if (1..=12).contains(&hour) { 12 } else { 24 };
                // Friday's night may also be its first hours.
                let is_covered = (from..to).contains(&meant) || to == NIGHT.to && meant + 24 < to;
                is_covered && meant % dial == hour % dial
            }
            None => {
                meant == hour || meant == hour + 12 && hour < 12 && !number.text.starts_with('0')
            }
        };
        (0..NIGHT.to).filter(fits).map(|hour| hour * 60 + minute).collect()
    }

    /// The time of day, if that is all there is. Without a word to say otherwise, `7` is 07:00.
    pub fn only_a_time(&self) -> Option<u16> {
        let has_day =
            self.from_now.is_some() || self.from_today.is_some() || self.weekday.is_some();
        let is_alone = !has_day && self.zone.is_none() && self.numbers.len() <= 1;
        self.times(self.numbers.first()).first().filter(|_| is_alone).map(|time| time % (24 * 60))
    }

    /// Whether the words in `range` mean something here.
    fn take(&mut self, all: &[String], range: Range<usize>, language: Language) -> bool {
        let words = &all[range.clone()];
        let phrase = words.join(" ");
        if words.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
            return words.len() == 1 && self.take_number(phrase);
        }
        let mut meanings: Vec<_> = WORDS.meanings(language, &phrase).collect();
        // The German "am" is no filler at the end of "12am".
        meanings.sort_by_key(|word| range.end == all.len() && matches!(word, Word::Filler));
        // And "h" is a unit, not o'clock, in "in 2h".
        let is_counting = self.says_in || self.from_now.is_some();
        meanings.sort_by_key(|word| is_counting && matches!(word, Word::OClock));
        if meanings.into_iter().any(|word| self.take_word(word).is_some()) {
            return true;
        } else if let Some([day, part]) = compound(&phrase, language) {
            return self.take_word(day).and_then(|()| self.take_word(part)).is_some();
        } else if range.start == 0 || self.zone.is_some() {
            // A date doesn't begin with its zone.
            return false;
        }
        self.zone = find_zone(&phrase);
        self.zone.is_some()
    }

    fn take_number(&mut self, text: String) -> bool {
        let is_plain = |text: &str, length| text.len() == length && text.parse::<u16>().is_ok();
        let mut numbers = self.numbers.iter_mut();
        if let Some(month) = self.month.take() {
            let text = format!("{}.{month}.", text.trim_end_matches('.'));
            self.numbers.push(Number { text, is_time: false });
        } else if let Some(half @ (Word::HalfPast | Word::HalfTo)) = self.last {
            let hour = match (half, text.parse::<u8>()) {
                (Word::HalfPast, Ok(hour)) => hour,
                (_, Ok(hour @ 1..=12)) => (hour + 10) % 12 + 1,
                _ => return false,
            };
            self.numbers.push(Number { text: format!("{hour}:30"), is_time: true });
        } else if is_plain(&text, 4)
            && let Some(date) = numbers.find(|number| number.text.ends_with('.'))
        {
            date.text += &text;
        } else if matches!(self.last, Some(Word::OClock))
            && is_plain(&text, 2)
            && let Some(hour) = self.numbers.last_mut().filter(|number| number.text.len() <= 2)
        {
            hour.text = format!("{}:{text}", hour.text);
        } else {
            let is_time = matches!(self.last, Some(Word::At)) || text.contains(':');
            self.numbers.push(Number { text, is_time });
        }
        self.last = Some(Word::Number(0));
        true
    }

    fn lacks_an_hour(&self) -> bool {
        matches!(self.last, Some(Word::HalfPast | Word::HalfTo))
    }

    /// `None`, with nothing changed, if it can't have that meaning here.
    fn take_word(&mut self, word: Word) -> Option<()> {
        if self.lacks_an_hour() && !matches!(word, Word::Number(_)) {
            return None;
        }
        let has_time = self.numbers.iter().any(|number| number.is_time);
        let before = self.numbers.last_mut().filter(|_| matches!(self.last, Some(Word::Number(_))));
        match (word, before) {
            (Word::Filler, _) => return Some(()),
            (Word::Number(number), _) => return self.take_number(number.to_string()).then_some(()),
            (Word::At, _) => {}
            (Word::In, _) => self.says_in = true,
            (Word::This, _) => self.says_this = true,
            (Word::Next, _) => self.says_next = true,
            (Word::OClock, Some(number)) => number.is_time = true,
            // "y media" follows its hour, and "half past" leads it.
            (Word::HalfPast, Some(hour)) if hour.is_time => {
                hour.text += ":30";
                return Some(());
            }
            (Word::HalfPast | Word::HalfTo, _) => {}
            (Word::HalfAnHour, _) => self.from_now = Some(with_unit(self.from_now, 0, 30)?),
            (Word::Ordinal, Some(number)) => {
                number.text += if number.text.ends_with('.') { "" } else { "." };
                return Some(());
            }
            (Word::Month(month), Some(day)) if day.is_day() => {
                day.text = format!("{}.{month}.", day.text.trim_end_matches('.'));
            }
            (Word::Month(month), _) if self.month.is_none() => self.month = Some(month),
            // "mar" may be a weekday or a month, and "PT" a weekday or a zone.
            (Word::Weekday(day), before)
                if self.weekday.is_none()
                    && !before.as_ref().is_some_and(|it| it.is_day())
                    && !(has_time && self.from_today.is_some()) =>
            {
                self.weekday = Weekday::from_monday_zero_offset(day as i8).ok();
            }
            // "mañana" may be tomorrow or the morning.
            (Word::FromToday(days), _)
                if self.from_today.is_none() && self.weekday.is_none() && !self.says_this =>
            {
                self.from_today = Some(days);
            }
            (Word::DayPart(part), _) if self.day_part.is_none() => self.day_part = Some(part),
            (Word::Tonight, _) if self.from_today.is_none() && self.day_part.is_none() => {
                (self.from_today, self.day_part) = (Some(0), Some(NIGHT));
            }
            (Word::Unit(unit), Some(count)) if !count.is_time => {
                self.from_now = Some(with_unit(self.from_now, unit, count.text.parse().ok()?)?);
                self.numbers.pop();
            }
            (Word::Unit(unit), None) if matches!(self.last, Some(Word::In)) => {
                self.from_now = Some(with_unit(self.from_now, unit, 1)?);
            }
            _ => return None,
        }
        self.last = Some(word);
        Some(())
    }
}

impl Number {
    fn is_day(&self) -> bool {
        !self.is_time && self.text.trim_end_matches('.').parse::<u8>().is_ok()
    }

    /// The hour and the minute of `19`, `19.10` or `19:10:00`.
    fn clock(&self) -> Option<(u16, u16)> {
        let text = if self.is_time { self.text.trim_end_matches('.') } else { &self.text };
        let text = text.strip_suffix(":00").filter(|rest| rest.contains(':')).unwrap_or(text);
        let (hour, minute) = text.split_once([':', '.']).unwrap_or((text, "00"));
        let clock = (hour.parse().ok()?, minute.parse().ok()?);
        (minute.len() == 2 && clock.0 <= 24 && clock.1 < 60).then_some(clock)
    }
}

/// A weekday and a part of it, written as one word: "Freitagabend".
fn compound(word: &str, language: Language) -> Option<[Word; 2]> {
    (1..word.len()).filter(|_| !word.contains(' ')).find_map(|at| {
        let (day, part) = word.split_at_checked(at)?;
        let day = WORDS.meanings(language, day).find(|it| matches!(it, Word::Weekday(_)))?;
        Some([day, WORDS.meanings(language, part).find(|it| matches!(it, Word::DayPart(_)))?])
    })
}

fn with_unit(span: Option<Span>, unit: u8, count: i64) -> Option<Span> {
    let units = [
        Span::try_minutes,
        Span::try_hours,
        Span::try_days,
        Span::try_weeks,
        Span::try_months,
        Span::try_years,
    ];
    units.get(usize::from(unit))?(span.unwrap_or_default(), count).ok()
}

/// The text in ASCII, parted at spaces and wherever digits meet letters: `7p.m.` is `7` and `pm`.
pub fn words(text: &str) -> Vec<String> {
    let mut parted = String::new();
    for c in any_ascii::any_ascii(text).to_ascii_lowercase().chars() {
        let follows_letter = parted.ends_with(char::is_alphabetic);
        let follows_number = parted.ends_with(|it: char| it.is_ascii_digit() || it == '.');
        if c.is_alphabetic() && follows_number || c.is_ascii_digit() && follows_letter {
            parted.push(' ');
        }
        if c != '.' || !follows_letter {
            parted.push(c);
        }
    }
    let words = parted.split(|c: char| c.is_whitespace() || ",()".contains(c));
    words.filter(|word| word.contains(char::is_alphanumeric)).map(str::to_owned).collect()
}

/// The minutes after midnight that `17:32`, `8 am` or `22 Uhr` is.
pub fn time_of_day(words: &[String], own: Language) -> Option<u16> {
    super::own_first(own).find_map(|language| Parts::read(words, language)?.only_a_time())
}
