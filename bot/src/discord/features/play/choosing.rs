//! Which game a command means, when it could mean several.

use super::game_words;
use crate::{
    club::{Error, Result, play},
    discord::{
        features::play::choosing::play::Purpose,
        interaction::Cx,
        message::{Button, Card, Control},
    },
    model::{Game, GameNumber, Language, MemberId},
    words::markdown,
};

const MOST_OFFERED: usize = 20;

/// The game that a command acts on. If it could be several, asks with a `control` for each.
pub async fn game_to_act_on(
    cx: &Cx<'_>,
    number: Option<GameNumber>,
    control: impl Fn(&Game) -> Control,
) -> Result<Option<Game>> {
    match play::choose_game(cx.app, &cx.caller, number, Purpose::Act).await {
        Err(Error::WhichGame(games)) => {
            let choices = games.iter().map(|game| (game, control(game)));
            let card =
                question(markdown!(cx.lang, "which-game"), choices, cx.caller.me.id, cx.lang);
            cx.out.reply_privately(card).await.map(|()| None)
        }
        game => game.map(Some),
    }
}

pub fn question<'a>(
    text: String,
    choices: impl Iterator<Item = (&'a Game, Control)>,
    reader: MemberId,
    lang: Language,
) -> Card {
    let button = |(game, control)| Button::new(game_words::label(game, reader, lang), control);
    let buttons: Vec<_> = choices.map(button).collect();
    let more = (buttons.len() > MOST_OFFERED).then(|| markdown!(lang, "name-the-game"));
    Card::new(text).lines(more).buttons(buttons.into_iter().take(MOST_OFFERED))
}
