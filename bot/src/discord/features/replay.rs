//! Stepping through a game, posting it as an animation, and trying other moves in it.

use attangle_rules::Colour;

use super::{
    Cx, picker,
    picture::{Picture, deed, labels, move_number, stone},
};
use crate::{
    club::{Purpose, Replay, Result, refuse},
    discord::{
        card::{Button, Card},
        control::{Control, Step, Surface},
        flood,
    },
    model::{GameNumber, Language, Line, Study, StudyId},
    words::{Arg, label, t},
};

const LONG_STEP: usize = 10;
const TRIED_SHOWN: usize = 12;

pub fn player(replay: &Replay, colour: Colour) -> Arg {
    match &replay.game {
        Some(game) => game.player(colour).into(),
        None => replay.record.tag_value(&colour.to_string()).map_or(colour.into(), Arg::theirs),
    }
}

pub fn heading(replay: &Replay, lang: Language) -> String {
    t!(
        lang,
        "game-heading",
        game = replay.number,
        white = player(replay, Colour::White),
        black = player(replay, Colour::Black)
    )
}

pub async fn show(cx: &Cx<'_>, number: Option<GameNumber>, ply: usize) -> Result<()> {
    let replay = cx.club.replay(&cx.visit, number, Purpose::Look).await?;
    cx.out.reply(card(&replay, ply, cx.lang)).await
}

/// The position after `ply` moves, or after all of them if there are fewer.
pub fn card(replay: &Replay, ply: usize, lang: Language) -> Card {
    let (moves, positions, number) = (replay.record.moves(), replay.positions(), replay.number);
    let (ply, end) = (ply.min(moves.len()), moves.len());
    let mut picture = Picture::new(positions[ply], moves[..ply].last());
    picture.ended = (ply == end && replay.is_finished()).then(|| replay.winner());
    let told = match ply.checked_sub(1) {
        Some(last) => {
            let (before, at) = (&positions[last], move_number(&positions[0], last));
            let sentence = t!(
                lang,
                "move-made",
                name = player(replay, before.turn()),
                deed = deed(before, moves[last])
            );
            format!("{} **{}** {sentence}", stone(before.turn()), lang.show(at))
        }
        None => t!(lang, "replay-start"),
    };
    let step = |title: &str, to: usize| {
        Button::new(title, Control::Replay(number, to.min(end))).enabled_if(to.min(end) != ply)
    };
    let review = Button::new(label!(lang, "button-review"), Control::Review(number, None));
    let others = [
        Button::new(label!(lang, "button-try-moves"), Control::Study(number, ply))
            .enabled_if(positions[ply].outcome().is_none()),
        Button::new(label!(lang, "button-post-gif"), Control::Animate(number)).enabled_if(end > 0),
    ];
    Card::new(heading(replay, lang))
        .line(told)
        .footnote(t!(
            lang,
            "replay-progress",
            variant = replay.record.variant(),
            ply = ply,
            plies = end
        ))
        .board(picture, lang)
        .buttons([
            step("⏮", 0),
            step("◀", ply.saturating_sub(1)),
            step("▶", ply + 1).primary(),
            step("+10", ply + LONG_STEP),
            step("⏭", end),
        ])
        .buttons(others.into_iter().chain(replay.is_finished().then_some(review)))
}

pub async fn animate(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (replay, lang) =
        (cx.club.replay(&cx.visit, Some(number), Purpose::Look).await?, cx.public_lang());
    if replay.record.moves().is_empty() {
        refuse!("no-moves-yet", game = number);
    }
    let card =
        Card::new(heading(&replay, lang)).footnote(t!(lang, "shared-by", name = &cx.visit.me));
    let (record, moves) = (replay.record.clone(), Line(replay.record.moves().to_vec()));
    let winner = replay.winner();
    let draw =
        move || attangle_render::animation(record.start(), record.moves(), winner, &labels(lang));
    let card = card.picture(
        &format!("attangle-{number}.gif"),
        label!(lang, "alt-animation", moves = &moves),
        draw,
    );
    cx.out.share(card, Card::new(t!(cx.lang, "shared"))).await
}

pub async fn study(cx: &Cx<'_>, number: GameNumber, ply: usize) -> Result<()> {
    show_study(cx, &cx.club.begin_study(&cx.visit, number, ply).await?, Step::Start).await
}

pub async fn pick(cx: &Cx<'_>, id: StudyId, step: Step) -> Result<()> {
    let study = match step {
        Step::Move(mv) => cx.club.try_move(&cx.visit, id, mv).await?,
        _ => cx.club.study(&cx.visit, id).await?,
    };
    show_study(cx, &study, step).await
}

async fn show_study(cx: &Cx<'_>, study: &Study, step: Step) -> Result<()> {
    let (lang, tried) = (cx.lang, &study.tried);
    let latest = Line(tried[tried.len().saturating_sub(TRIED_SHOWN)..].to_vec());
    let ellipsis = if latest.len() < tried.len() { "… " } else { "" };
    let card = Card::new(t!(lang, "study-heading", game = study.number))
        .lines((!tried.is_empty()).then(|| format!("`{ellipsis}{latest}`")));
    let undo = Control::Pick(Surface::Study(study.parent.unwrap_or(study.id)), Step::Start);
    let extras = vec![
        Button::new(label!(lang, "button-undo"), undo).enabled_if(study.parent.is_some()),
        Button::new(label!(lang, "button-back-to-game"), Control::Replay(study.number, study.ply)),
    ];
    cx.out
        .reply(picker::card(
            card,
            Picture::new(study.position, tried.last()),
            Surface::Study(study.id),
            step,
            extras,
            lang,
        ))
        .await
}
