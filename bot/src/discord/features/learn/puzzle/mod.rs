//! The daily puzzle, and practice.

pub mod view;

use attangle_rules::Move;
use jiff::{civil::Date, tz::TimeZone};

use crate::{
    club::{FITTING, PuzzleView, Result, refuse},
    discord::{
        interaction::{Cx, command, option},
        message::Step,
    },
    model::{AttemptId, Progress, Time},
    words::markdown,
};

const SOLVERS_SHOWN: u32 = 10;

command! {
    Puzzle = "puzzle" {
        answer: Option<String> = option::text("move", 100),
        practice: Option<u8> = option::numbered_choice("practice", FITTING..=3, view::difficulty),
    }
}

pub async fn open_or_answer(cx: &Cx<'_>, command: Puzzle) -> Result<()> {
    match command.answer {
        Some(text) => answer_typed(cx, &text).await,
        None => open(cx, command.practice).await,
    }
}

/// Answers the one open puzzle in which the move is legal, or asks which is meant.
pub async fn answer_typed(cx: &Cx<'_>, text: &str) -> Result<()> {
    let open = cx.club.open_puzzles(&cx.visit).await?;
    let Some(last) = open.first() else {
        cx.club.last_puzzle(&cx.visit).await?;
        refuse!("puzzle-is-over");
    };
    let fitting: Vec<_> =
        open.iter().filter_map(|it| Some((it, it.position.read_move(text).ok()?))).collect();
    match fitting[..] {
        // The puzzle shown last says what is wrong with it.
        [] => answer(cx, last, last.position.read_move(text)?).await,
        [(only, mv)] => answer(cx, only, mv).await,
        _ => cx.out.reply_privately(view::which(&fitting, cx.lang)).await,
    }
}

pub async fn open(cx: &Cx<'_>, wins_in: Option<u8>) -> Result<()> {
    match day_of_post(cx).filter(|_| wins_in.is_none()) {
        Some(day) => open_daily(cx, day).await,
        None => show(cx, &cx.club.open_puzzle(&cx.visit, wins_in).await?, Step::Start).await,
    }
}

/// The first release's daily posts have their day in their title, but not in their button.
fn day_of_post(cx: &Cx<'_>) -> Option<i64> {
    let post = cx.out.source().filter(|source| !source.is_private)?;
    let date: Date = post.content.split_whitespace().find_map(|word| word.parse().ok())?;
    Some(Time::from(TimeZone::UTC.to_timestamp(date.at(0, 0, 0, 0)).ok()?).day())
}

pub async fn open_daily(cx: &Cx<'_>, day: i64) -> Result<()> {
    show(cx, &cx.club.open_daily(&cx.visit, day).await?, Step::Start).await
}

async fn show(cx: &Cx<'_>, shown: &PuzzleView, step: Step) -> Result<()> {
    let today = cx.club.now().day();
    let note = (shown.attempt.progress != Progress::Open).then(|| {
        if shown.attempt.day == Some(today) {
            markdown!(cx.lang, "puzzle-come-back", at = Time::start_of_day(today + 1))
        } else {
            markdown!(cx.lang, "puzzle-is-over")
        }
    });
    cx.club.look_at(&cx.visit, None).await;
    cx.out.reply_privately(view::board(shown, note, step, cx.lang)).await
}

pub async fn pick(cx: &Cx<'_>, id: AttemptId, played: usize, step: Step) -> Result<()> {
    let shown = cx.club.look_at_puzzle(&cx.visit, id).await?;
    match (step, shown.attempt.is_open_at(played)) {
        (Step::Move(mv), true) => answer(cx, &shown, mv).await,
        (Step::Move(mv), false) => show_verdict(cx, &shown, played, mv).await,
        (_, true) => show(cx, &shown, step).await,
        (_, false) => show(cx, &shown, Step::Start).await,
    }
}

async fn answer(cx: &Cx<'_>, seen: &PuzzleView, mv: Move) -> Result<()> {
    let shown = cx.club.answer_puzzle(&cx.visit, seen, mv).await?;
    cx.club.look_at(&cx.visit, None).await;
    show_verdict(cx, &shown, seen.attempt.moves.len(), mv).await
}

async fn show_verdict(cx: &Cx<'_>, shown: &PuzzleView, played: usize, mv: Move) -> Result<()> {
    match cx.club.verdict(&cx.visit, shown, played, mv).await? {
        Some(verdict) => cx.out.reply_privately(view::judged(shown, mv, verdict, cx.lang)).await,
        None => show(cx, shown, Step::Start).await,
    }
}

pub async fn hint(cx: &Cx<'_>, id: AttemptId, played: usize) -> Result<()> {
    let shown = cx.club.look_at_puzzle(&cx.visit, id).await?;
    if !shown.attempt.is_open_at(played) {
        return show(cx, &shown, Step::Start).await;
    }
    let point = cx.club.puzzle_hint(&cx.visit, &shown).await?;
    cx.out.reply_privately(view::hint(&shown, point, cx.lang)).await
}

/// A daily puzzle can't be tried again, so that is asked about. Practice is given up at once.
pub async fn ask_to_give_up(cx: &Cx<'_>, id: AttemptId, played: usize) -> Result<()> {
    let shown = cx.club.look_at_puzzle(&cx.visit, id).await?;
    if shown.attempt.day.is_none() || !shown.attempt.is_open_at(played) {
        return give_up(cx, id, played).await;
    }
    let ends_streak = cx.club.counts_for_streak(&shown.attempt);
    cx.out.reply_privately(view::give_up_question(&shown, ends_streak, cx.lang)).await
}

pub async fn give_up(cx: &Cx<'_>, id: AttemptId, played: usize) -> Result<()> {
    let mut shown = cx.club.look_at_puzzle(&cx.visit, id).await?;
    if shown.attempt.is_open_at(played) {
        shown = cx.club.give_up_puzzle(&cx.visit, &shown).await?;
    }
    let card = match shown.attempt.progress {
        Progress::Solved => return show(cx, &shown, Step::Start).await,
        Progress::Open => {
            view::board(&shown, Some(markdown!(cx.lang, "puzzle-moved-on")), Step::Start, cx.lang)
        }
        Progress::GivenUp => {
            view::solution(&shown, &cx.club.solution(&cx.visit, &shown).await?, cx.lang)
        }
    };
    cx.out.reply_privately(card).await
}

pub async fn solvers(cx: &Cx<'_>) -> Result<()> {
    let server = cx.visit.server.id;
    let today = cx.club.now().day();
    let mut db = cx.club.browse().await?;
    let solvers = db.solvers(server, today, SOLVERS_SHOWN, cx.visit.me.id).await?;
    let count = db.solver_count(server, today).await?;
    drop(db);
    cx.out.add_private_message(view::solvers(&solvers, count, cx.lang)).await
}
