//! The names that organisers give to seasons, tournaments and leagues.

use crate::{
    club::{App, Result, refusal},
    model::{ClubId, EventKind, Period},
    words::tidy,
};

/// A name that an organiser typed, on one line.
pub fn read_name(text: &str) -> Result<String> {
    let name = tidy(text);
    if name.is_empty() { Err(refusal!("name-empty")) } else { Ok(name) }
}

/// What the season after one is called: `Season 1` is followed by `Season 2`, and `Winter` by
/// `Winter #2`. A year is counted on only by seasons that last one.
pub fn next_name(name: &str, period: Period) -> String {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_counted =
        |&number: &u64| number < 1000 || stem.ends_with('#') || period == Period::Yearly;
    match name[stem.len()..].parse::<u32>().map(u64::from).ok().filter(is_counted) {
        Some(number) => format!("{stem}{}", number + 1),
        None => format!("{name} #2"),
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
        ] {
            assert_eq!(next_name(name, period), next);
        }
    }
}
