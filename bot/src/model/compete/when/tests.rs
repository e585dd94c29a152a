use proptest::proptest;

use super::*;

/// Monday 4 January 2027, at 13:00 in Warsaw.
const NOW: Time = Time(1_799_064_000_000);

fn in_warsaw(text: &str) -> Result<String, WhenError> {
    let when = When::read(text, NOW, Zone::named("Europe/Warsaw"), BareDay::Noon)?;
    Ok(when.readings.iter().map(|&it| when.label(it)).collect::<Vec<_>>().join(" or "))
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
        ("2 jan", "2028-01-02 12:00 CET"),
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
fn a_time_of_day_needs_a_zone_and_a_bare_day_does_not() {
    let read = |text, bare_day| When::read(text, NOW, None, bare_day).unwrap().certain();
    assert_eq!(read("tomorrow 18:00", BareDay::Noon), None);
    assert_eq!(read("tomorrow", BareDay::Noon), Some(NOW + Span::days(1)));
    assert_eq!(read("tomorrow", BareDay::ItsEnd), Some(NOW + Span::hours(36)));
}

#[test]
fn what_cannot_be_meant_is_refused() {
    for (texts, error) in [
        (
            "|soon|in|31 february|13/13|friday 25:00|next|april|tonight|friday 6pm narnia",
            WhenError::Unreadable,
        ),
        ("yesterday|today 09:00|2020-01-01|3 days ago|in 0 days", WhenError::Past),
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
        if let Ok(when) = When::read(&text, NOW, None, BareDay::ItsEnd) {
            assert!(!when.readings.is_empty() && when.readings.iter().all(|&at| at > NOW));
        }
    }
}
