//! `/admin setup`: one private panel for all that brings a channel to life.

pub mod view;

use crate::{
    club::{Result, community, compete, refuse},
    discord::{
        features::community::{check, settings},
        interaction::{Cx, command},
        message::Card,
    },
    model::{ChannelId, RoleId, Setup},
    words::markdown,
};

command! { SetUp = "admin setup" => open {} }

async fn open(cx: &Cx<'_>, _: SetUp) -> Result<()> {
    let channel = cx.home_channel().await?;
    if channel == cx.here.channel && !cx.here.holds_threads {
        refuse!("setup-needs-channel");
    }
    let arena = compete::next_weekly_arena(cx.app, cx.caller.club.id).await?;
    show(cx, Setup::of(&cx.caller.club, arena.is_some(), channel, cx.lang)).await
}

pub async fn show(cx: &Cx<'_>, setup: Setup) -> Result<()> {
    cx.caller.require_organiser()?;
    let card = Card::new(markdown!(cx.lang, "setup-heading")).lines(summary(cx, setup).await?);
    cx.out.reply_privately(view::with_controls(card, setup, cx.lang)).await
}

async fn summary(cx: &Cx<'_>, setup: Setup) -> Result<Vec<String>> {
    let arena = compete::next_weekly_arena(cx.app, cx.caller.club.id).await?;
    Ok(view::summary(setup, arena, cx.caller.me.preferences.zone.as_deref(), cx.lang))
}

pub async fn choose_channel(cx: &Cx<'_>, setup: Setup, channel: Option<ChannelId>) -> Result<()> {
    show(cx, Setup { channel: channel.unwrap_or(setup.channel), ..setup }).await
}

pub async fn choose_role(cx: &Cx<'_>, setup: Setup, lobby_role: Option<RoleId>) -> Result<()> {
    settings::require_not_everyone(cx, lobby_role)?;
    show(cx, Setup { lobby_role, ..setup }).await
}

/// Nothing is saved for a channel in which the bot can't post.
pub async fn save(cx: &Cx<'_>, setup: Setup) -> Result<()> {
    cx.caller.require_organiser()?;
    let (report, can_post) = check::in_channel(cx, setup.channel).await?;
    if !can_post {
        let card = report.headed(markdown!(cx.lang, "setup-not-saved", channel = setup.channel));
        return cx.out.reply_privately(view::with_controls(card, setup, cx.lang)).await;
    }
    let (lobby_role, remarks) = settings::lobby_role_change(cx, setup.lobby_role, true).await?;
    community::set_up(cx.app, &cx.caller, setup, lobby_role).await?;
    let saved = [
        vec![markdown!(cx.lang, "setup-saved", channel = setup.channel)],
        summary(cx, setup).await?,
        remarks,
    ];
    cx.out.reply_privately(report.headed(saved.concat().join("\n") + "\n")).await
}
