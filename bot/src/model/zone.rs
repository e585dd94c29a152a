//! Time zones, by the names that are stored.

use jiff::tz::{Offset, TimeZone};

use super::Time;

/// The tz database has these as fixed offsets, but whoever types them means clocks that change.
const MEANT: [(&str, &str); 2] = [("EST", "America/New_York"), ("MST", "America/Denver")];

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

    /// UTC's, for want of a zone.
    pub fn rules(zone: Option<&Self>) -> TimeZone {
        zone.map_or(TimeZone::UTC, |zone| zone.rules.clone())
    }

    /// The time there, as `14:05`.
    pub fn clock(&self, now: Time) -> String {
        self.rules.to_datetime(now.timestamp()).strftime("%H:%M").to_string()
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn july() -> Time {
        "2027-07-01T12:00Z".parse::<jiff::Timestamp>().unwrap().into()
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
}
