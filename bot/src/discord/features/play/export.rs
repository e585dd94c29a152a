//! A game's record as a file.

use crate::{
    club::{Result, learn, play::Purpose},
    discord::{
        interaction::{Cx, GameList, command, option},
        message::Card,
    },
    model::GameNumber,
    words::markdown,
};

command! { Export = "export" => send { game: Option<GameNumber> = option::game(GameList::PlayedOrImported) } }

pub async fn send(cx: &Cx<'_>, Export { game }: Export) -> Result<()> {
    let replay = learn::replay(cx.app, &cx.caller, game, Purpose::Look).await?;
    let card = Card::new(markdown!(cx.lang, "exported", game = replay.number));
    let name = format!("attangle-{}.txt", replay.number);
    cx.out.add_private_message(card.file(name, replay.record.to_string().into_bytes())).await
}

pub async fn send_game(cx: &Cx<'_>, game: GameNumber) -> Result<()> {
    send(cx, Export { game: Some(game) }).await
}
