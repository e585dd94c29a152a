//! Keeping a member out of new games.

use crate::{
    club::{Result, community, refuse},
    discord::interaction::{Cx, Named, command, option},
    words::markdown,
};

command! { Bar = "admin bar" => bar { member: Named = option::user("member") } }
command! { Unbar = "admin unbar" => unbar { member: Named = option::user("member") } }

pub async fn bar(cx: &Cx<'_>, Bar { member }: Bar) -> Result<()> {
    if member.is_bot {
        refuse!("admin-bar-bot");
    }
    community::set_barred(cx.app, &cx.caller, member.user, true).await?;
    cx.reply_with(markdown!(cx.lang, "admin-barred", user = member.user)).await
}

pub async fn unbar(cx: &Cx<'_>, Unbar { member }: Unbar) -> Result<()> {
    community::set_barred(cx.app, &cx.caller, member.user, false).await?;
    cx.reply_with(markdown!(cx.lang, "admin-unbarred", user = member.user)).await
}
