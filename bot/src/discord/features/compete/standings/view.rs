//! A division's table and crosstable.

use attangle_render::{CrosstableRow, Score};

use crate::{
    club::{Division, Outcome, Roster, Row},
    discord::{
        features::compete::tournament,
        message::{Button, Card, Control, MEDALS},
    },
    model::{Entrant, Game, Language, Phase},
    words::{Arg, markdown, plain},
};

const HOLD_UPS_SHOWN: usize = 4;

pub fn private(
    roster: &Roster,
    division: u32,
    rows: &Division,
    reader: Option<&Entrant>,
    lang: Language,
) -> Card {
    let id = roster.tournament.id;
    let others = (0..roster.division_count()).filter(|&other| other != division);
    let others = others.map(|other| {
        (plain!(lang, "division", number = other + 1), Control::Standings(id, Some(other)))
    });
    let may_withdraw = !roster.tournament.is_over() && reader.is_some_and(|me| !me.withdrawn);
    let withdraw =
        may_withdraw.then(|| Button::new(plain!(lang, "button-withdraw"), Control::Leave(id)));
    table(roster, division, rows, lang)
        .menu(&plain!(lang, "other-divisions"), others)
        .buttons(withdraw)
}

pub fn table(roster: &Roster, division: u32, table: &Division, lang: Language) -> Card {
    let is_final = table.running.is_empty() && roster.tournament.phase != Phase::Cancelled;
    let mut card = Card::new(tournament::view::title(roster, division, lang))
        .lines(is_final.then(|| markdown!(lang, "standings-final")))
        .lines(table.rows.iter().zip(1..).map(|(row, number)| line(row, number, is_final, lang)))
        .footnote(markdown!(lang, "standings-footnote"));
    if !table.running.is_empty() {
        card = card.line(markdown!(lang, "standings-running", count = table.running.len()));
        card =
            card.lines(table.running.iter().take(HOLD_UPS_SHOWN).map(|game| hold_up(game, lang)));
    }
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

fn line(row: &Row, number: usize, is_final: bool, lang: Language) -> String {
    let line = markdown!(
        lang,
        "standings-row",
        number = number,
        name = &row.entrant.member,
        points = row.points,
        tie_break = row.tie_break
    );
    let medal = MEDALS
        .get(row.rank - 1)
        .filter(|_| is_final && row.points > 0)
        .map(|medal| format!(" {medal}"));
    let withdrawn =
        row.entrant.withdrawn.then(|| format!(" · *{}*", markdown!(lang, "standings-withdrawn")));
    format!("{line}{}{}", medal.unwrap_or_default(), withdrawn.unwrap_or_default())
}

fn hold_up(game: &Game, lang: Language) -> String {
    let link = Arg::from(game.place.current);
    markdown!(
        lang,
        "standings-hold-up",
        game = game.number,
        name = game.to_move(),
        moves = game.moves.len(),
        deadline = game.runs_out(),
        link = link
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
