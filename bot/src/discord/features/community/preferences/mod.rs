//! How a member moves and is notified.

pub mod view;

use crate::{
    club::{
        Result,
        community::{self, PreferenceChange},
    },
    discord::{
        interaction::{Cx, Named, Suggestions, command, option},
        message::MAX_OPTIONS,
    },
    model::{Language, Time, Zone},
    words::suggest_zones,
};

command! {
    SetPreferences = "preferences" => set {
        previews: Option<bool> = option::flag("previews"),
        reminders: Option<bool> = option::flag("reminders"),
        direct_messages: Option<bool> = option::flag("dms"),
        quiet_hours: Option<String> = option::text("quiet", 40),
        zone: Option<String> = option::suggested("timezone", Suggestions::Zones),
        block: Option<Named> = option::user("block"),
        unblock: Option<Named> = option::user("unblock"),
    }
}

pub async fn set(cx: &Cx<'_>, command: SetPreferences) -> Result<()> {
    let SetPreferences { previews, reminders, direct_messages, quiet_hours, zone, block, unblock } =
        command;
    let [block, unblock] = [block, unblock].map(|named| Some(named?.user));
    change(
        cx,
        PreferenceChange {
            previews,
            reminders,
            direct_messages,
            quiet_hours,
            zone,
            block,
            unblock,
        },
    )
    .await
}

pub async fn switch(cx: &Cx<'_>, flip: impl FnOnce(&mut PreferenceChange)) -> Result<()> {
    let mut wanted = PreferenceChange::default();
    flip(&mut wanted);
    change(cx, wanted).await
}

async fn change(cx: &Cx<'_>, wanted: PreferenceChange) -> Result<()> {
    let preferences = if wanted == PreferenceChange::default() {
        cx.caller.me.preferences.clone()
    } else {
        community::set_preferences(cx.app, &cx.caller, wanted).await?
    };
    let named = community::blocked_here(cx.app, &cx.caller, &preferences.blocked).await?;
    cx.out.reply_privately(view::preferences(&preferences, &named, cx.app.now(), cx.lang)).await
}

/// Labels and values. The local time in each label shows which zone is right.
pub fn zones(typed: &str, lang: Language, now: Time) -> Vec<(String, String)> {
    let choice = |zone: Zone| (format!("{} · {}", zone.name, zone.clock(now)), zone.name);
    suggest_zones(typed, lang, now).into_iter().take(MAX_OPTIONS).map(choice).collect()
}
