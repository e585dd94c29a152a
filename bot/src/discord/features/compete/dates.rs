//! Reading an organiser's date, asking about it, and showing it back.

use crate::{
    club::{Result, refusal},
    discord::{
        interaction::{Cx, option},
        message::{Button, Card, Control},
    },
    model::{Language, Time, Zone},
    words::{Arg, BareDay, When, WhenError, markdown},
};

pub fn option(name: &'static str) -> option::CommandOption<String> {
    option::text(name, 80)
}

pub fn own_zone(cx: &Cx<'_>) -> Option<Zone> {
    cx.caller.me.preferences.zone.as_deref().and_then(Zone::named)
}

pub fn read(cx: &Cx<'_>, typed: Option<&str>, bare_day: BareDay) -> Result<Option<When>> {
    let Some(typed) = typed else { return Ok(None) };
    let text = Arg::theirs(typed);
    When::read(typed, cx.lang, cx.app.now(), own_zone(cx), bare_day).map(Some).map_err(|error| {
        match error {
            WhenError::Unreadable => refusal!("date-unreadable", text = text),
            WhenError::Past => refusal!("date-past", text = text),
            WhenError::TooFar => refusal!("date-too-far", text = text),
        }
    })
}

/// The date and the time in each reader's own zone, and how far off that is.
pub fn in_full(time: Time) -> Arg {
    let seconds = time.unix_seconds();
    Arg::ours(format!("<t:{seconds}:F> (<t:{seconds}:R>)"))
}

/// Adds a button for each reading.
pub fn ask(card: Card, when: &When, choose: impl Fn(Time) -> Control, lang: Language) -> Card {
    let question = if when.lacks_zone {
        markdown!(lang, "date-which-zone")
    } else if when.readings().len() == 1 {
        markdown!(lang, "date-is-this")
    } else {
        markdown!(lang, "date-which")
    };
    card.line(question)
        .lines(when.readings().map(|it| format!("- {}", lang.markdown(in_full(it)))))
        .buttons(when.readings().map(|it| Button::new(when.label(it), choose(it))))
}
