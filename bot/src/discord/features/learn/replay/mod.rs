//! Stepping through a game, and posting it as an animation.

pub mod view;

use crate::{
    club::{Result, learn, learn::Replay, play::Purpose, refuse},
    discord::{
        interaction::{Cx, GameList, command, flood, option},
        message::Card,
    },
    model::{Game, GameNumber},
    words::markdown,
};

command! { ShowReplay = "replay" => open { game: Option<GameNumber> = option::game(GameList::PlayedOrImported) } }

pub async fn open(cx: &Cx<'_>, ShowReplay { game }: ShowReplay) -> Result<()> {
    let replay = learn::replay(cx.app, &cx.caller, game, Purpose::Look).await?;
    let ply = if replay.game.as_ref().is_some_and(Game::is_running) { usize::MAX } else { 0 };
    cx.out.reply_privately(view::step(&replay, ply, cx.lang)).await
}

pub async fn animate(cx: &Cx<'_>, number: GameNumber) -> Result<()> {
    let replay = learn::replay(cx.app, &cx.caller, Some(number), Purpose::Look).await?;
    if replay.record.moves().is_empty() {
        refuse!("no-moves-yet", game = number);
    }
    if !learn::claim_animation(cx.app, &cx.caller, &replay).await? {
        return cx.out.add_private_message(Card::new(markdown!(cx.lang, "already-shared"))).await;
    }
    let posted = post(cx, &replay).await;
    if posted.is_err() {
        learn::release_animation(cx.app, &cx.caller, number).await?;
    }
    posted
}

async fn post(cx: &Cx<'_>, replay: &Replay) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let card = view::animation(replay, &cx.caller.me, cx.public_lang());
    cx.out.post_publicly(card, Card::new(markdown!(cx.lang, "shared"))).await
}

pub async fn show(cx: &Cx<'_>, number: Option<GameNumber>, ply: usize) -> Result<()> {
    let replay = learn::replay(cx.app, &cx.caller, number, Purpose::Look).await?;
    cx.out.reply_privately(view::step(&replay, ply, cx.lang)).await
}
