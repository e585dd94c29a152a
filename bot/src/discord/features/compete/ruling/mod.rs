//! An organiser's word on a game.

pub mod view;

use attangle_rules::Colour;

use crate::{
    club::{Error, Result, compete, drafts, play, play::Seen, refuse},
    discord::{
        interaction::{Cx, GameList, command, option},
        message::Card,
    },
    model::{Game, GameNumber},
    words::{markdown, tidy},
};

command! {
    Void = "admin void" => void {
        game: GameNumber = option::game(GameList::Anyones),
        reason: String = option::text("reason", 300),
    }
}

command! {
    Award = "admin rule" => award {
        game: GameNumber = option::game(GameList::Anyones),
        winner: Colour = option::colour("winner"),
        reason: String = option::text("reason", 300),
    }
}

command! { Lift = "admin lift" => ask_to_lift { game: GameNumber = option::game(GameList::Anyones) } }

pub async fn void(cx: &Cx<'_>, Void { game, reason }: Void) -> Result<()> {
    ask(cx, game, None, &reason).await
}

pub async fn award(cx: &Cx<'_>, Award { game, winner, reason }: Award) -> Result<()> {
    ask(cx, game, Some(winner), &reason).await
}

async fn ask(cx: &Cx<'_>, number: GameNumber, winner: Option<Colour>, why: &str) -> Result<()> {
    if tidy(why).is_empty() {
        refuse!("ruling-needs-reason");
    }
    let game = play::game(cx.app, &cx.caller, number).await?;
    drafts::save(cx.app, &cx.caller, why).await?;
    cx.out.reply_privately(view::question(&game, winner, why, cx.lang)).await
}

pub async fn confirm(cx: &Cx<'_>, seen: Seen, winner: Option<Colour>, why: &str) -> Result<()> {
    let card = match compete::confirm_ruling(cx.app, &cx.caller, seen, winner, why).await {
        Err(Error::Stale(game)) if why.is_empty() => changed(cx, &game),
        Err(Error::Stale(game)) => view::question(&game, winner, why, cx.lang)
            .headed(markdown!(cx.lang, "ruling-game-changed")),
        game => view::ruled(&game?, cx.lang),
    };
    cx.out.reply_privately(card).await
}

pub async fn ask_to_lift(cx: &Cx<'_>, Lift { game }: Lift) -> Result<()> {
    let game = play::game(cx.app, &cx.caller, game).await?;
    let earlier = compete::without_ruling(cx.app, &game).await?;
    cx.out.reply_privately(view::lift_question(&game, &earlier, cx.lang)).await
}

pub async fn lift(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let card = match compete::lift_ruling(cx.app, &cx.caller, seen).await {
        Err(Error::Stale(game)) => changed(cx, &game),
        game => view::lifted(&game?, cx.lang),
    };
    cx.out.reply_privately(card).await
}

fn changed(cx: &Cx<'_>, game: &Game) -> Card {
    Card::new(markdown!(cx.lang, "ruling-game-changed")).line(view::present(game, cx.lang))
}
