//! A hint with its reason, and the threats on the board.

use std::collections::HashSet;

use attangle_engine::{Hint, Reason};
use attangle_rules::{Cell, Level as Height, Position};

use crate::{
    club::play::Seen,
    discord::{
        features::learn::reasons,
        message::{Button, Card, Control, Picture, Step, Surface, dotted, stone},
    },
    model::{Game, Language},
    words::{Arg, Phrase, markdown, phrase, plain},
};

pub fn hint(game: &Game, Hint { mv, reason }: Hint, lang: Language) -> Card {
    let seen = Seen::of(game);
    let mut picture = Picture::of(game).suggesting(mv);
    let merit = reasons::merit_of(&game.position, mv);
    if let Some(merit) = &merit {
        picture = merit.drawn_on(picture);
    }
    let words = match (reason, merit.map(|merit| merit.words)) {
        (Reason::ForcesWin { wins_in }, None) => phrase!("hint-forces-win", moves = wins_in),
        (Reason::ForcesWin { wins_in }, Some(merit)) => {
            phrase!("hint-forces-win-by", moves = wins_in, reason = merit)
        }
        (Reason::HoldsOut, _) => phrase!("hint-holds-out"),
        (_, Some(merit)) => merit,
        (_, None) if mv.is_capture() => phrase!("hint-captures"),
        (_, None) => {
            picture.sight = Some(mv.target());
            outlook(&game.position, mv.target())
        }
    };
    Card::new(markdown!(lang, "hint", mv = mv, reason = words)).board(picture, lang).buttons([
        Button::new(plain!(lang, "button-play-move", mv = mv), Control::Confirm(seen, mv))
            .success(),
        Button::new(plain!(lang, "button-back"), Control::Pick(Surface::Game(seen), Step::Start)),
    ])
}

/// What a piece on `point` would see.
fn outlook(position: &Position, point: Cell) -> Phrase {
    let seen = position.seen_from(point);
    let is_in_sight = |&other: &Cell| {
        other != point
            && position
                .variant()
                .between(point, other)
                .is_some_and(|path| (path & position.occupied()).is_empty())
    };
    let mut targets = (seen & position.stacks(!position.turn())).iter();
    match targets.find(|&it| !position.at_level(Height::Tower).contains(it)) {
        Some(target) => phrase!("hint-aims", point = target),
        None => phrase!("hint-sees", count = position.vacant().iter().filter(is_in_sight).count()),
    }
}

/// What each side could capture, above the controls for a move.
pub fn threats(game: &Game, lang: Language) -> Card {
    let mover = game.position.turn();
    let mut picture = Picture::of(game);
    let mut card = Card::default();
    for side in [mover, !mover] {
        let mut all = attangle_engine::reasons::threats(&game.position, side);
        // The best way to take each stack is enough, and more arrows can't be read.
        let mut targets = HashSet::new();
        all.retain(|it| targets.insert(it.capture.target()));
        let listed = Arg::ours(dotted(all.iter().map(|&it| reasons::threat(it).into()), lang));
        let line = match (side == mover, all.is_empty()) {
            (true, true) => phrase!("threats-own-none"),
            (true, false) => phrase!("threats-own", captures = listed),
            (false, true) => phrase!("threats-their-none"),
            (false, false) => phrase!("threats-their", captures = listed),
        };
        card = card.line(format!("{} {}", stone(side), lang.markdown(line)));
        picture = picture.threatening(side, all.iter().map(|it| it.capture));
    }
    let surface = Surface::Game(Seen::of(game));
    let back = Button::new(plain!(lang, "button-back"), Control::Pick(surface, Step::Start));
    card.board_with_moves(picture, surface, Step::Start, lang).buttons([back])
}
