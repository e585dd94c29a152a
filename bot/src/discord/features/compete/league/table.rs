//! An edition's tables, with who goes up and who goes down.

use super::view;
use crate::{
    club::compete::{Division, Lineup, Prospect, Roster, Row},
    discord::{
        features::compete::{standings, tournament},
        message::{Card, Control, mention},
    },
    model::{Edition, Language, Member, MemberId, TournamentId},
    words::{Phrase, markdown, phrase, plain},
};

/// The most in the live table, and the characters that they may take, which long names use up first.
pub const PLAYERS_SHOWN: usize = 32;
const ROOM: usize = 1500;

/// Where the row's player is bound for, if that is known.
pub fn mark(row: &Row, lang: Language) -> Option<String> {
    let number = |division: u32| markdown!(lang, "division", number = division + 1);
    Some(match row.prospect? {
        Prospect::InZone { is_up } => arrow(is_up).to_owned(),
        Prospect::Plays(next) if next == row.entrant.division => return None,
        Prospect::Plays(next) => format!("{} {}", arrow(next < row.entrant.division), number(next)),
        Prospect::SitsOut(kept) => markdown!(lang, "league-mark-sits-out", number = kept + 1),
        Prospect::Out => markdown!(lang, "league-mark-out"),
    })
}

pub fn goes_down(row: &Row) -> bool {
    match row.prospect {
        Some(Prospect::InZone { is_up }) => !is_up,
        Some(Prospect::Plays(next)) => next > row.entrant.division,
        _ => false,
    }
}

fn arrow(is_up: bool) -> &'static str {
    if is_up { "🔼" } else { "🔽" }
}

/// One division's last word, which pings its players with their places.
pub fn concluded(
    roster: &Roster,
    division: u32,
    table: &Division,
    pings: &[MemberId],
    lang: Language,
) -> Card {
    let line = |row: &Row| {
        let line = standings::view::line(row, mention(&row.entrant.member), true, lang);
        match row.prospect {
            Some(Prospect::Plays(next)) if next == division => {
                format!("{line} · {}", markdown!(lang, "league-mark-stays", number = next + 1))
            }
            _ => line,
        }
    };
    let members = table.rows.iter().map(|row| &row.entrant.member);
    let pinged = members.filter(|member| pings.contains(&member.id)).filter_map(|it| it.user);
    let is_anyone_out = table.rows.iter().any(|row| row.prospect == Some(Prospect::Out));
    let has_next = table.rows.iter().any(|row| matches!(row.prospect, Some(Prospect::Plays(_))));
    let league = roster.tournament.edition.map(|edition| edition.league);
    let join = league.filter(|_| is_anyone_out).map(|id| view::join_button(id, lang));
    let card = Card::new(tournament::view::title(roster, division, lang))
        .line(markdown!(lang, "standings-final"))
        .lines(table.rows.iter().map(line))
        .lines(is_anyone_out.then(|| markdown!(lang, "league-how-to-return")))
        .lines(has_next.then(|| format!("-# {}", markdown!(lang, "league-evened-out"))))
        .buttons(league.map(|id| view::standings_button(id, lang)).into_iter().chain(join))
        .pinging(pinged);
    standings::view::with_crosstable(card, table, lang)
}

/// The same for one player, whom that message could not ping.
pub fn own_result(roster: &Roster, row: &Row, lang: Language) -> Card {
    let Row { rank, entrant, .. } = row;
    let result = markdown!(
        lang,
        "league-own-result",
        user = mention(&entrant.member),
        name = tournament::view::name(&roster.tournament),
        place = *rank,
        number = entrant.division + 1
    );
    let league = roster.tournament.edition.map(|edition| edition.league);
    Card::new(result)
        .lines(row.prospect.and_then(own_prospect).map(|it| lang.markdown(it)))
        .buttons(league.map(|id| view::standings_button(id, lang)))
}

fn own_prospect(prospect: Prospect) -> Option<Phrase> {
    Some(match prospect {
        Prospect::Plays(next) => phrase!("league-own-next", number = next + 1),
        Prospect::SitsOut(kept) => phrase!("league-own-kept", number = kept + 1),
        Prospect::Out => phrase!("league-own-out"),
        Prospect::InZone { .. } => return None,
    })
}

/// The top of the latest edition's `count` divisions. It has no picture, which an edit would keep.
pub fn live(lineup: &Lineup, tables: &[Division], count: u32, lang: Language) -> Card {
    let league = &lineup.league;
    let line = |row: &Row| {
        let name = lang.markdown(&row.entrant.member);
        let mark = mark(row, lang).map(|mark| format!(" · {mark}")).unwrap_or_default();
        format!("\n**{}.** {name} · **{}**{mark}", row.rank, row.points)
    };
    let mut shown = Vec::new();
    let mut length = 0;
    for (table, number) in tables.iter().zip(1_u32..) {
        let heading = format!("**{}**", markdown!(lang, "division", number = number));
        let division = table.rows.iter().map(line).fold(heading, |text, line| text + &line);
        length += division.encode_utf16().count();
        if length > ROOM && !shown.is_empty() {
            break;
        }
        shown.push(division);
    }
    let hidden = count as usize - shown.len();
    let card = Card::new(view::title(league, lang)).line(view::status(lineup, lang)).lines(shown);
    let buttons = view::own_buttons(league, None, lang).into_iter();
    card.lines((hidden > 0).then(|| markdown!(lang, "league-more-divisions", count = hidden)))
        .footnote(markdown!(lang, "live-table"))
        .buttons(buttons.chain([view::standings_button(league.id, lang)]))
}

/// What `/league standings` adds to a table: the league's state, and the way to other editions.
pub fn with_league(
    card: Card,
    lineup: &Lineup,
    shown: Edition,
    editions: &[(u32, TournamentId)],
    lang: Language,
) -> Card {
    let others = editions.iter().filter(|&&(number, _)| number != shown.number);
    let others = others.map(|&(number, id)| {
        (plain!(lang, "league-edition", number = number), Control::Standings(id, None))
    });
    card.line(view::status(lineup, lang)).menu(&plain!(lang, "other-editions"), others)
}

/// For a member who is in the league but not in the edition shown.
pub fn not_playing(lineup: &Lineup, me: &Member, lang: Language) -> Option<String> {
    let league = &lineup.league;
    let is_next = lineup.player(me.id)?.plays_next(league);
    is_next.then(|| markdown!(lang, "league-you-play-next", number = league.next_edition()))
}
