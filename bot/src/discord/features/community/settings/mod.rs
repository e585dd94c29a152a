//! A server's settings.

pub mod view;

use attangle_rules::Variant;

use crate::{
    club::{Caller, Result, community, community::SettingsChange, refusal, refuse},
    discord::{
        features::compete::honours,
        interaction::{Cx, command, option},
        message::Card,
    },
    model::{ChannelId, Club, Language, Opening, RoleId, TimeControl},
    words::markdown,
};

command! { SetLanguage = "admin language" => language { language: Language = option::language() } }
command! { SetChannel = "admin channel" => channel { channel: Option<ChannelId> = option::channel("channel") } }
command! { SetLobbyRole = "admin lobby" => lobby_role { role: Option<RoleId> = option::role("role") } }
command! { SetOrganiserRole = "admin organisers" => organiser_role { role: Option<RoleId> = option::role("role") } }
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
    let (wanted, remarks) = lobby_role_change(cx, role, cx.caller.club.settings.is_set_up).await?;
    cx.out.reply_privately(changed(cx, wanted).await?.lines(remarks)).await
}

/// With what the organiser should know of the role. Where there is a welcome panel, anyone may take
/// it, if it grants nothing and the organiser could have given it out themselves.
pub async fn lobby_role_change(
    cx: &Cx<'_>,
    role: Option<RoleId>,
    has_panel: bool,
) -> Result<(SettingsChange, Vec<String>)> {
    require_not_everyone(cx, role)?;
    let Caller { actor, club, .. } = &cx.caller;
    let Some(id) = role else { return Ok((SettingsChange::LobbyRole(None, false), Vec::new())) };
    let was_open = club.settings.joinable_role() == role;
    let Ok(roles) = cx.bot.api.roles(club.id.server()).await else {
        let remark = (has_panel && !was_open).then(|| markdown!(cx.lang, "lobby-role-unchecked"));
        return Ok((SettingsChange::LobbyRole(role, was_open), Vec::from_iter(remark)));
    };
    let is_theirs_to_give = roles.fault_in_giving(id, actor.user, &actor.roles).is_none();
    let is_open =
        has_panel && (was_open || is_theirs_to_give) && role != club.settings.organiser_role;
    let mut remarks = Vec::from_iter(
        (!roles.is_mentionable(id)).then(|| markdown!(cx.lang, "lobby-role-silent")),
    );
    if has_panel && !is_open {
        remarks.push(markdown!(cx.lang, "lobby-role-closed", role = id));
    } else if is_open && honours::obstacles(cx, &roles, &[id]).await.is_ok_and(|it| !it.is_empty())
    {
        remarks.push(markdown!(cx.lang, "lobby-role-out-of-reach", role = id));
    }
    Ok((SettingsChange::LobbyRole(role, is_open), remarks))
}

pub fn require_not_everyone(cx: &Cx<'_>, lobby_role: Option<RoleId>) -> Result<()> {
    if is_everyones(cx, lobby_role) { Err(refusal!("lobby-role-everyone")) } else { Ok(()) }
}

pub async fn organiser_role(
    cx: &Cx<'_>,
    SetOrganiserRole { role }: SetOrganiserRole,
) -> Result<()> {
    if is_everyones(cx, role) {
        refuse!("organiser-role-everyone");
    }
    change(cx, SettingsChange::OrganiserRole(role)).await
}

pub async fn digest(cx: &Cx<'_>, command: SetDigest) -> Result<()> {
    change(cx, SettingsChange::DigestChannel(command.channel)).await
}

/// The role that everyone has shares its server's id.
fn is_everyones(cx: &Cx<'_>, role: Option<RoleId>) -> bool {
    role.is_some_and(|role| role.0 == cx.caller.club.id.0)
}

async fn change(cx: &Cx<'_>, wanted: SettingsChange) -> Result<()> {
    cx.out.reply_privately(changed(cx, wanted).await?).await
}

async fn changed(cx: &Cx<'_>, wanted: SettingsChange) -> Result<Card> {
    let settings = community::change_settings(cx.app, &cx.caller, wanted).await?;
    Ok(view::settings(&Club { settings, ..cx.caller.club }, cx.app.has_global_club, cx.lang))
}

command! { SetGlobal = "admin global" => offer_global { enabled: bool = option::flag("enabled") } }

async fn offer_global(cx: &Cx<'_>, command: SetGlobal) -> Result<()> {
    change(cx, SettingsChange::OfferGlobal(command.enabled)).await
}
