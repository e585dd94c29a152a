//! The daily puzzle, and practice.

pub mod view;

use attangle_rules::Move;

use crate::{
    club::{PuzzleView, Result, Verdict},
    discord::{
        interaction::{Cx, command, option},
        message::Step,
    },
    model::{AttemptId, Progress, Time},
    words::{markdown, phrase},
};

command! {
    Puzzle = "puzzle" {
        answer: Option<String> = option::text("move", 100),
        practice: Option<u8> = option::numbered_choice("practice", 1..=3, |moves| phrase!("puzzle-wins-in", moves = moves)),
    }
}

pub async fn open_or_answer(cx: &Cx<'_>, command: Puzzle) -> Result<()> {
    let Some(text) = command.answer else { return open(cx, command.practice).await };
    let shown = cx.club.last_puzzle(&cx.visit).await?;
    shown.require_open_at(shown.attempt.moves.len())?;
    answer(cx, &shown, shown.position.read_move(&text)?).await
}

pub async fn open(cx: &Cx<'_>, wins_in: Option<u8>) -> Result<()> {
    let shown = cx.club.open_puzzle(&cx.visit, wins_in).await?;
    let note = (shown.attempt.progress != Progress::Open).then(|| {
        markdown!(cx.lang, "puzzle-come-back", at = Time::start_of_day(cx.club.now().day() + 1))
    });
    cx.out.reply_privately(view::board(&shown, note, Step::Start, cx.lang)).await
}

pub async fn pick(cx: &Cx<'_>, id: AttemptId, played: usize, step: Step) -> Result<()> {
    let shown = cx.club.puzzle(&cx.visit, id).await?;
    match step {
        _ if shown.require_open_at(played).is_err() => {
            cx.out.reply_privately(view::board(&shown, None, Step::Start, cx.lang)).await
        }
        Step::Move(mv) => answer(cx, &shown, mv).await,
        _ => cx.out.reply_privately(view::board(&shown, None, step, cx.lang)).await,
    }
}

async fn answer(cx: &Cx<'_>, seen: &PuzzleView, mv: Move) -> Result<()> {
    let (shown, verdict) = cx.club.answer_puzzle(&cx.visit, seen, mv).await?;
    let lang = cx.lang;
    let note = match (verdict, shown.attempt.moves.last()) {
        (Verdict::GoOn, Some(&defence)) => {
            markdown!(lang, "puzzle-go-on", mv = mv, defence = defence, moves = shown.moves_left())
        }
        (Verdict::Solved(Some(streak)), _) => {
            markdown!(lang, "puzzle-solved-daily", streak = streak)
        }
        (Verdict::Solved(None), _) => markdown!(lang, "puzzle-solved"),
        _ => markdown!(lang, "puzzle-wrong", mv = mv),
    };
    cx.out.reply_privately(view::board(&shown, Some(note), Step::Start, lang)).await
}

pub async fn give_up(cx: &Cx<'_>, id: AttemptId, played: usize) -> Result<()> {
    let seen = cx.club.puzzle(&cx.visit, id).await?;
    seen.require_open_at(played)?;
    let (shown, solution) = cx.club.give_up_puzzle(&cx.visit, &seen).await?;
    cx.out.reply_privately(view::solution(&shown, &solution, cx.lang)).await
}

pub async fn solvers(cx: &Cx<'_>) -> Result<()> {
    let solvers = cx.club.browse().await?.solvers(cx.visit.server.id, cx.club.now().day()).await?;
    cx.out.add_private_message(view::solvers(&solvers, cx.visit.me.id, cx.lang)).await
}
