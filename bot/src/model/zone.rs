//! Time zones, found from whatever a member knows of theirs.

use std::sync::LazyLock;

use icu_normalizer::DecomposingNormalizerBorrowed;
use jiff::tz::{self, Offset, TimeZone};

use super::{Time, quiet_hours::time_of_day};

/// The tz database has these as fixed offsets, but whoever types them means clocks that change.
const MEANT: [(&str, &str); 2] = [("EST", "America/New_York"), ("MST", "America/Denver")];
/// How far a member's clock, or their reading of it, may be out.
const MINUTES_OUT: u16 = 7;

/// One of a place's names, folded, and the zones that it may mean.
struct PlaceName {
    name: String,
    zones: Vec<String>,
}

/// Our own table, with its best-known zones first, and then the tz database's cities.
static PLACES: LazyLock<Vec<PlaceName>> = LazyLock::new(|| {
    let mut places = Vec::new();
    let rows = include_str!("zone_places.txt").lines().filter_map(|line| line.split_once(" = "));
    for (zones, names) in rows {
        let zones: Vec<_> = zones.split(' ').map(str::to_owned).collect();
        places
            .extend(names.split("; ").map(|it| PlaceName { name: fold(it), zones: zones.clone() }));
    }
    let mut zones: Vec<_> = tz::db().available().map(|name| name.to_string()).collect();
    zones.sort();
    for zone in zones.iter().filter(|zone| !zone.starts_with("Etc/")) {
        let city = zone.rsplit_once('/').map(|(_, city)| city);
        for name in city.into_iter().chain(city.map(|_| zone.as_str())) {
            places.push(PlaceName { name: fold(name), zones: vec![zone.clone()] });
        }
    }
    places
});

#[derive(Clone, Debug)]
pub struct Zone {
    /// As it is stored and shown: an IANA name, or an offset such as `UTC+5:30`.
    pub name: String,
    pub(super) rules: TimeZone,
}

impl Zone {
    /// The zone of an offset or an IANA name, which is all that has ever been stored.
    pub fn named(name: &str) -> Option<Self> {
        if let Some(minutes) = offset(name) {
            return Self::fixed(minutes);
        }
        let meant = MEANT.iter().find(|(short, _)| short.eq_ignore_ascii_case(name));
        let rules = TimeZone::get(meant.map_or(name, |(_, zone)| zone)).ok()?;
        Some(Self { name: rules.iana_name()?.to_owned(), rules })
    }

    fn fixed(minutes: i32) -> Option<Self> {
        let sign = if minutes < 0 { '-' } else { '+' };
        let name = match (minutes.abs() / 60, minutes.abs() % 60) {
            (0, 0) => "UTC".to_owned(),
            (hours, 0) => format!("UTC{sign}{hours}"),
            (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
        };
        Some(Self { name, rules: TimeZone::fixed(Offset::from_seconds(minutes * 60).ok()?) })
    }

    /// The one zone that `Europe/Warsaw`, `sao paulo`, `India`, `PST` or `UTC+5:30` means.
    pub fn find(text: &str) -> Option<Self> {
        // A suggestion's label, which Discord sends if it is edited after being picked.
        let text = text.split(" · ").next()?.trim();
        let folded = fold(text);
        match PLACES.iter().find(|place| place.name == folded).map(|place| &place.zones[..]) {
            Some([only]) => Self::named(only),
            Some(_) => None,
            None => Self::named(text),
        }
    }

    /// Likeliest first, for part of a name, a misspelt one, or the time where the member is.
    pub fn suggest(text: &str, now: Time) -> Vec<Self> {
        let folded = fold(text);
        let mut zones: Vec<_> = Self::find(text).into_iter().collect();
        if let Some(minutes) = time_of_day(&text.to_lowercase().replace(' ', "")) {
            zones.extend(zones_of(|_| true).filter(|zone| zone.shows_about(minutes, text, now)));
        } else if offset(text).is_none() {
            zones.extend(zones_of(|name| name == folded));
            zones.extend(zones_of(|name| name.starts_with(&folded)));
            zones.extend(zones_of(|name| name.contains(&folded)));
            if zones.is_empty() {
                zones.extend(zones_of(|name| is_near(name, &folded)));
            }
        }
        let mut seen = std::collections::HashSet::new();
        zones.retain(|zone| seen.insert(zone.name.clone()));
        zones
    }

    /// The time there, as `14:05`.
    pub fn clock(&self, now: Time) -> String {
        self.rules.to_datetime(now.timestamp()).strftime("%H:%M").to_string()
    }

    /// An hour that was `typed` without its minutes is any time in that hour.
    fn shows_about(&self, minutes: u16, typed: &str, now: Time) -> bool {
        let local = self.rules.to_datetime(now.timestamp());
        let local = local.hour() as u16 * 60 + local.minute() as u16;
        if typed.contains([':', '.']) {
            let apart = local.abs_diff(minutes);
            apart.min(24 * 60 - apart) <= MINUTES_OUT
        } else {
            local / 60 == minutes / 60
        }
    }
}

fn zones_of(matches: impl Fn(&str) -> bool) -> impl Iterator<Item = Zone> {
    let places = PLACES.iter().filter(move |place| matches(&place.name));
    places.flat_map(|place| &place.zones).filter_map(|name| Zone::named(name))
}

/// Minutes east of Greenwich, from `UTC+5:30`, `gmt -3`, `+0545` or `Etc/GMT-2`.
fn offset(text: &str) -> Option<i32> {
    let text = text.to_lowercase().replace(' ', "").replace(['−', '–'], "-");
    if let Some(reversed) = text.strip_prefix("etc/gmt") {
        // The Etc zones' signs are the reverse of everyone else's.
        return offset(reversed).map(|minutes| -minutes);
    }
    let prefixed = text.strip_prefix("utc").or_else(|| text.strip_prefix("gmt"));
    let signed = prefixed.unwrap_or(&text);
    let digits = signed.strip_prefix(['+', '-']).or(prefixed)?;
    let (hours, minutes) = match digits.split_once([':', '.', ',']) {
        Some((hours, "5")) => (hours, "30"),
        Some((hours, "75")) => (hours, "45"),
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let hours: u8 = hours.parse().ok()?;
    let minutes: u8 = minutes.parse().ok().filter(|it| [0, 30, 45].contains(it))?;
    let sign = if signed.starts_with('-') { -1 } else { 1 };
    Some(sign * (i32::from(hours) * 60 + i32::from(minutes))).filter(|it| (-720..=840).contains(it))
}

/// In small letters, without accents, spaces or punctuation.
fn fold(text: &str) -> String {
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(text).to_lowercase();
    decomposed.replace('ł', "l").replace('ø', "o").chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Whether the two differ only in a stretch of up to two letters, as after a slip of the finger.
fn is_near(a: &str, b: &str) -> bool {
    let same = |(a, b): &(u8, u8)| a == b;
    let start = a.bytes().zip(b.bytes()).take_while(same).count();
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(same).count();
    start + end >= 4 && start + end + 2 >= a.len().max(b.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn july() -> Time {
        "2027-07-01T12:00Z".parse::<jiff::Timestamp>().unwrap().into()
    }

    #[test]
    fn zones_are_found_by_name_place_or_offset() {
        for (text, name) in [
            ("europe/warsaw", "Europe/Warsaw"),
            (" New York", "America/New_York"),
            ("Łódź", "Europe/Warsaw"),
            ("Niemcy", "Europe/Berlin"),
            ("sao paulo", "America/Sao_Paulo"),
            ("Reykjavík", "Atlantic/Reykjavik"),
            ("Asia/Tokyo · 21:00", "Asia/Tokyo"),
            ("UTC+02:00", "UTC+2"),
            ("gmt −3.5", "UTC-3:30"),
            ("+0545", "UTC+5:45"),
            ("utc", "UTC"),
        ] {
            assert_eq!(Zone::find(text).map(|zone| zone.name).as_deref(), Some(name), "{text}");
        }
        for text in ["", "Atlantis", "USA", "UTC+15", "UTC+2:99", "+żż", "14:00"] {
            assert!(Zone::find(text).is_none(), "{text}");
        }
    }

    #[test]
    fn what_the_first_release_stored_means_what_was_typed() {
        for (stored, name, clock) in
            [("EST", "America/New_York", "08:00"), ("Etc/GMT-2", "UTC+2", "14:00")]
        {
            let zone = Zone::named(stored).unwrap();
            assert_eq!((zone.name.as_str(), zone.clock(july()).as_str()), (name, clock));
        }
    }

    #[test]
    fn a_part_a_slip_or_the_local_time_is_enough_for_a_suggestion() {
        for (text, first) in [
            ("mumb", "Asia/Kolkata"),
            ("Warsow", "Europe/Warsaw"),
            ("17:32", "Asia/Kolkata"),
            ("8 am", "America/New_York"),
            ("Brazil", "America/Sao_Paulo"),
        ] {
            assert_eq!(Zone::suggest(text, july())[0].name, first, "{text}");
        }
    }

    #[test]
    fn every_listed_zone_exists() {
        for name in PLACES.iter().flat_map(|place| &place.zones) {
            assert!(Zone::named(name).is_some(), "{name}");
        }
    }
}
