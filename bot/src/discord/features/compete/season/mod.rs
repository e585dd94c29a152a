//! Opening and closing seasons.

pub mod view;

use crate::{
    club::Result,
    discord::interaction::{Cx, command, option},
    words::{Arg, markdown},
};

command! { StartSeason = "admin season-start" { name: String = option::text("name", 60) } }
command! { CloseSeason = "admin season-close" {} }

pub async fn start(cx: &Cx<'_>, StartSeason { name }: StartSeason) -> Result<()> {
    let name = cx.club.start_season(&cx.visit, &name).await?;
    cx.reply_with(markdown!(cx.lang, "admin-season-started", name = Arg::theirs(name))).await
}

pub async fn close(cx: &Cx<'_>) -> Result<()> {
    let name = cx.club.close_season(&cx.visit).await?.name;
    cx.reply_with(markdown!(cx.lang, "admin-season-closed", name = Arg::theirs(name))).await
}

pub async fn names(cx: &Cx<'_>, typed: &str) -> Result<Vec<String>> {
    Ok(cx.club.browse().await?.season_names(cx.visit.server.id, typed.trim()).await?)
}
