//! `/help` and `/rules`.

use attangle_rules::{Level, Variant};

use super::Cx;
use crate::{
    club::Result,
    discord::{
        card::{Button, Card},
        control::Control,
        options::Options,
    },
    words::{label, phrase, t},
};

pub async fn help(cx: &Cx<'_>) -> Result<()> {
    let lang = cx.lang;
    let card = Card::new(t!(lang, "help"))
        .lines(cx.visit.actor.is_organiser.then(|| t!(lang, "help-organiser")));
    let card = card.footnote(t!(lang, "help-problems")).buttons([
        Button::new(label!(lang, "button-my-games"), Control::Games(0)),
        Button::new(label!(lang, "button-daily-puzzle"), Control::Puzzle(None)),
    ]);
    cx.out.reply(card).await
}

/// Two messages, because a phone shows two pictures in one at half the size.
pub async fn rules(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let (variant, lang) = (options.variant().unwrap_or(cx.visit.server.settings.variant), cx.lang);
    let (towers, height, middle) =
        (variant.towers_to_win(), variant.tower_height(), variant.height(Level::Middle));
    let pieces = match (variant, variant.starting_stock()) {
        (_, None) => phrase!("rules-unlimited"),
        (Variant::Grand, Some(stock)) => phrase!("rules-grand", stock = stock),
        (_, Some(stock)) => phrase!("rules-stock", stock = stock),
    };
    let text =
        t!(lang, "rules", variant = variant, towers = towers, height = height, pieces = pieces);
    let alt_text = label!(lang, "alt-captures", middle = middle, height = height);
    cx.out
        .aside(
            Card::new(text).picture("captures.png", alt_text, move || {
                attangle_render::captures_picture(variant)
            }),
        )
        .await?;
    let blocking = Card::new(t!(lang, "rules-blocking")).footnote(t!(lang, "rules-credit"));
    cx.out
        .aside(blocking.picture("blocked.png", label!(lang, "alt-blocked"), move || {
            attangle_render::blocked_picture(variant)
        }))
        .await
}
