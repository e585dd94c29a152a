//! The names that organisers give to seasons, tournaments and leagues.

use crate::{
    club::{App, Result, refusal},
    model::{ClubId, EventKind, Period},
    words::{is_listed, tidy},
};

/// A name that an organiser typed, on one line.
pub fn read_name(text: &str) -> Result<String> {
    let name = tidy(text);
    if name.is_empty() { Err(refusal!("name-empty")) } else { Ok(name) }
}

/// What the season after one is called: `Season 1` is followed by `Season 2`. A number that may be
/// a date is not counted on, so `2026/27` is followed by `2026/27 #2`. Only a yearly season counts years.
pub fn next_name(name: &str, period: Period) -> String {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &name[stem.len()..];
    let is_counted = match digits.len() {
        _ if stem.ends_with('#') => true,
        _ if stem.contains(char::is_numeric) => false,
        4 => period == Period::Yearly,
        _ => {
            stem.is_empty()
                || stem.split_whitespace().last().is_some_and(|it| is_listed("read-numbered", it))
        }
    };
    match digits.parse::<u32>() {
        Ok(number) if is_counted => format!("{stem}{:01$}", u64::from(number) + 1, digits.len()),
        _ => format!("{name} #2"),
    }
}

/// Names to suggest, newest first.
pub async fn event_names(
    app: &App,
    club: ClubId,
    kind: EventKind,
    typed: &str,
) -> Result<Vec<String>> {
    let (mut db, typed) = (app.browse().await?, typed.trim());
    Ok(match kind {
        EventKind::League => db.league_names(club, typed).await?,
        EventKind::Tournament => db.tournament_names(club, typed).await?,
        EventKind::Season => db.season_names(club, typed).await?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seasons_name_is_counted_on() {
        for (name, period, next) in [
            ("Season 9", Period::Monthly, "Season 10"),
            ("Winter", Period::Monthly, "Winter #2"),
            ("Winter #2", Period::Weekly, "Winter #3"),
            ("Ladder 2027", Period::Monthly, "Ladder 2027 #2"),
            ("2027", Period::Yearly, "2028"),
            ("Sezon 08", Period::Monthly, "Sezon 09"),
            ("2026/27", Period::Yearly, "2026/27 #2"),
            ("2026/2027", Period::Yearly, "2026/2027 #2"),
            ("2026/27 #2", Period::Yearly, "2026/27 #3"),
            ("2027-12", Period::Monthly, "2027-12 #2"),
            ("Q4", Period::Quarterly, "Q4 #2"),
            ("March 27", Period::Monthly, "March 27 #2"),
        ] {
            assert_eq!(next_name(name, period), next);
        }
    }
}
