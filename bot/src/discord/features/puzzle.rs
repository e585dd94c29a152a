use attangle_rules::Move;

use super::{Cx, picker, picture::Picture};
use crate::{
    club::{PuzzleView, Result, Verdict, daily_puzzle},
    discord::{
        card::{Button, Card},
        control::{Control, Step, Surface},
        options::Options,
    },
    model::{AttemptId, Language, Progress, Solver, Time},
    words::{Arg, label, phrase, t},
};

const SOLVERS_SHOWN: usize = 10;

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let Some(text) = options.text("move") else {
        return open(cx, options.number("practice")).await;
    };
    let view = cx.club.last_puzzle(&cx.visit).await?;
    view.require_open_at(view.attempt.moves.len())?;
    answer(cx, &view, view.position.read_move(text)?).await
}

pub async fn open(cx: &Cx<'_>, wins_in: Option<u8>) -> Result<()> {
    let view = cx.club.open_puzzle(&cx.visit, wins_in).await?;
    let note = (view.attempt.progress != Progress::Open)
        .then(|| t!(cx.lang, "puzzle-come-back", at = Time::start_of_day(cx.club.now().day() + 1)));
    cx.out.reply(card(&view, note, Step::Start, cx.lang)).await
}

pub async fn pick(cx: &Cx<'_>, id: AttemptId, played: usize, step: Step) -> Result<()> {
    let view = cx.club.puzzle(&cx.visit, id).await?;
    match step {
        _ if view.require_open_at(played).is_err() => {
            cx.out.reply(card(&view, None, Step::Start, cx.lang)).await
        }
        Step::Move(mv) => answer(cx, &view, mv).await,
        _ => cx.out.reply(card(&view, None, step, cx.lang)).await,
    }
}

async fn answer(cx: &Cx<'_>, seen: &PuzzleView, mv: Move) -> Result<()> {
    let ((view, verdict), lang) = (cx.club.answer_puzzle(&cx.visit, seen, mv).await?, cx.lang);
    let note = match (verdict, view.attempt.moves.last()) {
        (Verdict::GoOn, Some(&defence)) => {
            t!(lang, "puzzle-go-on", mv = mv, defence = defence, moves = view.moves_left())
        }
        (Verdict::Solved(Some(streak)), _) => t!(lang, "puzzle-solved-daily", streak = streak),
        (Verdict::Solved(None), _) => t!(lang, "puzzle-solved"),
        _ => t!(lang, "puzzle-wrong", mv = mv),
    };
    cx.out.reply(card(&view, Some(note), Step::Start, lang)).await
}

pub async fn give_up(cx: &Cx<'_>, id: AttemptId, played: usize) -> Result<()> {
    let seen = cx.club.puzzle(&cx.visit, id).await?;
    seen.require_open_at(played)?;
    let (view, solution) = cx.club.give_up_puzzle(&cx.visit, &seen).await?;
    let picture = Picture {
        suggestion: solution.first().copied(),
        ..Picture::new(view.position, view.attempt.moves.last())
    };
    let note = t!(cx.lang, "puzzle-solution", moves = &solution);
    cx.out.reply(card(&view, Some(note), Step::Start, cx.lang).board(picture, cx.lang)).await
}

fn title(day: Option<i64>, puzzle: &attangle_engine::Puzzle, lang: Language) -> String {
    let kind = match day {
        Some(day) => phrase!("puzzle-daily", date = Arg::ours(Time::start_of_day(day).date())),
        None => phrase!("puzzle-practice"),
    };
    let task = phrase!("puzzle-wins-in", moves = puzzle.wins_in);
    t!(lang, "puzzle-title", kind = kind, task = task, variant = puzzle.position.variant())
}

fn card(view: &PuzzleView, note: Option<String>, step: Step, lang: Language) -> Card {
    let attempt = &view.attempt;
    let card = Card::new(title(attempt.day, view.puzzle, lang)).lines(note);
    let picture = Picture::new(view.position, attempt.moves.last());
    if attempt.progress != Progress::Open {
        let practice = [1_u8, 2, 3].map(|moves| {
            Button::new(
                label!(lang, "button-practice", moves = moves),
                Control::Puzzle(Some(moves)),
            )
        });
        return card
            .board(picture, lang)
            .buttons(practice.into_iter().chain([solvers_button(lang)]));
    }
    let played = attempt.moves.len();
    let card = if played == 0 && step == Step::Start {
        card.footnote(t!(lang, "puzzle-how"))
    } else {
        card
    };
    let give_up = Button::new(label!(lang, "button-give-up"), Control::GiveUp(attempt.id, played));
    picker::card(card, picture, Surface::Puzzle(attempt.id, played), step, vec![give_up], lang)
}

fn solvers_button(lang: Language) -> Button {
    Button::new(label!(lang, "button-solvers"), Control::Solvers)
}

/// Its button opens a private board, so that no solver spoils it for another.
pub fn daily_post(day: i64, lang: Language) -> Card {
    let puzzle = daily_puzzle(day);
    let solve = Button::new(label!(lang, "button-solve"), Control::Puzzle(None)).primary();
    Card::new(title(Some(day), puzzle, lang))
        .board(Picture::new(puzzle.position, None), lang)
        .buttons([solve, solvers_button(lang)])
}

pub async fn solvers(cx: &Cx<'_>) -> Result<()> {
    let (solvers, lang) =
        (cx.club.read().await?.solvers(cx.visit.server.id, cx.club.now().day()).await?, cx.lang);
    let line = |(solver, rank): (&Solver, usize)| {
        let line = t!(
            lang,
            "solvers-row",
            rank = rank,
            name = &solver.member,
            streak = solver.streak,
            solved = solver.solved
        );
        if solver.solved_today { format!("{line} ✅") } else { line }
    };
    let shown = solvers
        .iter()
        .zip(1..)
        .filter(|&(solver, rank)| rank <= SOLVERS_SHOWN || solver.member.id == cx.visit.me.id);
    let today = solvers.iter().filter(|solver| solver.solved_today).count();
    cx.out.aside(Card::new(t!(lang, "solvers-heading", count = today)).lines(shown.map(line))).await
}
