//! Standings as a file for a spreadsheet.

use anyhow::Context;
use attangle_rules::Variant;

use super::standings;
use crate::{
    club::{Result, compete},
    discord::{
        interaction::{Cx, Suggestions, command, flood, option},
        message::Card,
    },
    model::{EventKind, Language, Rating},
    words::{markdown, plain, tidy},
};

type Rows = Vec<Vec<String>>;

command! {
    ExportStandings = "admin export" => send {
        variant: Option<Variant> = option::variant(),
        season: Option<String> = option::suggested("season", Suggestions::Events(EventKind::Season)),
        tournament: Option<String> = option::suggested("tournament", Suggestions::Events(EventKind::Tournament)),
    }
}

pub async fn send(cx: &Cx<'_>, wanted: ExportStandings) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (header, rows) = match &wanted.tournament {
        Some(name) => (plain!(cx.lang, "csv-tournament"), tournament(cx, name).await?),
        None if wanted.season.is_some() => {
            (plain!(cx.lang, "csv-season"), leaderboard(cx, &wanted).await?)
        }
        None => (plain!(cx.lang, "csv-ladder"), leaderboard(cx, &wanted).await?),
    };
    let card = Card::new(markdown!(cx.lang, "csv-ready", count = rows.len()));
    let file = write(&header, &rows, cx.lang).context("cannot write CSV")?;
    cx.out.reply_privately(card.file("standings.csv".into(), file)).await
}

async fn leaderboard(cx: &Cx<'_>, wanted: &ExportStandings) -> Result<Rows> {
    let season = compete::season_named(cx.app, &cx.caller, wanted.season.as_deref()).await?;
    let variant = wanted.variant.unwrap_or(cx.caller.club.settings.variant);
    let Some(table) = compete::table(cx.app, cx.caller.club.id, variant, season.as_ref()).await?
    else {
        return Ok(Rows::new());
    };
    let standings = compete::whole_table(cx.app, table).await?;
    let rows = standings.iter().map(|it| {
        let Rating { rating, deviation, wins, losses, last_played, .. } = it.rating;
        // A season's score is made from the deviation after the last game.
        let deviation = if season.is_some() { deviation } else { it.rating.deviation_at(table.at) };
        let figures = [rating, deviation, wins.into(), losses.into()];
        let mut row = vec![it.rank.to_string(), tidy(&cx.lang.plain(&it.member))];
        row.extend(figures.map(|figure| figure.round().to_string()));
        row.extend([cx.lang.plain(it.status), last_played.date().to_string()]);
        row.extend(season.is_some().then(|| it.score.to_string()));
        row
    });
    Ok(rows.collect())
}

async fn tournament(cx: &Cx<'_>, name: &str) -> Result<Rows> {
    let mut rows = Rows::new();
    for tournament in compete::find_tournaments(cx.app, &cx.caller, Some(name), &[]).await? {
        let roster = compete::roster(cx.app, &cx.caller, tournament.id).await?;
        for division in 0..roster.division_count() {
            let table = compete::standings(cx.app, &roster, division).await?;
            // Until games are paired there are entrants, but no places.
            let has_begun =
                table.has_begun() || roster.tournament.arena.is_some_and(|it| it.ends_at.is_some());
            let figure = |figure: String| if has_begun { figure } else { String::new() };
            rows.extend(table.rows.iter().map(|row| {
                let note = standings::view::note(row).map(|note| cx.lang.plain(note));
                vec![
                    figure((division + 1).to_string()),
                    figure(row.rank.to_string()),
                    tidy(&cx.lang.plain(&row.entrant.member)),
                    figure(row.points.to_string()),
                    figure(row.tie_break.to_string()),
                    note.unwrap_or_default(),
                ]
            }));
        }
    }
    Ok(rows)
}

/// The byte-order mark tells Excel that this is UTF-8.
fn write(header: &str, rows: &Rows, lang: Language) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(plain!(lang, "language-csv-separator").bytes().next().unwrap_or(b','))
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(header.split(", "))?;
    for row in rows {
        writer.write_record(row.iter().map(|field| inert(field)))?;
    }
    Ok(writer.into_inner()?)
}

/// The text with an apostrophe wherever a cell could begin with a formula, even for a spreadsheet
/// that splits at the other separator.
fn inert(text: &str) -> String {
    let mut inert = String::new();
    let mut at_cell_start = true;
    for c in text.chars() {
        if at_cell_start && "=+-@＝＋－＠".contains(c) {
            inert.push('\'');
        }
        inert.push(c);
        at_cell_start = matches!(c, ',' | ';') || at_cell_start && (c.is_whitespace() || c == '"');
    }
    inert
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_can_begin_with_a_formula() {
        assert_eq!(super::inert("=1+1"), "'=1+1");
        assert_eq!(super::inert("a; \"@SUM(A1),-2"), "a; \"'@SUM(A1),'-2");
        assert_eq!(super::inert("2027-01-04 Anne-Marie"), "2027-01-04 Anne-Marie");
    }
}
