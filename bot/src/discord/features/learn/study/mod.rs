//! Trying moves on a private board, and what can be done with the lines tried.

pub mod view;

use crate::{
    club::{Desk, Result},
    discord::{
        api::Form,
        features::play::plans,
        interaction::Cx,
        message::{Control, Step, fingerprint},
    },
    model::{GameNumber, Notebook, StudyId},
    words::plain,
};

async fn show(cx: &Cx<'_>, desk: &Desk, step: Step) -> Result<()> {
    cx.out.reply_privately(view::board(desk, cx.visit.me.id, step, cx.lang)).await
}

pub async fn begin(cx: &Cx<'_>, number: GameNumber, ply: usize) -> Result<()> {
    let desk = cx.club.begin_study(&cx.visit, number, ply).await?;
    cx.club.look_at(&cx.visit, Some(number)).await;
    show(cx, &desk, Step::Start).await
}

pub async fn pick(cx: &Cx<'_>, id: StudyId, step: Step) -> Result<()> {
    let desk = match step {
        Step::Move(mv) => cx.club.try_move(&cx.visit, id, mv).await?,
        _ => cx.club.desk(&cx.visit, id).await?,
    };
    show(cx, &desk, step).await
}

pub async fn open_line(cx: &Cx<'_>, number: GameNumber, wanted: u32) -> Result<()> {
    show(
        cx,
        &cx.club.open_line(&cx.visit, number, |line| fingerprint(line) == wanted).await?,
        Step::Start,
    )
    .await
}

pub async fn undo(cx: &Cx<'_>, id: StudyId, forget: bool) -> Result<()> {
    show(cx, &cx.club.undo_tried(&cx.visit, id, forget).await?, Step::Start).await
}

pub async fn plan(cx: &Cx<'_>, id: StudyId, after_any: bool) -> Result<()> {
    let game = cx.club.plan_tried(&cx.visit, id, after_any).await?;
    cx.out.reply_privately(plans::view::list(&game, cx.visit.seat_in(&game)?, cx.lang)).await
}

pub async fn ask_for_note(cx: &Cx<'_>, id: StudyId) -> Result<()> {
    let desk = cx.club.desk(&cx.visit, id).await?;
    let form = Form {
        title: plain!(cx.lang, "note-title", game = desk.study.number),
        label: plain!(cx.lang, "note-label"),
        text: desk.notebook.note,
        longest: Notebook::LONGEST_NOTE,
        ..Form::default()
    };
    cx.out.ask_for_text(Control::Note(id), form).await
}

pub async fn save_note(cx: &Cx<'_>, id: StudyId, note: &str) -> Result<()> {
    show(cx, &cx.club.save_note(&cx.visit, id, note).await?, Step::Start).await
}
