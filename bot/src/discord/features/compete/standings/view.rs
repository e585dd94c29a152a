//! A division's table and crosstable.

use attangle_render::{CrosstableRow, Score};

use crate::{
    club::compete::{Division, Outcome, Roster, Row},
    discord::{
        features::compete::{league, tournament},
        message::{Button, Card, Control, MEDALS},
    },
    model::{Game, Language, Phase, TournamentId},
    words::{Arg, Phrase, markdown, phrase, plain},
};

const HOLD_UPS_SHOWN: usize = 4;

pub fn private(roster: &Roster, division: u32, table: &Division, lang: Language) -> Card {
    let id = roster.tournament.id;
    let others = (0..roster.division_count()).filter(|&other| other != division);
    let others = others.map(|other| {
        (plain!(lang, "division", number = other + 1), Control::Standings(id, Some(other)))
    });
    let count = table.running.len();
    self::table(roster, division, table, lang)
        .lines((count > 0).then(|| markdown!(lang, "standings-running", count = count)))
        .lines(table.running.iter().take(HOLD_UPS_SHOWN).map(|game| hold_up(game, lang)))
        .menu(&plain!(lang, "other-divisions"), others)
}

pub fn buttons(id: TournamentId, division: u32, may_withdraw: bool, lang: Language) -> Vec<Button> {
    let share = Button::new(plain!(lang, "button-share"), Control::ShareStandings(id, division));
    let withdraw = Button::new(plain!(lang, "button-withdraw"), Control::Leave(id));
    may_withdraw.then_some(withdraw).into_iter().chain([share]).collect()
}

/// As it stood when it was shared, with the way to how it stands now.
pub fn shared(roster: &Roster, division: u32, table: &Division, lang: Language) -> Card {
    let standings = tournament::view::standings_button(roster.tournament.id, Some(division), lang);
    self::table(roster, division, table, lang).buttons([standings])
}

pub fn table(roster: &Roster, division: u32, table: &Division, lang: Language) -> Card {
    let is_cancelled = roster.tournament.phase == Phase::Cancelled;
    let is_final = table.running.is_empty() && !is_cancelled;
    let lines = table.rows.iter().zip(1_usize..).map(|(row, number)| {
        let line = line(row, (&row.entrant.member).into(), is_final, lang);
        // A shared place doesn't tell which is the player's row of the crosstable.
        match table.rows.iter().filter(|other| other.rank == row.rank).count() {
            1 => line,
            _ => format!("{line} · {}", markdown!(lang, "standings-row-number", number = number)),
        }
    });
    let card = Card::new(tournament::view::title(roster, division, lang))
        .lines(is_final.then(|| markdown!(lang, "standings-final")))
        .lines(is_cancelled.then(|| tournament::view::cancellation(&roster.tournament, lang)))
        .lines(lines)
        .footnote(match roster.tournament.edition {
            Some(_)
                if roster.division_count() > 1
                    || table.rows.iter().any(league::table::goes_down) =>
            {
                format!("{} {}", markdown!(lang, "league-arrows"), markdown!(lang, "league-ties"))
            }
            Some(_) => markdown!(lang, "league-ties"),
            None => markdown!(lang, "standings-footnote"),
        });
    with_crosstable(card, table, lang)
}

pub fn with_crosstable(card: Card, table: &Division, lang: Language) -> Card {
    if table.rows.len() < 2 {
        return card;
    }
    let scores = |games: &Vec<Outcome>| games.iter().map(|&outcome| score(outcome)).collect();
    let rows: Vec<_> = table
        .rows
        .iter()
        .map(|row| CrosstableRow::new(row.against.iter().map(scores).collect(), row.points))
        .collect();
    card.picture("crosstable.png", plain!(lang, "alt-crosstable"), move || {
        attangle_render::crosstable(&rows)
    })
}

pub fn line(row: &Row, name: Arg, is_final: bool, lang: Language) -> String {
    let mut line = markdown!(
        lang,
        "standings-row",
        place = row.rank,
        name = name,
        points = row.points,
        tie_break = row.tie_break
    );
    line.extend(row.medal().filter(|_| is_final).map(|medal| format!(" {}", MEDALS[medal])));
    line.extend(note(row).map(|note| format!(" · *{}*", lang.markdown(note))));
    line.extend(league::table::mark(row, lang).map(|mark| format!(" · {mark}")));
    line
}

pub fn note(row: &Row) -> Option<Phrase> {
    if row.entrant.withdrawn {
        Some(phrase!("standings-withdrawn"))
    } else {
        row.is_no_show.then(|| phrase!("standings-no-show"))
    }
}

/// The medals of the divisions given, with their numbers. Of several, there is room only for gold.
pub fn winners(
    roster: &Roster,
    tables: &[(u32, Division)],
    is_corrected: bool,
    lang: Language,
) -> Card {
    let name = tournament::view::name(&roster.tournament);
    let mut card = Card::new(if is_corrected {
        markdown!(lang, "tournament-winners-corrected", name = name)
    } else {
        markdown!(lang, "tournament-winners", name = name)
    });
    let medals = if tables.len() == 1 { &MEDALS[..] } else { &MEDALS[..1] };
    for (division, table) in tables {
        let holders = |(index, medal)| {
            let rows = table.rows.iter().filter(|row| row.medal() == Some(index));
            let names: Vec<_> = rows.map(|row| lang.markdown(&row.entrant.member)).collect();
            (!names.is_empty()).then(|| format!("{medal} {}", names.join(", ")))
        };
        let mut lines: Vec<_> = medals.iter().enumerate().filter_map(holders).collect();
        if lines.is_empty() {
            lines.push(markdown!(lang, "tournament-no-winner"));
        }
        card = if roster.division_count() == 1 {
            card.lines(lines)
        } else {
            let division = markdown!(lang, "division", number = division + 1);
            card.line(format!("{division}: {}", lines.join(" · ")))
        };
    }
    card
}

fn hold_up(game: &Game, lang: Language) -> String {
    let Some(deadline) = game.deadline() else {
        return markdown!(lang, "standings-not-posted", game = game.number, name = game.to_move());
    };
    markdown!(
        lang,
        "standings-hold-up",
        game = game.number,
        name = game.to_move(),
        moves = game.moves.len(),
        deadline = deadline,
        link = Arg::from(game.place.current)
    )
}

fn score(outcome: Outcome) -> Score {
    match outcome {
        Outcome::Won { walkover: false } => Score::Won,
        Outcome::Won { walkover: true } => Score::WalkoverWon,
        Outcome::Lost { walkover: false } => Score::Lost,
        Outcome::Lost { walkover: true } => Score::WalkoverLost,
        Outcome::Playing => Score::Playing,
        Outcome::Void => Score::Void,
    }
}
