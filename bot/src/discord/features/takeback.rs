use attangle_rules::Colour;

use super::{Cx, board};
use crate::{
    club::{Result, Seen},
    discord::{card::Card, control::Control, options::Options},
    words::t,
};

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    match cx.game_to_act_on(options, |game| Control::Takeback(Seen::of(game))).await? {
        Some(game) => ask(cx, Seen::of(&game)).await,
        None => Ok(()),
    }
}

pub async fn ask(cx: &Cx<'_>, seen: Seen) -> Result<()> {
    let game = cx.club.ask_takeback(&cx.visit, seen).await?;
    if game.turn.takeback_asked_by.is_some() {
        cx.say(t!(cx.lang, "takeback-sent", channel = game.place.current)).await
    } else if game.place.current == cx.visit.actor.channel {
        cx.say(t!(cx.lang, "takeback-done")).await
    } else {
        cx.out.reply(board::private(cx, &game).await?.headed(t!(cx.lang, "takeback-done"))).await
    }
}

pub async fn answer(cx: &Cx<'_>, seen: Seen, asker: Colour, agree: bool) -> Result<()> {
    let game = cx.club.answer_takeback(&cx.visit, seen, asker, agree).await?;
    let (lang, name) = (cx.source_lang(), &cx.visit.me);
    let text = match (agree, game.player(asker).id == name.id) {
        (true, _) => t!(lang, "takeback-allowed", name = name),
        (false, true) => t!(lang, "takeback-withdrawn", name = name),
        (false, false) => t!(lang, "takeback-declined", name = name),
    };
    cx.out.update(Card::new(text)).await
}
