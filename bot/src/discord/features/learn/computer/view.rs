//! A hint, with its reason.

use attangle_engine::{Hint, Reason};

use crate::{
    club::Seen,
    discord::message::{Button, Card, Control, Picture, Step, Surface},
    model::{Game, Language},
    words::{markdown, phrase, plain},
};

pub fn hint(game: &Game, hint: Hint, lang: Language) -> Card {
    let seen = Seen::of(game);
    let reason = match hint.reason {
        Reason::WinsNow => phrase!("hint-wins"),
        Reason::ForcesWin { wins_in } => phrase!("hint-forces-win", moves = wins_in),
        Reason::BuildsTower => phrase!("hint-tower"),
        Reason::Stops { capture } => phrase!("hint-stops", capture = capture),
        Reason::Threatens { capture } => phrase!("hint-threatens", capture = capture),
        Reason::Captures => phrase!("hint-captures"),
        Reason::HoldsOut => phrase!("hint-holds-out"),
        Reason::Improves => phrase!("hint-improves"),
    };
    let card = Card::new(markdown!(lang, "hint", mv = hint.mv, reason = reason)).buttons([
        Button::new(
            plain!(lang, "button-play-move", mv = hint.mv),
            Control::Confirm(seen, hint.mv),
        )
        .success(),
        Button::new(plain!(lang, "button-back"), Control::Pick(Surface::Game(seen), Step::Start)),
    ]);
    card.board(Picture::of(game).suggesting(hint.mv), lang)
}
