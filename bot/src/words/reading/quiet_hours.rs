//! Quiet hours as people type them.

use super::{
    is_listed,
    parts::{time_of_day, words},
};
use crate::model::{Language, QuietHours, QuietHoursError};

/// Reads `22-8`, `22:30 – 7.00`, `10pm to 8am` and the like. `None` turns them off.
pub fn read_quiet_hours(text: &str, own: Language) -> Result<Option<QuietHours>, QuietHoursError> {
    if text.trim() == "0" || is_listed("read-off", text) {
        return Ok(None);
    }
    let between = |from: &[String], to: &[String]| time_of_day(from, own).zip(time_of_day(to, own));
    let all = words(text);
    let times = match text.split_once(['-', '–', '—', '−']) {
        Some((from, to)) => between(&words(from), &words(to)),
        None => (0..all.len())
            .filter(|&at| is_listed("read-until", &all[at]))
            .find_map(|at| between(&all[..at], &all[at + 1..])),
    };
    let (from, to) = times.ok_or(QuietHoursError::Unreadable)?;
    QuietHours::new(from, to).map(Some)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_are_read_as_people_write_them() {
        let read = |text| {
            read_quiet_hours(text, Language::ENGLISH).map(|hours| hours.map(|it| it.to_string()))
        };
        for text in [
            "22-8",
            "22:00-08:00",
            " 22.00 – 8 ",
            "10PM to 8am",
            "od 22 do 8",
            "von 22 bis 8 Uhr",
            "de 10 de la noche a 8",
        ] {
            assert_eq!(read(text), Ok(Some("22:00–08:00".into())), "{text}");
        }
        for text in ["24-7:30", "from midnight until 7.30"] {
            assert_eq!(read(text), Ok(Some("00:00–07:30".into())), "{text}");
        }
        for text in ["Off", "0", "wyłącz", "aus"] {
            assert_eq!(read(text), Ok(None), "{text}");
        }
        assert!(read("20-8").is_ok());
        assert_eq!(read("19:59-8"), Err(QuietHoursError::TooLong));
        for text in ["", "night", "25-3", "8-8", "13am-2", "1:60-3", "friday 22-8"] {
            assert_eq!(read(text), Err(QuietHoursError::Unreadable), "{text}");
        }
    }
}
