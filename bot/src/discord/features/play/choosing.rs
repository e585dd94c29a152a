//! Which game a command means, when it could mean several.

use super::game_words;
use crate::{
    club::{Error, Result, play, play::Purpose},
    discord::{
        interaction::Cx,
        message::{Button, Card, Control},
    },
    model::{Game, GameNumber},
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
            let card =
                question(cx, markdown!(cx.lang, "which-game"), games, |game| Some(control(game)));
            cx.out.reply_privately(card).await.map(|()| None)
        }
        game => game.map(Some),
    }
}

pub fn question(
    cx: &Cx<'_>,
    text: String,
    mut games: Vec<Game>,
    control: impl Fn(&Game) -> Option<Control>,
) -> Card {
    cx.name_clubs(&mut games);
    let button = |game: &Game| {
        let label = game_words::label(game, game.seat_of(cx.caller.actor.user), cx.lang);
        Some(Button::new(label, control(game)?).about_club(game.club))
    };
    let buttons: Vec<_> = games.iter().filter_map(button).collect();
    let more = (buttons.len() > MOST_OFFERED).then(|| markdown!(cx.lang, "name-the-game"));
    Card::new(text).lines(more).buttons(buttons.into_iter().take(MOST_OFFERED))
}
