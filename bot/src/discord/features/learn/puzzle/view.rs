//! A puzzle's board, its daily post, and the table of solvers.

use crate::{
    club::{PuzzleView, daily_puzzle},
    discord::message::{Button, Card, Control, Picture, Step, Surface, picker},
    model::{Language, Line, MemberId, Progress, Solver, Time},
    words::{Arg, markdown, phrase, plain},
};

const SOLVERS_SHOWN: usize = 10;

fn title(day: Option<i64>, puzzle: &attangle_engine::Puzzle, lang: Language) -> String {
    let kind = match day {
        Some(day) => phrase!("puzzle-daily", date = Arg::ours(Time::start_of_day(day).date())),
        None => phrase!("puzzle-practice"),
    };
    let task = phrase!("puzzle-wins-in", moves = puzzle.wins_in);
    markdown!(lang, "puzzle-title", kind = kind, task = task, variant = puzzle.position.variant())
}

pub fn board(view: &PuzzleView, note: Option<String>, step: Step, lang: Language) -> Card {
    let attempt = &view.attempt;
    let card = Card::new(title(attempt.day, view.puzzle, lang)).lines(note);
    let picture = Picture::new(view.position, attempt.moves.last());
    if attempt.progress != Progress::Open {
        let practice = [1_u8, 2, 3].map(|moves| {
            Button::new(
                plain!(lang, "button-practice", moves = moves),
                Control::Puzzle(Some(moves)),
            )
        });
        return card
            .board(picture, lang)
            .buttons(practice.into_iter().chain([solvers_button(lang)]));
    }
    let played = attempt.moves.len();
    let card = if played == 0 && step == Step::Start {
        card.footnote(markdown!(lang, "puzzle-how"))
    } else {
        card
    };
    let give_up = Button::new(plain!(lang, "button-give-up"), Control::GiveUp(attempt.id, played));
    picker::card(card, picture, Surface::Puzzle(attempt.id, played), step, vec![give_up], lang)
}

fn solvers_button(lang: Language) -> Button {
    Button::new(plain!(lang, "button-solvers"), Control::Solvers)
}

/// Its button opens a private board, so that no solver spoils it for another.
pub fn daily_post(day: i64, lang: Language) -> Card {
    let puzzle = daily_puzzle(day);
    let solve = Button::new(plain!(lang, "button-solve"), Control::Puzzle(None)).primary();
    Card::new(title(Some(day), puzzle, lang))
        .board(Picture::new(puzzle.position, None), lang)
        .buttons([solve, solvers_button(lang)])
}

pub fn solvers(solvers: &[Solver], reader: MemberId, lang: Language) -> Card {
    let line = |(solver, rank): (&Solver, usize)| {
        let line = markdown!(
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
        .filter(|&(solver, rank)| rank <= SOLVERS_SHOWN || solver.member.id == reader);
    let today = solvers.iter().filter(|solver| solver.solved_today).count();
    Card::new(markdown!(lang, "solvers-heading", count = today)).lines(shown.map(line))
}

pub fn solution(view: &PuzzleView, solution: &Line, lang: Language) -> Card {
    let picture = Picture {
        suggestion: solution.first().copied(),
        ..Picture::new(view.position, view.attempt.moves.last())
    };
    let note = markdown!(lang, "puzzle-solution", moves = solution);
    board(view, Some(note), Step::Start, lang).board(picture, lang)
}
