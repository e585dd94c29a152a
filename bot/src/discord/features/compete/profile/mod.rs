//! A member's ratings and results.

pub mod view;

use attangle_rules::Variant;

use crate::{
    club::{Result, community, compete, guest, refuse},
    discord::{
        features::scope,
        interaction::{Cx, Named, command, option},
    },
    model::{Member, UserId},
};

command! { ShowProfile = "profile" => open { member: Option<Named> = option::user("member"), _global: Option<bool> = scope::global_option() } }

pub async fn open(cx: &Cx<'_>, command: ShowProfile) -> Result<()> {
    match command.member {
        Some(named) if named.is_bot => refuse!("profile-bot"),
        Some(named) => {
            show(cx, Member { name: named.name, ..member(cx, named.user).await? }, None).await
        }
        None => show(cx, cx.caller.me.clone(), None).await,
    }
}

pub async fn chart(cx: &Cx<'_>, user: UserId, variant: Variant) -> Result<()> {
    show(cx, member(cx, user).await?, Some(variant)).await
}

async fn member(cx: &Cx<'_>, user: UserId) -> Result<Member> {
    Ok(community::member_for(cx.app, cx.caller.club.id, user).await?.unwrap_or_else(|| guest(user)))
}

async fn show(cx: &Cx<'_>, member: Member, chart: Option<Variant>) -> Result<()> {
    let profile = compete::profile(cx.app, &cx.caller, member, chart).await?;
    cx.out.reply_privately(view::profile(&profile, &cx.caller.me, cx.app.now(), cx.lang)).await
}
