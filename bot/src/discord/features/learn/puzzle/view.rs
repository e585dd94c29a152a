//! A puzzle's board, its daily post, and the table of solvers.

use attangle_engine::reasons::Refutation;
use attangle_rules::{Cell, Move, Variant};

use crate::{
    club::learn::{FITTING, PuzzleView, Verdict, daily_puzzle},
    discord::{
        features::learn::reasons,
        message::{Button, Card, Control, Picture, Step, Surface},
    },
    model::{Language, Line, Member, Progress, Solver, Time},
    words::{Arg, Phrase, markdown, phrase, plain},
};

const MOST_OFFERED: usize = 5;

fn kind(day: Option<i64>) -> Phrase {
    match day {
        Some(day) => phrase!("puzzle-daily", date = Arg::ours(Time::start_of_day(day).date())),
        None => phrase!("puzzle-practice"),
    }
}

pub fn difficulty(wins_in: u8) -> Phrase {
    if wins_in == FITTING {
        phrase!("puzzle-fitting")
    } else {
        phrase!("puzzle-wins-in", moves = wins_in)
    }
}

fn title(day: Option<i64>, puzzle: &attangle_engine::Puzzle, lang: Language) -> String {
    let task = phrase!("puzzle-wins-in", moves = puzzle.wins_in);
    markdown!(
        lang,
        "puzzle-title",
        kind = kind(day),
        task = task,
        variant = puzzle.position.variant()
    )
}

pub fn board(view: &PuzzleView, note: Option<String>, step: Step, lang: Language) -> Card {
    let attempt = &view.attempt;
    let card = Card::new(title(attempt.day, view.puzzle, lang)).lines(note);
    let picture = Picture::new(view.position, attempt.moves.last());
    if attempt.progress != Progress::Open {
        let share = (attempt.day.is_some() && attempt.progress == Progress::Solved).then(|| {
            Button::new(plain!(lang, "button-share-result"), Control::SharePuzzle(attempt.id))
        });
        let practice = [1_u8, 2, 3].map(|moves| {
            Button::new(
                plain!(lang, "button-practice", moves = moves),
                Control::Puzzle(Some(moves)),
            )
        });
        return card
            .board(picture, lang)
            .buttons(
                [practise_button(lang).primary(), solvers_button(lang)].into_iter().chain(share),
            )
            .buttons(practice);
    }
    let played = attempt.moves.len();
    let card = if played == 0 && step == Step::Start {
        let is_hard = attempt.day.is_some() && view.puzzle.wins_in > 1;
        card.footnote(markdown!(lang, "puzzle-how"))
            .lines(is_hard.then(|| format!("-# {}", markdown!(lang, "puzzle-too-hard"))))
    } else {
        card
    };
    let give_up = Button::new(plain!(lang, "button-give-up"), Control::GiveUp(attempt.id, played));
    let help = match attempt.day {
        Some(_) => practise_button(lang),
        None => Button::new(plain!(lang, "button-hint"), Control::PuzzleHint(attempt.id, played)),
    };
    card.board_with_moves(picture, Surface::Puzzle(attempt.id, played), step, lang)
        .buttons([help, give_up])
}

pub fn practise_button(lang: Language) -> Button {
    Button::new(plain!(lang, "button-practise"), Control::Puzzle(Some(FITTING)))
}

pub fn hint(view: &PuzzleView, point: Cell, lang: Language) -> Card {
    let picture = Picture {
        marked: [point].into_iter().collect(),
        ..Picture::new(view.position, view.attempt.moves.last())
    };
    board(view, Some(markdown!(lang, "puzzle-hint", point = point)), Step::Start, lang)
        .board(picture, lang)
}

/// The picture is of the wrong move and its answer, and the controls are for another try.
fn refuted(view: &PuzzleView, mv: Move, refutation: Refutation, lang: Language) -> Card {
    let Refutation { reply, merit, slower_win, .. } = refutation;
    let after = view.position.play_unchecked(mv);
    let mut picture = Picture::new(after, Some(&mv)).threatening(after.turn(), [reply]);
    let answer = match merit.and_then(|merit| reasons::merit(merit, after.turn())) {
        Some(merit) => {
            picture = merit.drawn_on(picture);
            phrase!("puzzle-answer-why", reply = reply, reason = merit.words)
        }
        None => phrase!("puzzle-answer", reply = reply),
    };
    let slower = slower_win.map(|moves| markdown!(lang, "puzzle-slower", moves = moves));
    let lines =
        [Some(markdown!(lang, "puzzle-wrong", mv = mv)), Some(lang.markdown(answer)), slower];
    let note = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let again =
        Control::Pick(Surface::Puzzle(view.attempt.id, view.attempt.moves.len()), Step::Start);
    board(view, Some(note), Step::Start, lang).board(picture, lang).buttons([Button::new(
        plain!(lang, "button-try-again"),
        again,
    )
    .primary()])
}

pub fn judged(view: &PuzzleView, mv: Move, verdict: Verdict, lang: Language) -> Card {
    let note = match verdict {
        Verdict::GoOn(defence) => {
            markdown!(lang, "puzzle-go-on", mv = mv, defence = defence, moves = view.moves_left())
        }
        Verdict::Solved(Some(streak)) => markdown!(lang, "puzzle-solved-daily", streak = streak),
        Verdict::Solved(None) => markdown!(lang, "puzzle-solved"),
        Verdict::Practised(rating) => markdown!(lang, "puzzle-practised", rating = rating),
        Verdict::Wrong(Some(refutation)) => return refuted(view, mv, refutation, lang),
        Verdict::Wrong(None) => markdown!(lang, "puzzle-wrong", mv = mv),
    };
    board(view, Some(note), Step::Start, lang)
}

/// Each button plays the move in its puzzle. The first is for the puzzle shown last.
pub fn which(choices: &[(&PuzzleView, Move)], lang: Language) -> Card {
    let button = |(index, &(view, mv))| answer_button(view, mv, lang).primary_if(index == 0);
    Card::default()
        .lines(choices.first().map(|&(_, mv)| markdown!(lang, "puzzle-which", mv = mv)))
        .buttons(choices.iter().take(MOST_OFFERED).enumerate().map(button))
}

fn answer_button(view: &PuzzleView, mv: Move, lang: Language) -> Button {
    let attempt = &view.attempt;
    let label = match attempt.day {
        Some(_) => lang.plain(kind(attempt.day)),
        None => plain!(lang, "button-this-practice", moves = view.puzzle.wins_in),
    };
    let surface = Surface::Puzzle(attempt.id, attempt.moves.len());
    Button::new(label, Control::Pick(surface, Step::Move(mv)))
}

pub fn give_up_question(view: &PuzzleView, ends_streak: bool, lang: Language) -> Card {
    let attempt = &view.attempt;
    let played = attempt.moves.len();
    let question =
        if ends_streak { phrase!("puzzle-give-up-streak") } else { phrase!("puzzle-give-up") };
    let back = Control::Pick(Surface::Puzzle(attempt.id, played), Step::Start);
    Card::new(title(attempt.day, view.puzzle, lang)).line(lang.markdown(question)).buttons([
        Button::new(plain!(lang, "button-keep-trying"), back).primary(),
        Button::new(plain!(lang, "button-give-up"), Control::ConfirmGiveUp(attempt.id, played))
            .danger(),
    ])
}

fn solvers_button(lang: Language) -> Button {
    Button::new(plain!(lang, "button-solvers"), Control::Solvers)
}

/// Its button opens a private board, so that no solver spoils it for another.
pub fn daily_post(day: i64, variant: Variant, solvers: u32, lang: Language) -> Card {
    let puzzle = daily_puzzle(day, variant);
    let learn = Button::new(plain!(lang, "button-learn"), Control::Lesson(None));
    Card::new(title(Some(day), puzzle, lang))
        .lines((solvers > 0).then(|| markdown!(lang, "puzzle-solved-by", count = solvers)))
        .board(Picture::new(puzzle.position, None), lang)
        .buttons([solve_button(day, variant, lang), learn, solvers_button(lang)])
}

fn solve_button(day: i64, variant: Variant, lang: Language) -> Button {
    Button::new(plain!(lang, "button-solve"), Control::Solve(day, variant)).primary()
}

/// A red square for each wrong move and a green one for each of the win's, and nothing of the moves.
pub fn shared(
    PuzzleView { attempt, puzzle, .. }: &PuzzleView,
    solver: &Member,
    streak: u32,
    lang: Language,
) -> Card {
    const MOST_MISTAKES: u32 = 10;
    let squares = "🟥".repeat(attempt.mistakes.min(MOST_MISTAKES) as usize)
        + &"🟩".repeat(puzzle.wins_in.into());
    let fire = if streak > 1 { format!(" · 🔥 {streak}") } else { String::new() };
    Card::new(title(attempt.day, puzzle, lang))
        .line(markdown!(lang, "puzzle-shared", name = solver, result = Arg::ours(squares + &fire)))
        .buttons(attempt.day.map(|day| solve_button(day, puzzle.position.variant(), lang)))
}

pub fn solvers(solvers: &[Solver], solved_today: u32, lang: Language) -> Card {
    let line = |solver: &Solver| {
        let line = markdown!(
            lang,
            "solvers-row",
            rank = solver.rank,
            name = &solver.member,
            streak = solver.streak,
            solved = solver.solved
        );
        if solver.solved_today { format!("{line} ✅") } else { line }
    };
    Card::new(markdown!(lang, "solvers-heading", count = solved_today))
        .lines(solvers.iter().map(line))
}

pub fn solution(view: &PuzzleView, solution: &Line, lang: Language) -> Card {
    let picture = Picture {
        suggestion: solution.first().copied(),
        ..Picture::new(view.position, view.attempt.moves.last())
    };
    let note = markdown!(lang, "puzzle-solution", moves = solution);
    board(view, Some(note), Step::Start, lang).board(picture, lang)
}
