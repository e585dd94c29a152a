use proptest::proptest;

use super::*;
use crate::words::reading::lexicon::lines;

/// Monday 4 January 2027, at 13:00 in Warsaw.
const NOW: Time = Time(1_799_064_000_000);

/// Wednesday 24 March 2027, at 09:00 in Warsaw.
const MARCH: Time = Time(1_805_875_200_000);

/// The readings, and a question mark if the only one is asked about.
fn read(text: &str, locale: &str, now: Time) -> Result<String, WhenError> {
    let zone = Zone::named("Europe/Warsaw");
    let when = When::read(text, Language::for_locale(locale), now, zone, BareDay::Noon)?;
    let labels: Vec<_> = when.readings().map(|it| when.label(it)).collect();
    Ok(labels.join(" or ") + if labels.len() == 1 && when.certain().is_none() { "?" } else { "" })
}

fn in_warsaw(text: &str) -> Result<String, WhenError> {
    read(text, "en", NOW)
}

fn assert_read_in_march(locale: &str, cases: &[(&str, &str)]) {
    for (texts, meant) in cases {
        for text in texts.split('|') {
            let read = read(text, locale, MARCH).map(|it| it.replace("2027-", ""));
            assert_eq!(read.as_deref(), Ok(*meant), "{locale}: {text}");
        }
    }
}

#[test]
fn dates_are_read_as_people_type_them() {
    for (texts, meant) in [
        ("in 3 days|3d|In three days|za 3 dni|72 hours from now", "2027-01-07 13:00 CET"),
        ("in a week|za tydzień|1 week", "2027-01-11 13:00 CET"),
        ("in 1 day and 2 hours|1d 2h", "2027-01-05 15:00 CET"),
        ("in a month|za miesiąc", "2027-02-04 13:00 CET"),
        ("19:00|7pm|at 7 P.M.|tonight at 7|today 19|dziś o 19.00", "2027-01-04 19:00 CET"),
        ("09:30|9:30am|tomorrow 09:30|jutro o 09:30", "2027-01-05 09:30 CET"),
        ("Friday|fri noon|w piątek|8 jan|Jan 8th|8.1.|8 stycznia 2027 r.", "2027-01-08 12:00 CET"),
        ("monday 18:00|monday evening at 6", "2027-01-04 18:00 CET"),
        ("monday 10am|11.01 10.00am", "2027-01-11 10:00 CET"),
        ("sunday at midnight|sunday 24:00", "2027-01-11 00:00 CET"),
        (
            "2027-04-23 18:00|2027-04-23T18:00:00|23/4 6pm|4/23/27 18:00|23.04.2027, 18:00|\
             Friday, April 23, 2027 at 6 pm|the 23rd of April at 18|18:00 23 kwietnia|\
             2027-04-23T16:00Z|<t:1808496000:F>",
            "2027-04-23 18:00 CEST",
        ),
        ("2 jan 2028", "2028-01-02 12:00 CET"),
        ("friday 6pm New York time|fri 18:00 EST", "2027-01-08 18:00 EST"),
        ("friday 18:00 UTC", "2027-01-08 18:00 UTC"),
        ("friday 18:00 utc+2", "2027-01-08 18:00 +02"),
    ] {
        for text in texts.split('|') {
            assert_eq!(in_warsaw(text).as_deref(), Ok(meant), "{text}");
        }
    }
}

#[test]
fn every_reading_of_an_ambiguous_date_is_given() {
    for (text, meant) in [
        ("3/4 18:00", "2027-03-04 18:00 CET or 2027-04-03 18:00 CEST"),
        ("tomorrow at 7", "2027-01-05 07:00 CET or 2027-01-05 19:00 CET"),
        ("next friday", "2027-01-08 12:00 CET or 2027-01-15 12:00 CET"),
        ("31 october 02:30", "2027-10-31 02:30 CEST or 2027-10-31 02:30 CET"),
    ] {
        assert_eq!(in_warsaw(text).as_deref(), Ok(meant), "{text}");
    }
}

#[test]
fn the_words_around_a_number_say_what_it_is() {
    assert_read_in_march(
        "en",
        &[
            ("tonight at 12|tonight at 00:00|midnight|today at midnight", "03-25 00:00 CET"),
            ("tonight at 1|tonight 1:00", "03-25 01:00 CET"),
            ("Friday at 19.10|26.03 19.10|Friday 26 at 7.10pm", "03-26 19:10 CET"),
            (
                "in 2 weeks at 2pm|in two weeks, 14:00|7 April at 2 in the afternoon",
                "04-07 14:00 CEST",
            ),
            ("tomorrow morning at 9|tomorrow, 25 March, at nine am", "03-25 09:00 CET"),
            ("this evening at 7|at 19|19:00", "03-24 19:00 CET"),
            ("Saturday 10/4|Sat 4/10", "04-10 12:00 CEST"),
            ("31 October", "10-31 12:00 CET"),
        ],
    );
}

#[test]
fn what_may_be_a_slip_is_asked_about() {
    assert_read_in_march(
        "en",
        &[
            ("Friday 27 March", "03-26 12:00 CET or 03-27 12:00 CET"),
            ("tomorrow 26 March", "03-25 12:00 CET or 03-26 12:00 CET"),
            ("24 March 8am", "2028-03-24 08:00 CET?"),
            ("the 26th at 7pm", "03-26 19:00 CET?"),
            ("Friday 17.04", "03-26 17:04 CET or 04-16 12:00 CEST or 04-17 12:00 CEST"),
            ("19.10", "03-24 19:10 CET or 10-19 12:00 CEST"),
            ("tonight at 5", "03-24 17:00 CET or 03-25 05:00 CET"),
            ("Friday night at 12", "03-26 00:00 CET or 03-27 00:00 CET"),
        ],
    );
}

#[test]
fn a_word_with_two_meanings_is_read_in_the_members_language() {
    assert_read_in_march(
        "pl",
        &[
            ("pt 19:00|19:00 pt|pt. godz. 19|w piątek o 7 wieczorem|friday 7pm", "03-26 19:00 CET"),
            ("jutro 19:00 PT", "03-25 19:00 PDT"),
            ("za 2 godz.", "03-24 11:00 CET"),
        ],
    );
    assert_read_in_march("en", &[("19:00 pt", "03-24 19:00 PDT"), ("pt 19:00", "03-26 19:00 CET")]);
}

#[test]
fn german_dates_are_read() {
    assert_read_in_march(
        "de",
        &[
            (
                "Freitag um 19 Uhr|26.03.2027 19:00|Fr. 19.00|am 26. März um 19 Uhr|Freitagabend um 7|26.3. 19h",
                "03-26 19:00 CET",
            ),
            (
                "übermorgen 19:30|in zwei Tagen, 19.30 Uhr|in 2 Tagen 19 Uhr 30|uebermorgen 19 Uhr 30|Freitag, den 26.03., 19.30 Uhr MEZ",
                "03-26 19:30 CET",
            ),
            (
                "morgen früh um 9|morgen um 9 Uhr morgens|Donnerstag Morgen um neun",
                "03-25 09:00 CET",
            ),
            ("heute Nacht um 12|heute um Mitternacht|12am", "03-25 00:00 CET"),
            ("in zwei Wochen um 14 Uhr", "04-07 14:00 CEST"),
            ("in 2 h|in zwei Stunden", "03-24 11:00 CET"),
            ("morgen um 9", "03-25 09:00 CET or 03-25 21:00 CET"),
        ],
    );
}

#[test]
fn spanish_dates_are_read() {
    assert_read_in_march(
        "es-419",
        &[
            (
                "el viernes a las 19:00|26/3 19h|el viernes 26 de marzo a las 7 de la tarde|pasado mañana a las 19 horas",
                "03-26 19:00 CET",
            ),
            (
                "mañana a las 9 de la mañana|mañana jueves por la mañana a las nueve|mañana 9 a. m.",
                "03-25 09:00 CET",
            ),
            ("26/3|el 26 de marzo de 2027|vie 26 mar", "03-26 12:00 CET"),
            ("mar 19:00|el martes a las 7 de la noche", "03-30 19:00 CEST"),
            ("esta noche a las 12", "03-25 00:00 CET"),
            ("esta mañana a las 11|dentro de 2 horas", "03-24 11:00 CET"),
            ("hoy a las 19:00 hora de Ciudad de México", "03-24 19:00 CST"),
            ("mañana a las 9", "03-25 09:00 CET or 03-25 21:00 CET"),
        ],
    );
}

#[test]
fn half_hours_are_read_as_each_language_counts_them() {
    for (locale, evening, soon, next_week) in [
        (
            "en",
            "Friday at half past 7 pm|26 March half past seven in the evening",
            "in half an hour",
            "Friday next week",
        ),
        (
            "de",
            "Freitagabend um halb 8|26.3. halb acht abends",
            "in einer halben Stunde",
            "nächste Woche Freitag",
        ),
        (
            "es",
            "el viernes a las 7 y media de la tarde",
            "en media hora",
            "el viernes de la semana que viene",
        ),
        (
            "pl",
            "w piątek o wpół do ósmej wieczorem",
            "za pół godziny",
            "w piątek w przyszłym tygodniu",
        ),
    ] {
        let either = "03-26 12:00 CET or 04-02 12:00 CEST";
        assert_read_in_march(
            locale,
            &[(evening, "03-26 19:30 CET"), (soon, "03-24 09:30 CET"), (next_week, either)],
        );
    }
    assert_read_in_march("de", &[("morgen Mittag um halb eins", "03-25 12:30 CET")]);
    for text in ["Freitag halb", "halb Freitag 8", "Freitag halb 20", "en una hora y media"] {
        assert_eq!(read(text, "de", MARCH), Err(WhenError::Unreadable), "{text}");
    }
}

#[test]
fn every_languages_days_and_months_are_read() {
    for language in Language::all() {
        for (key, before, meant) in [
            (
                "read-weekdays",
                "",
                ["03-29", "03-30", "03-24", "03-25", "03-26", "03-27", "03-28"]
                    .map(String::from)
                    .to_vec(),
            ),
            ("read-months", "28 ", (1..=12).map(|month| format!("{month:02}-28")).collect()),
        ] {
            for (words, meant) in lines(language, key).iter().zip(meant) {
                for word in words {
                    let read = read(&format!("{before}{word} 18:00"), language.code(), MARCH);
                    let is_right = read
                        .as_ref()
                        .is_ok_and(|it| it[5..].starts_with(&meant) && !it.contains(" or "));
                    assert!(is_right, "{language:?}: {word} is read as {read:?}");
                }
            }
        }
    }
}

#[test]
fn a_repeat_keeps_a_time_that_the_clocks_skipped_at_first() {
    let zone = Zone::named("Europe/Warsaw");
    let when = When::read("Sunday 02:30", Language::ENGLISH, MARCH, zone, BareDay::Noon).unwrap();
    let first = when.certain().unwrap();
    let second = when.repeat(first, Period::Weekly).next_after(first).unwrap();
    assert_eq!(
        [first, second].map(|it| when.label(it)),
        ["2027-03-28 03:30 CEST", "2027-04-04 02:30 CEST"]
    );
}

#[test]
fn a_time_of_day_needs_a_zone_and_a_bare_day_does_not() {
    let read = |text, bare_day| {
        When::read(text, Language::ENGLISH, NOW, None, bare_day).unwrap().certain()
    };
    assert_eq!(read("tomorrow 18:00", BareDay::Noon), None);
    assert_eq!(read("tomorrow", BareDay::Noon), Some(NOW + Span::days(1)));
    assert_eq!(read("tomorrow", BareDay::ItsEnd), Some(NOW + Span::hours(36)));
}

#[test]
fn what_cannot_be_meant_is_refused() {
    for (texts, error) in [
        (
            "|soon|in|31 february|13/13|friday 25:00|next|april|tonight|friday 6pm narnia|3 days ago|19 30|tomorrow in 2 hours|13am",
            WhenError::Unreadable,
        ),
        ("yesterday|today 09:00|2020-01-01|in 0 days", WhenError::Past),
        ("in 3 years|2040-01-01|in 19000 years", WhenError::TooFar),
    ] {
        for text in texts.split('|') {
            assert_eq!(in_warsaw(text), Err(error), "{text}");
        }
    }
}

proptest! {
    #[test]
    fn whatever_is_typed_is_refused_or_lies_ahead(
        text in "((in|next|jan|fri|pm|days|ł|t|[0-9]{1,5})[ :./-]?){0,6}"
    ) {
        if let Ok(when) = When::read(&text, Language::ENGLISH, NOW, None, BareDay::ItsEnd) {
            assert!(!when.readings.is_empty() && when.readings().all(|at| at > NOW));
        }
    }
}
