//! What the mover alone sees.

use attangle_rules::Move;

use crate::{
    club::{Result, play::Seen},
    discord::{
        features::play::game_words,
        message::{Button, Card, Control, Picture, Step, Surface, deed, link},
    },
    model::{Game, Language},
    words::{Arg, markdown, plain},
};

pub fn preview(game: &Game, mv: Move, lang: Language) -> Result<Card> {
    let seen = Seen::of(game);
    let after = Picture::new(game.position.play(mv)?, Some(&mv));
    let question = markdown!(
        lang,
        "preview",
        mv = mv,
        game = game.number,
        deed = deed(&game.position, mv),
        colour = game.position.turn()
    );
    Ok(Card::new(question).board(after, lang).buttons([
        Button::new(plain!(lang, "button-confirm"), Control::Confirm(seen, mv)).success(),
        Button::new(plain!(lang, "button-back"), Control::Pick(Surface::Game(seen), Step::Start)),
    ]))
}

pub fn played(game: &Game, mv: Move, lang: Language) -> Card {
    Card::new(markdown!(lang, "move-played", mv = mv, game = game.number))
}

/// Adds the way to the first of the games that are `waiting` for the mover.
pub fn what_next(card: Card, waiting: &[Game], lang: Language) -> Card {
    let Some(next) = waiting.first() else { return card };
    let name = Arg::ours(game_words::label(next, next.to_move().id(), lang));
    let label = plain!(lang, "button-next-game", game = name);
    let buttons = match next.place.shown_in().filter(|_| !next.is_in_chat()) {
        Some(channel) => vec![
            Button::link(label, link(next.club, channel)),
            Button::new(plain!(lang, "button-play-here"), Control::Board(next.number)),
        ],
        None => vec![Button::new(label, Control::Board(next.number))],
    };
    card.line(markdown!(lang, "games-waiting", count = waiting.len()))
        .buttons(buttons.into_iter().map(|it| it.about_club(next.club)))
}
