//! Trying moves on a private board, and what can be done with the lines tried.

pub mod view;

use attangle_rules::Position;

use crate::{
    club::{Result, learn, learn::StudyBoard},
    discord::{
        api::Form,
        features::play::plans,
        interaction::Cx,
        message::{Control, Step, fingerprint},
    },
    model::{GameNumber, Notebook, StudyId},
    words::plain,
};

async fn show(cx: &Cx<'_>, study_board: &StudyBoard, step: Step) -> Result<()> {
    cx.out.reply_privately(view::board(study_board, cx.caller.me.id, step, cx.lang)).await
}

pub async fn begin(cx: &Cx<'_>, number: GameNumber, ply: usize) -> Result<()> {
    let study_board = learn::begin_study(cx.app, &cx.caller, number, ply).await?;
    show(cx, &study_board, Step::Start).await
}

pub async fn begin_free(cx: &Cx<'_>, start: Position) -> Result<()> {
    let study_board = learn::begin_free_study(cx.app, &cx.caller, start).await?;
    show(cx, &study_board, Step::Start).await
}

pub async fn pick(cx: &Cx<'_>, id: StudyId, step: Step) -> Result<()> {
    let study_board = match step {
        Step::Move(mv) => learn::try_move(cx.app, &cx.caller, id, mv).await?,
        _ => learn::study_board(cx.app, &cx.caller, id).await?,
    };
    show(cx, &study_board, step).await
}

pub async fn open_line(cx: &Cx<'_>, number: GameNumber, wanted: u32) -> Result<()> {
    show(
        cx,
        &learn::open_line(cx.app, &cx.caller, number, |line| fingerprint(line) == wanted).await?,
        Step::Start,
    )
    .await
}

pub async fn undo(cx: &Cx<'_>, id: StudyId, forget: bool) -> Result<()> {
    show(cx, &learn::undo_tried(cx.app, &cx.caller, id, forget).await?, Step::Start).await
}

pub async fn plan(cx: &Cx<'_>, id: StudyId, after_any: bool) -> Result<()> {
    let game = learn::plan_tried(cx.app, &cx.caller, id, after_any).await?;
    cx.out.reply_privately(plans::view::list(&game, cx.caller.seat_in(&game)?, cx.lang)).await
}

pub async fn ask_for_note(cx: &Cx<'_>, id: StudyId) -> Result<()> {
    let study_board = learn::study_board(cx.app, &cx.caller, id).await?;
    let form = Form {
        title: match study_board.study.number {
            number if number.is_free_board() => plain!(cx.lang, "button-note"),
            number => plain!(cx.lang, "note-title", game = number),
        },
        label: plain!(cx.lang, "note-label"),
        text: study_board.notebook.note,
        longest: Notebook::LONGEST_NOTE,
        ..Form::default()
    };
    cx.out.ask_for_text(Control::Note(id), form).await
}

pub async fn save_note(cx: &Cx<'_>, id: StudyId, note: &str) -> Result<()> {
    show(cx, &learn::save_note(cx.app, &cx.caller, id, note).await?, Step::Start).await
}

/// A move on a replay's board is a move tried there.
pub async fn branch_off(cx: &Cx<'_>, number: GameNumber, ply: usize, step: Step) -> Result<()> {
    let Step::Move(mv) = step else { return begin(cx, number, ply).await };
    show(cx, &learn::try_from(cx.app, &cx.caller, number, ply, mv).await?, step).await
}
