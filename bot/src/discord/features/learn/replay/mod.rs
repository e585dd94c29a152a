//! Stepping through a game, posting it as an animation, and trying other moves in it.

pub mod view;

use crate::{
    club::{Purpose, Replay, Result, refuse},
    discord::{
        interaction::{Cx, GameList, command, flood, option},
        message::{Card, Step},
    },
    model::{GameNumber, StudyId},
    words::markdown,
};

command! { ShowReplay = "replay" { game: Option<GameNumber> = option::game(GameList::PlayedOrImported) } }

pub async fn open(cx: &Cx<'_>, ShowReplay { game }: ShowReplay) -> Result<()> {
    show(cx, game, 0).await
}

pub async fn animate(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    let replay = cx.club.replay(&cx.visit, Some(number), Purpose::Look).await?;
    if replay.record.moves().is_empty() {
        refuse!("no-moves-yet", game = number);
    }
    if !cx.club.claim_animation(&cx.visit, &replay).await? {
        return cx.out.add_private_message(Card::new(markdown!(cx.lang, "already-shared"))).await;
    }
    let posted = post(cx, &replay).await;
    if posted.is_err() {
        cx.club.release_animation(&cx.visit, number).await?;
    }
    posted
}

async fn post(cx: &Cx<'_>, replay: &Replay) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let card = view::animation(replay, &cx.visit.me, cx.public_lang());
    cx.out.post_publicly(card, Card::new(markdown!(cx.lang, "shared"))).await
}

pub async fn study(cx: &Cx<'_>, number: GameNumber, ply: usize) -> Result<()> {
    let study = cx.club.begin_study(&cx.visit, number, ply).await?;
    cx.club.look_at(&cx.visit, Some(number)).await;
    cx.out.reply_privately(view::study(&study, Step::Start, cx.lang)).await
}

pub async fn show(cx: &Cx<'_>, number: Option<GameNumber>, ply: usize) -> Result<()> {
    let replay = cx.club.replay(&cx.visit, number, Purpose::Look).await?;
    cx.out.reply_privately(view::step(&replay, ply, cx.lang)).await
}

pub async fn pick(cx: &Cx<'_>, id: StudyId, step: Step) -> Result<()> {
    let study = match step {
        Step::Move(mv) => cx.club.try_move(&cx.visit, id, mv).await?,
        _ => cx.club.study(&cx.visit, id).await?,
    };
    cx.out.reply_privately(view::study(&study, step, cx.lang)).await
}
