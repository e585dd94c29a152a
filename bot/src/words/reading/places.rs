//! Time zones, found from whatever a member knows of theirs.

use std::{collections::HashSet, sync::LazyLock};

use jiff::tz;

use super::parts::{time_of_day, words};
use crate::model::{Language, Time, Zone, fold};

/// How far a member's clock, or their reading of it, may be out.
const MINUTES_OUT: u16 = 7;

/// One of a place's names, as [`key`] makes it, and a zone that it may mean.
struct PlaceName {
    name: String,
    zone: String,
}

/// Every language's names, with the best-known zones first, and then the tz database's cities.
static PLACES: LazyLock<Vec<PlaceName>> = LazyLock::new(|| {
    let mut places = Vec::<PlaceName>::new();
    for language in Language::all() {
        let lists =
            ["read-cities", "read-countries"].map(|it| language.lookup(it).unwrap_or_default());
        for (meant, names) in lists.join("\n").lines().filter_map(|line| line.split_once(" = ")) {
            let english = key(meant);
            let same = places.iter().filter(|place| place.name == english);
            let mut zones: Vec<_> = same.map(|place| place.zone.clone()).collect();
            if zones.is_empty() {
                zones.extend(meant.split(' ').map(str::to_owned));
            }
            for name in names.split(',').map(key) {
                places.extend(
                    zones.iter().map(|zone| PlaceName { name: name.clone(), zone: zone.clone() }),
                );
            }
        }
    }
    let listed: HashSet<_> = places.iter().map(|place| place.name.clone()).collect();
    let mut zones: Vec<_> = tz::db().available().map(|name| name.to_string()).collect();
    zones.sort();
    let mut cities = HashSet::new();
    for zone in zones.iter().filter(|zone| !zone.starts_with("Etc/")) {
        let Some((_, city)) = zone.rsplit_once('/') else { continue };
        // A city may have an older zone name too.
        let names = [city, zone].map(key).into_iter();
        let names = names.filter(|name| !listed.contains(name) && cities.insert(name.clone()));
        places.extend(names.map(|name| PlaceName { name, zone: zone.clone() }));
    }
    places
});

fn key(name: &str) -> String {
    fold(name).replace(' ', "")
}

/// The one zone that `Europe/Warsaw`, `sao paulo`, `India`, `PST` or `UTC+5:30` means.
pub fn find_zone(text: &str) -> Option<Zone> {
    // A suggestion's label, which Discord sends if it is edited after being picked.
    let text = text.split(" · ").next()?.trim();
    let key = key(text);
    let mut named = PLACES.iter().filter(|place| place.name == key);
    match named.next() {
        Some(first) => Zone::named(&first.zone).filter(|_| named.all(|it| it.zone == first.zone)),
        None => Zone::named(text),
    }
}

/// Likeliest first, for part of a name, a misspelt one, or the time where the member is.
pub fn suggest_zones(text: &str, own: Language, now: Time) -> Vec<Zone> {
    let typed = key(text);
    let mut zones: Vec<_> = find_zone(text).into_iter().collect();
    if let Some(minutes) = time_of_day(&words(text), own) {
        zones.extend(zones_of(|_| true).filter(|zone| shows_about(zone, minutes, text, now)));
    } else if !typed.contains(|c: char| c.is_ascii_digit()) {
        zones.extend(zones_of(|name| name == typed));
        zones.extend(zones_of(|name| name.starts_with(&typed)));
        zones.extend(zones_of(|name| name.contains(&typed)));
        for slips in 1..=(typed.len() / 3).min(2) {
            if zones.is_empty() {
                zones.extend(zones_of(|name| strsim::osa_distance(name, &typed) == slips));
            }
        }
    }
    let mut seen = HashSet::new();
    zones.retain(|zone| seen.insert(zone.name.clone()));
    zones
}

fn zones_of(matches: impl Fn(&str) -> bool) -> impl Iterator<Item = Zone> {
    let places = PLACES.iter().filter(move |place| matches(&place.name));
    places.filter_map(|place| Zone::named(&place.zone))
}

/// An hour that was `typed` without its minutes is any time in that hour.
fn shows_about(zone: &Zone, minutes: u16, typed: &str, now: Time) -> bool {
    let local = Zone::rules(Some(zone)).to_datetime(now.timestamp());
    let local = local.hour() as u16 * 60 + local.minute() as u16;
    if typed.contains([':', '.']) {
        let apart = local.abs_diff(minutes);
        apart.min(24 * 60 - apart) <= MINUTES_OUT
    } else {
        local / 60 == minutes / 60
    }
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
            ("Österreich", "Europe/Vienna"),
            ("Nueva York", "America/New_York"),
            ("sao paulo", "America/Sao_Paulo"),
            ("Reykjavík", "Atlantic/Reykjavik"),
            ("Asia/Tokyo · 21:00", "Asia/Tokyo"),
            ("UTC+02:00", "UTC+2"),
            ("gmt −3.5", "UTC-3:30"),
            ("+0545", "UTC+5:45"),
            ("utc", "UTC"),
        ] {
            assert_eq!(find_zone(text).map(|zone| zone.name).as_deref(), Some(name), "{text}");
        }
        for text in
            ["", "Atlantis", "USA", "Stany Zjednoczone", "UTC+15", "UTC+2:99", "+żż", "14:00"]
        {
            assert!(find_zone(text).is_none(), "{text}");
        }
    }

    #[test]
    fn a_part_a_slip_or_the_local_time_is_enough_for_a_suggestion() {
        for (text, first) in [
            ("mumb", "Asia/Kolkata"),
            ("Warsow", "Europe/Warsaw"),
            ("Lodnon", "Europe/London"),
            ("17:32", "Asia/Kolkata"),
            ("8 am", "America/New_York"),
            ("Brazil", "America/Sao_Paulo"),
        ] {
            assert_eq!(suggest_zones(text, Language::ENGLISH, july())[0].name, first, "{text}");
        }
    }

    #[test]
    fn every_listed_zone_exists() {
        for PlaceName { name, zone } in PLACES.iter() {
            assert!(Zone::named(zone).is_some(), "{name}: {zone} is no zone or English name");
        }
    }
}
