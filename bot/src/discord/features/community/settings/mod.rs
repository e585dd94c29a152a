//! A server's settings.

pub mod view;

use attangle_rules::Variant;

use crate::{
    club::{Result, SettingsChange},
    discord::interaction::{Cx, command, option},
    model::{ChannelId, Language, Pace, Server},
};

command! { SetLanguage = "admin language" { language: Language = option::language() } }
command! { SetChannel = "admin channel" { channel: Option<ChannelId> = option::channel("channel") } }
command! { SetThreads = "admin threads" { enabled: bool = option::flag("enabled") } }
command! { SetPuzzles = "admin puzzles" { channel: Option<ChannelId> = option::channel("channel") } }

command! {
    SetDefaults = "admin defaults" {
        variant: Option<Variant> = option::variant(),
        pace: Option<Pace> = option::clock(|_| true),
    }
}

pub async fn language(cx: &Cx<'_>, command: SetLanguage) -> Result<()> {
    change(cx, SettingsChange::Language(command.language)).await
}

pub async fn defaults(cx: &Cx<'_>, command: SetDefaults) -> Result<()> {
    change(cx, SettingsChange::Defaults(command.variant, command.pace)).await
}

pub async fn channel(cx: &Cx<'_>, command: SetChannel) -> Result<()> {
    change(cx, SettingsChange::Channel(command.channel)).await
}

pub async fn threads(cx: &Cx<'_>, command: SetThreads) -> Result<()> {
    change(cx, SettingsChange::Threads(command.enabled)).await
}

pub async fn puzzles(cx: &Cx<'_>, command: SetPuzzles) -> Result<()> {
    change(cx, SettingsChange::PuzzleChannel(command.channel)).await
}

async fn change(cx: &Cx<'_>, wanted: SettingsChange) -> Result<()> {
    let settings = cx.club.change_settings(&cx.visit, wanted).await?;
    cx.out.reply_privately(view::settings(&Server { settings, ..cx.visit.server }, cx.lang)).await
}
