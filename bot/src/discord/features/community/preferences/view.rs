//! A member's preferences, with switches.

use crate::{
    discord::message::{Button, Card, Control},
    model::{Language, Preferences, Time, UserId, Zone},
    words::{Arg, markdown, phrase, plain},
};

const BLOCKS_SHOWN: usize = 40;

pub fn preferences(chosen: &Preferences, named: &[UserId], now: Time, lang: Language) -> Card {
    let quiet = chosen.quiet_hours.map_or(false.into(), Arg::ours);
    let zone = match chosen.zone.as_deref().and_then(Zone::named) {
        Some(zone) => {
            phrase!("zone-now", zone = Arg::theirs(&zone.name), time = Arg::ours(zone.clock(now)))
        }
        None => phrase!("zone-none"),
    };
    let mut blocked: Vec<_> =
        named.iter().take(BLOCKS_SHOWN).map(|&user| lang.markdown(user)).collect();
    let unnamed = chosen.blocked.len() - blocked.len();
    blocked.extend((unnamed > 0).then(|| format!("+{unnamed}")));
    let blocked =
        if blocked.is_empty() { phrase!("nobody").into() } else { Arg::ours(blocked.join(" ")) };
    let text = markdown!(
        lang,
        "preferences",
        previews = chosen.previews,
        reminders = chosen.reminders,
        dms = chosen.direct_messages,
        quiet = quiet,
        zone = zone,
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
