//! Standings as a file for a spreadsheet.

use anyhow::Context;

use super::{Cx, ladder};
use crate::{
    club::Result,
    discord::{card::Card, flood, options::Options},
    model::Language,
    words::{label, t},
};

type Rows = Vec<Vec<String>>;

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (header, rows) = match options.text("tournament") {
        Some(name) => (label!(cx.lang, "csv-tournament"), tournament(cx, name).await?),
        None => (label!(cx.lang, "csv-ladder"), leaderboard(cx, options).await?),
    };
    let card = Card::new(t!(cx.lang, "csv-ready", count = rows.len()));
    let file = write(&header, &rows, cx.lang).context("cannot write CSV")?;
    cx.out.reply(card.file("standings.csv".into(), file)).await
}

async fn leaderboard(cx: &Cx<'_>, options: &Options) -> Result<Rows> {
    let season = ladder::season_option(cx, options).await?;
    let variant = options.variant().unwrap_or(cx.visit.server.settings.variant);
    let Some(table) = cx.club.table(cx.visit.server.id, variant, season.as_ref()).await? else {
        return Ok(Rows::new());
    };
    let standings = cx.club.read().await?.standings(table, 0, u32::MAX).await?;
    let rows = standings.iter().map(|it| {
        let figures = [
            it.rating.rating,
            it.rating.deviation_at(table.at),
            it.rating.wins.into(),
            it.rating.losses.into(),
        ];
        let mut row = vec![it.rank.to_string(), cx.lang.name(&it.member)];
        row.extend(figures.map(|figure| format!("{figure:.0}")));
        row.extend([cx.lang.name(it.status), it.rating.last_played.date().to_string()]);
        row
    });
    Ok(rows.collect())
}

async fn tournament(cx: &Cx<'_>, name: &str) -> Result<Rows> {
    let mut rows = Rows::new();
    for tournament in cx.club.find_tournaments(&cx.visit, Some(name), &[]).await? {
        let event = cx.club.event(&cx.visit, tournament.id).await?;
        for division in 0..event.division_count() {
            rows.extend(cx.club.division(&event, division).await?.rows.iter().map(|row| {
                let withdrawn = if row.entrant.withdrawn {
                    label!(cx.lang, "standings-withdrawn")
                } else {
                    String::new()
                };
                let place = [
                    (division + 1).to_string(),
                    row.rank.to_string(),
                    cx.lang.name(&row.entrant.member),
                ];
                [place, [row.points.to_string(), row.tie_break.to_string(), withdrawn]].concat()
            }));
        }
    }
    Ok(rows)
}

/// The byte-order mark tells Excel that this is UTF-8. Where decimals have a comma, it expects
/// semicolons between fields.
fn write(header: &str, rows: &Rows, lang: Language) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if lang == Language::Polish { b';' } else { b',' })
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
    let (mut inert, mut at_cell_start) = (String::new(), true);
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
