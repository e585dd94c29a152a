//! The way in, the list of commands, and the rules with their pictures.

use attangle_rules::{Level as Height, Variant};

use crate::{
    discord::{
        features::{learn::puzzle, play::lobby},
        message::{Button, Card, Control, Topic},
    },
    model::Language,
    words::{markdown, phrase, plain},
};

pub fn front_door(is_organiser: bool, lang: Language) -> Card {
    Card::new(markdown!(lang, "help", what = phrase!("what-attangle-is")))
        .lines(is_organiser.then(|| markdown!(lang, "help-organiser-start")))
        .footnote(markdown!(lang, "help-problems"))
        .buttons([
            Button::new(plain!(lang, "button-learn"), Control::Lesson(None)).success(),
            lobby::view::computer_button(lang),
            lobby::view::seek_button(lang),
        ])
        .buttons([
            Button::new(plain!(lang, "button-my-games"), Control::Games(0)),
            puzzle::view::practise_button(lang),
            Button::new(plain!(lang, "button-daily-puzzle"), Control::Puzzle(None)),
        ])
        .buttons([
            Button::new(plain!(lang, "button-rules"), Control::Help(Topic::Rules)),
            Button::new(plain!(lang, "button-commands"), Control::Help(Topic::Commands)),
        ])
}

/// Only those that the reader may use.
pub fn commands(runs_events: bool, is_organiser: bool, lang: Language) -> Card {
    Card::new(markdown!(lang, "help-commands"))
        .lines(runs_events.then(|| markdown!(lang, "help-events")))
        .lines(is_organiser.then(|| markdown!(lang, "help-organiser")))
        .buttons([Button::new(plain!(lang, "button-back"), Control::Help(Topic::Start))])
}

pub fn captures(variant: Variant, lang: Language) -> Card {
    let towers = variant.towers_to_win();
    let height = variant.tower_height();
    let pieces = match (variant, variant.starting_stock()) {
        (_, None) => phrase!("rules-unlimited"),
        (Variant::Grand, Some(stock)) => phrase!("rules-grand", stock = stock),
        (_, Some(stock)) => phrase!("rules-stock", stock = stock),
    };
    let alt_text =
        plain!(lang, "alt-captures", middle = variant.height(Height::Middle), height = height);
    Card::new(markdown!(
        lang,
        "rules",
        variant = variant,
        towers = towers,
        height = height,
        pieces = pieces
    ))
    .picture("captures.png", alt_text, move || attangle_render::captures_picture(variant))
}

pub fn blocking(variant: Variant, lang: Language) -> Card {
    let draw = move || attangle_render::blocked_picture(variant);
    Card::new(markdown!(lang, "rules-blocking")).footnote(markdown!(lang, "rules-credit")).picture(
        "blocked.png",
        plain!(lang, "alt-blocked"),
        draw,
    )
}
