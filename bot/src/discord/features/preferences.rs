//! `/preferences` and `/vacation`.

use super::Cx;
use crate::{
    club::{PreferenceChange, Result},
    discord::{
        card::{Button, Card},
        control::Control,
        options::Options,
    },
    model::{Span, Vacation},
    words::{Arg, label, phrase, t},
};

const BLOCKS_SHOWN: usize = 40;

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let wanted = PreferenceChange {
        previews: options.flag("previews"),
        reminders: options.flag("reminders"),
        direct_messages: options.flag("dms"),
        quiet_hours: options.text("quiet").map(str::to_owned),
        zone: options.text("timezone").map(str::to_owned),
        block: options.user("block").map(|named| named.user),
        unblock: options.user("unblock").map(|named| named.user),
    };
    change(cx, wanted).await
}

pub async fn switch(cx: &Cx<'_>, control: Control) -> Result<()> {
    let mut wanted = PreferenceChange::default();
    match control {
        Control::Previews(on) => wanted.previews = Some(on),
        Control::Reminders(on) => wanted.reminders = Some(on),
        Control::DirectMessages(on) => wanted.direct_messages = Some(on),
        _ => {}
    }
    change(cx, wanted).await
}

async fn change(cx: &Cx<'_>, wanted: PreferenceChange) -> Result<()> {
    let only_looking = wanted == PreferenceChange::default();
    let now = if only_looking {
        cx.visit.me.preferences.clone()
    } else {
        cx.club.set_preferences(&cx.visit, wanted).await?
    };
    let lang = cx.lang;
    let quiet = match (now.quiet_hours, &now.zone) {
        (Some(hours), Some(zone)) => Arg::theirs(format!("{hours} ({zone})")),
        _ => false.into(),
    };
    let blocked: Vec<_> =
        now.blocked.iter().take(BLOCKS_SHOWN).map(|&user| lang.show(user)).collect();
    let blocked =
        if blocked.is_empty() { phrase!("nobody").into() } else { Arg::ours(blocked.join(" ")) };
    let text = t!(
        lang,
        "preferences",
        previews = now.previews,
        reminders = now.reminders,
        dms = now.direct_messages,
        quiet = quiet,
        blocked = blocked
    );
    let switch = |title: String, on: bool, control: fn(bool) -> Control| {
        Button::new(format!("{} {title}", if on { "☑" } else { "☐" }), control(!on)).primary_if(on)
    };
    let card = Card::new(text).footnote(t!(lang, "preferences-footnote")).buttons([
        switch(label!(lang, "button-previews"), now.previews, Control::Previews),
        switch(label!(lang, "button-reminders"), now.reminders, Control::Reminders),
        switch(label!(lang, "button-dms"), now.direct_messages, Control::DirectMessages),
    ]);
    cx.out.reply(card).await
}

/// With no `days`, only shows how things stand.
pub async fn vacation(cx: &Cx<'_>, days: Option<u32>) -> Result<()> {
    let vacation = match days {
        Some(days) => cx.club.set_vacation(&cx.visit, days).await?.vacation,
        None => cx.visit.me.vacation,
    };
    let (now, lang) = (cx.club.now(), cx.lang);
    let left = vacation.left(now).whole_days();
    let card = match vacation.until(now) {
        Some(until) => Card::new(t!(lang, "vacation-on", until = until))
            .buttons([Button::new(label!(lang, "button-end-vacation"), Control::Vacation(0))]),
        None => {
            let offer = |days: u32| {
                Button::new(lang.name(Span::days(days.into())), Control::Vacation(days))
            };
            let lengths = [1, 3, 7, 14].into_iter().filter(|&days| i64::from(days) <= left);
            Card::new(t!(lang, "vacation-off")).buttons(lengths.map(offer))
        }
    };
    cx.out
        .reply(card.footnote(t!(
            lang,
            "vacation-left",
            left = left,
            yearly = Vacation::YEARLY.whole_days()
        )))
        .await
}
