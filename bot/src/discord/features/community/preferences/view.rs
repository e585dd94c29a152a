//! A member's preferences, with switches.

use crate::{
    discord::message::{Button, Card, Control},
    model::{Language, Preferences},
    words::{Arg, markdown, phrase, plain},
};

const BLOCKS_SHOWN: usize = 40;

pub fn preferences(chosen: &Preferences, lang: Language) -> Card {
    let quiet = match (chosen.quiet_hours, &chosen.zone) {
        (Some(hours), Some(zone)) => Arg::theirs(format!("{hours} ({zone})")),
        _ => false.into(),
    };
    let blocked: Vec<_> =
        chosen.blocked.iter().take(BLOCKS_SHOWN).map(|&user| lang.markdown(user)).collect();
    let blocked =
        if blocked.is_empty() { phrase!("nobody").into() } else { Arg::ours(blocked.join(" ")) };
    let text = markdown!(
        lang,
        "preferences",
        previews = chosen.previews,
        reminders = chosen.reminders,
        dms = chosen.direct_messages,
        quiet = quiet,
        blocked = blocked
    );
    let switch = |title: String, on: bool, control: fn(bool) -> Control| {
        Button::new(format!("{} {title}", if on { "☑" } else { "☐" }), control(!on)).primary_if(on)
    };
    Card::new(text).footnote(markdown!(lang, "preferences-footnote")).buttons([
        switch(plain!(lang, "button-previews"), chosen.previews, Control::Previews),
        switch(plain!(lang, "button-reminders"), chosen.reminders, Control::Reminders),
        switch(plain!(lang, "button-dms"), chosen.direct_messages, Control::DirectMessages),
    ])
}
