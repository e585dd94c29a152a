//! A private board, with the member's lines and note.

use crate::{
    club::{learn::StudyBoard, play::Seen},
    discord::message::{Button, Card, Control, Picture, Step, Surface, fingerprint, move_number},
    model::{Language, Line, MemberId, Notebook},
    words::{Arg, markdown, plain},
};

const TRIED_SHOWN: usize = 12;
/// With what the line can become, they fill a row.
const BRANCHES_SHOWN: usize = 3;

pub fn board(board: &StudyBoard, reader: MemberId, step: Step, lang: Language) -> Card {
    let StudyBoard { study, notebook, .. } = board;
    let tried = &study.tried;
    let latest = Line(tried[tried.len().saturating_sub(TRIED_SHOWN)..].to_vec());
    let ellipsis = if latest.len() < tried.len() { "… " } else { "" };
    let note = notebook.note.lines().map(|line| format!("> {}", lang.markdown(Arg::theirs(line))));
    let (heading, back) = if study.number.is_free_board() {
        let heading = markdown!(
            lang,
            "study-free-heading",
            variant = study.position.variant(),
            position = Arg::ours(study.position)
        );
        (heading, Button::new(plain!(lang, "button-start-again"), Control::Study(study.number, 0)))
    } else {
        (
            markdown!(lang, "study-heading", game = study.number),
            Button::new(plain!(lang, "button-back-to-game"), way_back(board)),
        )
    };
    let card = Card::new(heading)
        .lines((!tried.is_empty()).then(|| format!("`{ellipsis}{latest}`")))
        .lines(note);
    let surface = Surface::Study(study.id);
    let path = board.path().unwrap_or_default();
    let branch = |mv| Button::new(format!("↪ {mv}"), Control::Pick(surface, Step::Move(mv)));
    let mut extras = vec![
        Button::new(plain!(lang, "button-undo"), Control::UndoTried(study.id))
            .enabled_if(!tried.is_empty()),
    ];
    extras.extend(
        (!tried.is_empty())
            .then(|| Button::new(plain!(lang, "button-forget"), Control::ForgetTried(study.id))),
    );
    extras.extend([Button::new(plain!(lang, "button-note"), Control::Note(study.id)), back]);
    let branches = notebook.branches(&path).into_iter().take(BRANCHES_SHOWN).map(branch);
    let card = card
        .board_with_moves(Picture::new(study.position, path.last()), surface, step, lang)
        .buttons(uses(board, reader, lang).into_iter().chain(branches))
        .buttons(extras);
    let lines = notebook.lines().rev().map(|line| {
        (line_label(board, line, lang), Control::OpenLine(study.number, fingerprint(line)))
    });
    let count = notebook.lines().count();
    let card = card.menu(&plain!(lang, "study-lines", count = count), lines);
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
fn line_label(board: &StudyBoard, line: &Line, lang: Language) -> String {
    let record = &board.replay.record;
    let fork = line.shared_with(record.moves());
    format!("{} {}", lang.plain(move_number(&record.start(), fork)), Line(line[fork..].to_vec()))
}

/// What the line on the board can become in the reader's own game.
fn uses(board: &StudyBoard, reader: MemberId, lang: Language) -> Vec<Button> {
    let id = board.study.id;
    match board.ahead(reader).as_ref().map(|(game, ahead)| (game, &ahead[..])) {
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
