//! A new game from a position in an old one.

use attangle_rules::Position;

use super::computer;
use crate::{
    club::{
        Result, learn,
        learn::Replay,
        play::{Offer, Purpose},
        refusal, refuse,
    },
    discord::{
        features::play::challenge,
        interaction::Cx,
        message::{Button, Card, Control, Picture},
    },
    model::{Game, GameNumber, Language, MemberId, Opening, ShownBoard, UserId},
    words::{level_name, markdown, plain},
};

async fn beginning(
    cx: &Cx<'_>,
    number: GameNumber,
    ply: usize,
) -> Result<(Replay, Position, Offer)> {
    let replay = learn::replay(cx.app, &cx.caller, Some(number), Purpose::Look).await?;
    if replay.game.as_ref().is_some_and(Game::is_running) {
        refuse!("fair-play-position");
    }
    let start = *replay.positions().get(ply).ok_or_else(|| refusal!("gone"))?;
    let offer = Offer {
        opening: Some(Opening::Position),
        start: Some(start),
        colour: Some(start.turn()),
        ..Offer::default()
    };
    Ok((replay, start, offer))
}

pub async fn offer(cx: &Cx<'_>, number: GameNumber, ply: usize) -> Result<()> {
    let (replay, start, _) = beginning(cx, number, ply).await?;
    cx.out.reply_privately(choices(&replay, ply, start, cx.caller.me.id, cx.lang)).await
}

pub async fn computer(cx: &Cx<'_>, number: GameNumber, ply: usize, level: u8) -> Result<()> {
    computer::start(cx, level, beginning(cx, number, ply).await?.2).await
}

pub async fn challenge(
    cx: &Cx<'_>,
    number: GameNumber,
    ply: usize,
    opponent: Option<UserId>,
) -> Result<()> {
    let (replay, _, offer) = beginning(cx, number, ply).await?;
    let channel = cx.channel_after(replay.game.as_ref(), opponent).await?;
    challenge::offer(cx, Offer { opponent, ..offer }, channel).await
}

fn choices(replay: &Replay, ply: usize, start: Position, reader: MemberId, lang: Language) -> Card {
    let number = replay.number;
    let players = replay
        .game
        .iter()
        .flat_map(Game::members)
        .filter(|it| it.id != reader && it.user.is_some());
    let named = players.map(|it| {
        Button::new(
            plain!(lang, "button-challenge-member", name = it),
            Control::ChallengeFrom(number, ply, it.user),
        )
    });
    let others = [
        Button::new(
            plain!(lang, "button-challenge-anyone"),
            Control::ChallengeFrom(number, ply, None),
        ),
        Button::new(plain!(lang, "button-back"), Control::Replay(number, ply)),
    ];
    let levels = computer::levels()
        .map(|level| (lang.plain(level_name(level)), Control::ComputerFrom(number, ply, level)));
    Card::new(markdown!(lang, "play-from", colour = start.turn()))
        .footnote(markdown!(lang, "play-from-typed"))
        .line(format!("`{start}`"))
        .showing(ShownBoard::Replay(number, ply))
        .board(Picture::new(start, replay.record.moves()[..ply].last()), lang)
        .menu(&plain!(lang, "button-play-computer"), levels)
        .buttons(named.chain(others))
}
