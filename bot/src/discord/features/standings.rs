//! A tournament division's table and crosstable.

use attangle_render::{CrosstableRow, Score};

use super::{Cx, ladder::MEDALS, tournament};
use crate::{
    club::{Club, Event, Outcome, Result, Row},
    discord::{
        card::{Button, Card},
        control::Control,
    },
    model::{Game, Language, Phase, TournamentId},
    words::{Arg, label, t},
};

const HOLD_UPS_SHOWN: usize = 4;

pub fn button(id: TournamentId, division: Option<u32>, lang: Language) -> Button {
    Button::new(label!(lang, "button-standings"), Control::Standings(id, division))
}

/// With no division named, the member's own.
pub async fn show(cx: &Cx<'_>, id: TournamentId, division: Option<u32>) -> Result<()> {
    let (event, lang) = (cx.club.event(&cx.visit, id).await?, cx.lang);
    if event.tournament.phase == Phase::SignUp {
        return cx.out.reply(tournament::poster(&event, lang)).await;
    }
    let (me, count) = (event.entrant(&cx.visit.me), event.division_count());
    let division = division.or(me.map(|me| me.division)).unwrap_or(0).min(count - 1);
    let others = (0..count).filter(|&other| other != division);
    let others = others.map(|other| {
        (label!(lang, "division", number = other + 1), Control::Standings(id, Some(other)))
    });
    let may_withdraw = !event.tournament.is_over() && me.is_some_and(|me| !me.withdrawn);
    let withdraw =
        may_withdraw.then(|| Button::new(label!(lang, "button-withdraw"), Control::Leave(id)));
    let card = card(cx.club, &event, division, lang).await?;
    cx.out.reply(card.menu(&label!(lang, "other-divisions"), others).buttons(withdraw)).await
}

pub fn title(event: &Event, division: u32, lang: Language) -> String {
    let name = lang.show(tournament::name(&event.tournament));
    match event.division_count() {
        1 => format!("### 🏆 {name}"),
        _ => format!("### 🏆 {name} · {}", t!(lang, "division", number = division + 1)),
    }
}

pub async fn card(club: &Club, event: &Event, division: u32, lang: Language) -> Result<Card> {
    let table = club.division(event, division).await?;
    let is_final = table.running.is_empty() && event.tournament.phase != Phase::Cancelled;
    let mut card = Card::new(title(event, division, lang))
        .lines(is_final.then(|| t!(lang, "standings-final")))
        .lines(table.rows.iter().zip(1..).map(|(row, number)| line(row, number, is_final, lang)))
        .footnote(t!(lang, "standings-footnote"));
    if !table.running.is_empty() {
        card = card.line(t!(lang, "standings-running", count = table.running.len()));
        card =
            card.lines(table.running.iter().take(HOLD_UPS_SHOWN).map(|game| hold_up(game, lang)));
    }
    if table.rows.len() < 2 {
        return Ok(card);
    }
    let scores = |games: &Vec<Outcome>| games.iter().map(|&outcome| score(outcome)).collect();
    let rows: Vec<_> = table
        .rows
        .iter()
        .map(|row| CrosstableRow::new(row.against.iter().map(scores).collect(), row.points))
        .collect();
    Ok(card.picture("crosstable.png", label!(lang, "alt-crosstable"), move || {
        attangle_render::crosstable(&rows)
    }))
}

fn line(row: &Row, number: usize, is_final: bool, lang: Language) -> String {
    let line = t!(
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
        row.entrant.withdrawn.then(|| format!(" · *{}*", t!(lang, "standings-withdrawn")));
    format!("{line}{}{}", medal.unwrap_or_default(), withdrawn.unwrap_or_default())
}

fn hold_up(game: &Game, lang: Language) -> String {
    let link = Arg::from(game.place.current);
    t!(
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
