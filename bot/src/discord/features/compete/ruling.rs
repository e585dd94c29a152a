//! An organiser's word on a game.

use attangle_rules::Colour;

use crate::{
    club::Result,
    discord::{
        features::play::ending,
        interaction::{Cx, GameList, command, option},
        message::Card,
    },
    model::GameNumber,
    words::markdown,
};

command! {
    Void = "admin void" {
        game: GameNumber = option::game(GameList::Anyones),
        reason: String = option::text("reason", 300),
    }
}

command! {
    Award = "admin rule" {
        game: GameNumber = option::game(GameList::Anyones),
        winner: Colour = option::colour("winner"),
        reason: String = option::text("reason", 300),
    }
}

pub async fn void(cx: &Cx<'_>, Void { game, reason }: Void) -> Result<()> {
    rule(cx, game, None, &reason).await
}

pub async fn award(cx: &Cx<'_>, Award { game, winner, reason }: Award) -> Result<()> {
    rule(cx, game, Some(winner), &reason).await
}

async fn rule(cx: &Cx<'_>, number: GameNumber, winner: Option<Colour>, reason: &str) -> Result<()> {
    let game = cx.club.rule(&cx.visit, number, winner, reason).await?;
    let card = Card::new(markdown!(cx.lang, "admin-ruled", game = number));
    cx.out.reply_privately(card.lines(ending::view::lines(&game, cx.lang))).await
}
