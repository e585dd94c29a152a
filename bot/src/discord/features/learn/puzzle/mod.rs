//! The daily puzzle, and practice.

pub mod view;

use attangle_rules::{Move, Variant};

use crate::{
    club::{
        Result, learn,
        learn::{FITTING, PuzzleView},
        refuse,
    },
    discord::{
        delivery::{Delivered, Delivery},
        interaction::{Cx, command, option},
        message::{Card, Step},
    },
    model::{AttemptId, Place, Progress, Subject, Thread, Time},
    words::{markdown, read_move},
};

const SOLVERS_SHOWN: u32 = 10;

command! {
    Puzzle = "puzzle" => open_or_answer {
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
    let open = learn::open_puzzles(cx.app, &cx.caller).await?;
    let Some(last) = open.first() else {
        learn::last_puzzle(cx.app, &cx.caller).await?;
        refuse!("puzzle-is-over");
    };
    let typed = read_move(text, cx.lang)?;
    let fitting: Vec<_> =
        open.iter().filter_map(|it| Some((it, typed.resolve(&it.position).ok()?))).collect();
    match fitting[..] {
        // The puzzle shown last says what is wrong with it.
        [] => answer(cx, last, typed.resolve(&last.position)?).await,
        [(only, mv)] => answer(cx, only, mv).await,
        _ => cx.out.reply_privately(view::which(&fitting, cx.lang)).await,
    }
}

pub async fn open(cx: &Cx<'_>, wins_in: Option<u8>) -> Result<()> {
    show(cx, &learn::open_puzzle(cx.app, &cx.caller, wins_in).await?, Step::Start).await
}

pub async fn open_daily(cx: &Cx<'_>, day: i64, variant: Option<Variant>) -> Result<()> {
    show(cx, &learn::open_daily(cx.app, &cx.caller, day, variant).await?, Step::Start).await
}

async fn show(cx: &Cx<'_>, shown: &PuzzleView, step: Step) -> Result<()> {
    let today = cx.app.now().day();
    let note = (shown.attempt.progress != Progress::Open).then(|| {
        if shown.attempt.day == Some(today) {
            markdown!(cx.lang, "puzzle-come-back", at = Time::start_of_day(today + 1))
        } else {
            markdown!(cx.lang, "puzzle-is-over")
        }
    });
    cx.out.reply_privately(view::board(shown, note, step, cx.lang)).await
}

pub async fn pick(cx: &Cx<'_>, id: AttemptId, played: usize, step: Step) -> Result<()> {
    let shown = learn::look_at_puzzle(cx.app, &cx.caller, id).await?;
    match (step, shown.attempt.is_open_at(played)) {
        (Step::Move(mv), true) => answer(cx, &shown, mv).await,
        (Step::Move(mv), false) => show_verdict(cx, &shown, played, mv).await,
        (_, true) => show(cx, &shown, step).await,
        (_, false) => show(cx, &shown, Step::Start).await,
    }
}

async fn answer(cx: &Cx<'_>, seen: &PuzzleView, mv: Move) -> Result<()> {
    let shown = learn::answer_puzzle(cx.app, &cx.caller, seen, mv).await?;
    show_verdict(cx, &shown, seen.attempt.moves.len(), mv).await
}

async fn show_verdict(cx: &Cx<'_>, shown: &PuzzleView, played: usize, mv: Move) -> Result<()> {
    match learn::verdict(cx.app, &cx.caller, shown, played, mv).await? {
        Some(verdict) => cx.out.reply_privately(view::judged(shown, mv, verdict, cx.lang)).await,
        None => show(cx, shown, Step::Start).await,
    }
}

pub async fn hint(cx: &Cx<'_>, id: AttemptId, played: usize) -> Result<()> {
    let shown = learn::look_at_puzzle(cx.app, &cx.caller, id).await?;
    if !shown.attempt.is_open_at(played) {
        return show(cx, &shown, Step::Start).await;
    }
    let point = learn::puzzle_hint(cx.app, &cx.caller, &shown).await?;
    cx.out.reply_privately(view::hint(&shown, point, cx.lang)).await
}

/// A daily puzzle can't be tried again, so that is asked about. Practice is given up at once.
pub async fn ask_to_give_up(cx: &Cx<'_>, id: AttemptId, played: usize) -> Result<()> {
    let shown = learn::look_at_puzzle(cx.app, &cx.caller, id).await?;
    if shown.attempt.day.is_none() || !shown.attempt.is_open_at(played) {
        return give_up(cx, id, played).await;
    }
    let ends_streak = learn::counts_for_streak(cx.app, &shown.attempt);
    cx.out.reply_privately(view::give_up_question(&shown, ends_streak, cx.lang)).await
}

pub async fn give_up(cx: &Cx<'_>, id: AttemptId, played: usize) -> Result<()> {
    let mut shown = learn::look_at_puzzle(cx.app, &cx.caller, id).await?;
    if shown.attempt.is_open_at(played) {
        shown = learn::give_up_puzzle(cx.app, &cx.caller, &shown).await?;
    }
    let card = match shown.attempt.progress {
        Progress::Solved => return show(cx, &shown, Step::Start).await,
        Progress::Open => {
            view::board(&shown, Some(markdown!(cx.lang, "puzzle-moved-on")), Step::Start, cx.lang)
        }
        Progress::GivenUp => {
            view::solution(&shown, &learn::solution(cx.app, &cx.caller, &shown).await?, cx.lang)
        }
    };
    cx.out.reply_privately(card).await
}

pub async fn solvers(cx: &Cx<'_>) -> Result<()> {
    let (solvers, count) = learn::solvers(cx.app, &cx.caller, SOLVERS_SHOWN).await?;
    cx.out.add_private_message(view::solvers(&solvers, count, cx.lang)).await
}

pub async fn share(cx: &Cx<'_>, id: AttemptId) -> Result<()> {
    let (solved, streak) = learn::solved_puzzle(cx.app, &cx.caller, id).await?;
    if !cx.claim_share().await? {
        refuse!("puzzle-shared-already");
    }
    let card = view::shared(&solved, &cx.caller.me, streak, cx.public_lang());
    cx.out.post_publicly(card, Card::new(markdown!(cx.lang, "puzzle-sharing"))).await
}

pub async fn post_daily(delivery: &Delivery<'_>, day: i64) -> Delivered {
    let Delivery { app, club, .. } = delivery;
    let Some(channel) = club.settings.puzzle_channel else { return Ok(Vec::new()) };
    let variant = club.settings.variant;
    let (count, _) = learn::solver_count(app, club.id, day).await?;
    let card = view::daily_post(day, variant, count, club.language());
    delivery
        .post_live(Subject::Puzzle(club.id, day, variant), Place::new(channel, Thread::None), card)
        .await
}
