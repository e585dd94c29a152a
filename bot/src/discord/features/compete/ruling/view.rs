//! Asking before a ruling is made or lifted, and telling what came of it.

use attangle_rules::Colour;

use crate::{
    club::play::Seen,
    discord::{
        features::{
            compete::reason,
            play::{ending, game_words},
        },
        message::{Card, Control, confirmation, dotted},
    },
    model::{Game, Language, RatingChange, RulingEffect},
    words::{Arg, markdown, plain},
};

/// The result, or how far the game has got.
fn state(game: &Game, lang: Language) -> Vec<String> {
    if game.is_running() {
        vec![markdown!(lang, "ruling-running", moves = game.moves.len(), name = game.to_move())]
    } else {
        ending::view::lines(game, lang)
    }
}

/// Who plays, on what terms, and how it stands.
pub fn present(game: &Game, lang: Language) -> String {
    let introduction = [game_words::heading(game, lang), game_words::terms(game, lang)];
    [introduction.to_vec(), state(game, lang)].concat().join("\n")
}

pub fn question(game: &Game, winner: Option<Colour>, why: &str, lang: Language) -> Card {
    let seen = Seen::of(game);
    let text = present(game, lang);
    let card = match winner {
        Some(winner) => {
            confirmation(lang, text, plain!(lang, "button-award"), Control::Award(seen, winner))
                .line(markdown!(lang, "award-question", name = game.player(winner)))
        }
        None => confirmation(lang, text, plain!(lang, "button-void"), Control::Void(seen))
            .line(markdown!(lang, "void-question")),
    };
    card.lines(reason::quote(why, lang))
}

/// `earlier` is the game without its ruling.
pub fn lift_question(game: &Game, earlier: &Game, lang: Language) -> Card {
    let lift = Control::Lift(Seen::of(game));
    let card = confirmation(lang, present(game, lang), plain!(lang, "button-lift"), lift);
    if !earlier.is_running() {
        card.line(markdown!(lang, "lift-question-result")).lines(state(earlier, lang))
    } else {
        card.line(markdown!(lang, "lift-question-running"))
    }
}

pub fn ruled(game: &Game, lang: Language) -> Card {
    Card::new(markdown!(lang, "admin-ruled", game = game.number)).lines(state(game, lang))
}

pub fn lifted(game: &Game, lang: Language) -> Card {
    Card::new(markdown!(lang, "admin-lifted", game = game.number)).lines(state(game, lang))
}

/// `after` holds White's and Black's ratings, now that they have been rebuilt.
pub fn effect(game: &Game, effect: &RulingEffect, after: [i64; 2], lang: Language) -> Card {
    let change = |colour: Colour| {
        let player = game.player(colour);
        let [before, after] = [effect.before, after].map(|it| it[colour.index()] as f64);
        ending::view::rating_change(player, RatingChange { member: player.id(), before, after })
    };
    let ratings = if after == effect.before {
        markdown!(lang, "ruling-ratings-stay")
    } else {
        let changes = dotted(Colour::ALL.map(|colour| change(colour).into()), lang);
        markdown!(lang, "ruling-ratings", changes = Arg::ours(changes))
    };
    let heading = match (effect.is_lifted, game.is_running()) {
        (false, _) => markdown!(lang, "ruling-applied", game = game.number),
        (true, false) => markdown!(lang, "ruling-lifted", game = game.number),
        (true, true) => markdown!(lang, "ruling-lifted-running", game = game.number),
    };
    Card::new(heading)
        .lines(game.terms.unrated.is_none().then_some(ratings))
        .footnote(game_words::footer(game, lang))
        .buttons([game_words::go_to(game, lang)])
}
