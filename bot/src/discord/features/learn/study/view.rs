//! A private board, with the member's lines and note.

use crate::{
    discord::{
        features::learn::study::{learn::StudyBoard, play::Seen},
        message::{
            Button, Card, Control, Picture, Step, Surface, fingerprint, move_number, picker,
        },
    },
    model::{Language, Line, MemberId, Notebook},
    words::{Arg, markdown, plain},
};

const TRIED_SHOWN: usize = 12;
/// With Grand's picker and the two buttons beside it, they fill three rows.
const BRANCHES_SHOWN: usize = 3;

pub fn board(study_board: &StudyBoard, reader: MemberId, step: Step, lang: Language) -> Card {
    let StudyBoard { study, notebook, .. } = study_board;
    let tried = &study.tried;
    let latest = Line(tried[tried.len().saturating_sub(TRIED_SHOWN)..].to_vec());
    let ellipsis = if latest.len() < tried.len() { "… " } else { "" };
    let note = notebook.note.lines().map(|line| format!("> {}", lang.markdown(Arg::theirs(line))));
    let is_choosing = !matches!(step, Step::Start | Step::Move(_));
    let card = Card::new(markdown!(lang, "study-heading", game = study.number))
        .lines((!tried.is_empty()).then(|| format!("`{ellipsis}{latest}`")))
        .lines(note.filter(|_| !is_choosing));
    let surface = Surface::Study(study.id);
    let path = study_board.path().unwrap_or_default();
    let branch = |mv| Button::new(format!("↪ {mv}"), Control::Pick(surface, Step::Move(mv)));
    let mut extras = vec![
        Button::new(plain!(lang, "button-undo"), Control::UndoTried(study.id))
            .enabled_if(!tried.is_empty()),
    ];
    extras.extend(
        (!tried.is_empty())
            .then(|| Button::new(plain!(lang, "button-forget"), Control::ForgetTried(study.id))),
    );
    extras.extend(notebook.branches(&path).into_iter().take(BRANCHES_SHOWN).map(branch));
    let card =
        picker::card(card, Picture::new(study.position, path.last()), surface, step, extras, lang);
    if is_choosing {
        return card;
    }
    let leaving = [
        Button::new(plain!(lang, "button-note"), Control::Note(study.id)),
        Button::new(plain!(lang, "button-back-to-game"), way_back(study_board)),
    ];
    let lines = notebook.lines().rev().map(|line| {
        (line_label(study_board, line, lang), Control::OpenLine(study.number, fingerprint(line)))
    });
    let count = notebook.lines().count();
    let card = card
        .buttons(uses(study_board, reader, lang).into_iter().chain(leaving))
        .menu(&plain!(lang, "study-lines", count = count), lines);
    if count == Notebook::MOST_LINES {
        card.footnote(markdown!(lang, "study-full", count = count))
    } else {
        card
    }
}

fn way_back(StudyBoard { study, replay, .. }: &StudyBoard) -> Control {
    match &replay.game {
        Some(game) if game.is_running() && study.ply >= game.moves.len() => {
            Control::Board(game.number)
        }
        _ => Control::Replay(study.number, study.ply),
    }
}

/// From where the line leaves the game.
fn line_label(study_board: &StudyBoard, line: &Line, lang: Language) -> String {
    let record = &study_board.replay.record;
    let fork = line.shared_with(record.moves());
    format!("{} {}", lang.plain(move_number(&record.start(), fork)), Line(line[fork..].to_vec()))
}

/// What the line on the board can become in the reader's own game.
fn uses(study_board: &StudyBoard, reader: MemberId, lang: Language) -> Vec<Button> {
    let id = study_board.study.id;
    match study_board.ahead(reader).as_ref().map(|(game, ahead)| (game, &ahead[..])) {
        Some((game, &[first, ..])) if game.awaits(reader) => {
            let preview = Control::Pick(Surface::Game(Seen::of(game)), Step::Move(first));
            vec![Button::new(plain!(lang, "button-play-for-real", mv = first), preview).success()]
        }
        Some((game, &[_, answer, ..])) if game.terms.level.is_none() => vec![
            Button::new(plain!(lang, "button-save-plan"), Control::PlanTried(id, false)).success(),
            Button::new(
                plain!(lang, "button-save-plan-any", mv = answer),
                Control::PlanTried(id, true),
            ),
        ],
        _ => Vec::new(),
    }
}
