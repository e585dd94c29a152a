//! The English and Polish words for dates, in lower case, with and without their accents.

use jiff::civil::Weekday;

pub const AROUND_A_SPAN: [&str; 7] = ["", "in", "and", "from", "now", "za", "i"];

pub const FILLERS: [&str; 15] = [
    "at", "on", "the", "of", "this", "in", "time", "o'clock", "o", "w", "we", "godz", "godzinie",
    "r", "czasu",
];

pub const NEXT: [&str; 7] =
    ["next", "przyszły", "przyszłą", "przyszly", "przyszla", "następny", "następną"];

pub const EVENING: [&str; 4] = ["tonight", "evening", "afternoon", "wieczorem"];

const MONTHS: [&str; 12] = [
    "january stycznia styczeń",
    "february lutego luty",
    "march marca marzec",
    "april kwietnia kwiecień",
    "may maja",
    "june czerwca czerwiec",
    "july lipca lipiec",
    "august sierpnia sierpień",
    "september września wrzesnia wrzesień",
    "october października pazdziernika",
    "november listopada",
    "december grudnia grudzień",
];

const WEEKDAYS: [&str; 7] = [
    "monday poniedziałek poniedzialek",
    "tuesday wtorek",
    "wednesday środa środę sroda srode",
    "thursday czwartek",
    "friday piątek piatek",
    "saturday sobota sobotę sobote",
    "sunday niedziela niedzielę niedziele",
];

const UNITS: [(&str, &str); 6] = [
    ("minutes", "minute minutes minutę minuty minut"),
    ("hours", "hour hours godzinę godzine godziny godzin"),
    ("days", "day days dzień dzien dni"),
    ("weeks", "week weeks tydzień tydzien tygodnie tygodni"),
    ("months", "month months miesiąc miesiac miesiące miesiace miesięcy miesiecy"),
    ("years", "year years rok lata"),
];

const COUNTS: [(&str, &str); 7] = [
    ("1", "a an one jeden"),
    ("2", "two dwa dwie"),
    ("3", "three trzy"),
    ("4", "four cztery"),
    ("5", "five pięć"),
    ("6", "six sześć"),
    ("10", "ten dziesięć"),
];

/// The number, from 1, of the entry that has `word`, whole or cut to three letters or more.
fn abbreviated(entries: &[&str], word: &str) -> Option<i8> {
    let fits = |name: &str| word.chars().count() >= 3 && name.starts_with(word);
    entries.iter().zip(1..).find(|(names, _)| names.split(' ').any(fits)).map(|(_, number)| number)
}

fn meaning(entries: &[(&'static str, &str)], word: &str) -> Option<&'static str> {
    let entry = entries.iter().find(|(_, spellings)| spellings.split(' ').any(|it| it == word));
    entry.map(|&(meaning, _)| meaning)
}

pub fn month(word: &str) -> Option<i8> {
    abbreviated(&MONTHS, word)
}

pub fn weekday(word: &str) -> Option<Weekday> {
    Weekday::from_monday_one_offset(abbreviated(&WEEKDAYS, word)?).ok()
}

/// A unit of time, as jiff spells it.
pub fn unit(word: &str) -> Option<&'static str> {
    meaning(&UNITS, word)
}

/// A small number, in digits.
pub fn count(word: &str) -> Option<&'static str> {
    meaning(&COUNTS, word)
}

pub fn from_today(word: &str) -> Option<i8> {
    match word {
        "yesterday" | "wczoraj" => Some(-1),
        "today" | "tonight" | "dziś" | "dzis" | "dzisiaj" => Some(0),
        "tomorrow" | "jutro" => Some(1),
        "pojutrze" => Some(2),
        _ => None,
    }
}

pub fn hour(word: &str) -> Option<u16> {
    match word {
        "noon" | "midday" | "południe" | "poludnie" => Some(12),
        "midnight" | "północy" | "polnocy" => Some(24),
        _ => None,
    }
}
