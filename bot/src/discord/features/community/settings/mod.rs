//! A server's settings.

pub mod view;

use attangle_rules::Variant;

use crate::{
    club::{Result, community, refuse},
    discord::{
        features::community::settings::community::SettingsChange,
        interaction::{Cx, NamedRole, command, option},
        message::Card,
    },
    model::{ChannelId, Club, Language, Opening, TimeControl},
    words::markdown,
};

command! { SetLanguage = "admin language" => language { language: Language = option::language() } }
command! { SetChannel = "admin channel" => channel { channel: Option<ChannelId> = option::channel("channel") } }
command! { SetLobbyRole = "admin lobby" => lobby_role { role: Option<NamedRole> = option::role("role") } }
command! { SetOrganiserRole = "admin organisers" => organiser_role { role: Option<NamedRole> = option::role("role") } }
command! { SetDigest = "admin digest" => digest { channel: Option<ChannelId> = option::channel("channel") } }
command! { SetThreads = "admin threads" => threads { enabled: bool = option::flag("enabled") } }
command! { SetPuzzles = "admin puzzles" => puzzles { channel: Option<ChannelId> = option::channel("channel") } }

command! {
    SetDefaults = "admin defaults" => defaults {
        variant: Option<Variant> = option::variant(),
        time_control: Option<TimeControl> = option::clock(|_| true),
        opening: Option<Opening> = option::opening(),
    }
}

pub async fn language(cx: &Cx<'_>, command: SetLanguage) -> Result<()> {
    change(cx, SettingsChange::Language(command.language)).await
}

pub async fn defaults(cx: &Cx<'_>, command: SetDefaults) -> Result<()> {
    change(cx, SettingsChange::Defaults(command.variant, command.time_control, command.opening))
        .await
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

pub async fn lobby_role(cx: &Cx<'_>, SetLobbyRole { role }: SetLobbyRole) -> Result<()> {
    if is_everyones(cx, role.as_ref()) {
        refuse!("lobby-role-everyone");
    }
    let warning = role
        .as_ref()
        .filter(|role| !role.is_mentionable)
        .map(|_| markdown!(cx.lang, "lobby-role-silent"));
    let card = changed(cx, SettingsChange::LobbyRole(role.map(|role| role.id))).await?;
    cx.out.reply_privately(card.lines(warning)).await
}

pub async fn organiser_role(
    cx: &Cx<'_>,
    SetOrganiserRole { role }: SetOrganiserRole,
) -> Result<()> {
    if is_everyones(cx, role.as_ref()) {
        refuse!("organiser-role-everyone");
    }
    change(cx, SettingsChange::OrganiserRole(role.map(|role| role.id))).await
}

pub async fn digest(cx: &Cx<'_>, command: SetDigest) -> Result<()> {
    change(cx, SettingsChange::DigestChannel(command.channel)).await
}

/// The role that everyone has shares its server's id.
fn is_everyones(cx: &Cx<'_>, role: Option<&NamedRole>) -> bool {
    role.is_some_and(|role| role.id.0 == cx.caller.club.id.0)
}

async fn change(cx: &Cx<'_>, wanted: SettingsChange) -> Result<()> {
    cx.out.reply_privately(changed(cx, wanted).await?).await
}

async fn changed(cx: &Cx<'_>, wanted: SettingsChange) -> Result<Card> {
    let settings = community::change_settings(cx.app, &cx.caller, wanted).await?;
    Ok(view::settings(&Club { settings, ..cx.caller.club }, cx.lang))
}

command! { SetGlobal = "admin global" => offer_global { enabled: bool = option::flag("enabled") } }

async fn offer_global(cx: &Cx<'_>, command: SetGlobal) -> Result<()> {
    change(cx, SettingsChange::OfferGlobal(command.enabled)).await
}
