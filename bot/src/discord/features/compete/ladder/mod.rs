//! Leaderboards.

pub mod view;

use attangle_rules::Variant;

use crate::{
    club::{Leaderboard, Result, refusal},
    discord::{
        interaction::{Cx, Suggestions, command, option},
        message::{Card, Page},
    },
    model::Season,
    words::markdown,
};

command! {
    ShowLeaderboard = "leaderboard" {
        variant: Option<Variant> = option::variant(),
        season: Option<String> = option::suggested("season", Suggestions::Seasons),
    }
}

pub async fn show(cx: &Cx<'_>, ShowLeaderboard { variant, season }: ShowLeaderboard) -> Result<()> {
    let season = cx.club.season_named(&cx.visit, season.as_deref()).await?.map(|season| season.id);
    let variant = variant.unwrap_or(cx.visit.server.settings.variant);
    turn_to(cx, Page { variant, season, number: 0 }).await
}

/// The page, and the server's latest season.
async fn load(cx: &Cx<'_>, page: Page) -> Result<(Leaderboard, Option<Season>)> {
    let seasons = cx.club.browse().await?.seasons(cx.visit.server.id).await?;
    let find =
        |id| seasons.iter().find(|season| season.id == id).cloned().ok_or_else(|| refusal!("gone"));
    let season = page.season.map(find).transpose()?;
    let board = cx.club.leaderboard(&cx.visit, page.variant, season, page.number).await?;
    Ok((board, seasons.into_iter().next()))
}

pub async fn turn_to(cx: &Cx<'_>, page: Page) -> Result<()> {
    let (board, latest_season) = load(cx, page).await?;
    cx.out.reply_privately(view::private(&board, latest_season, cx.lang)).await
}

pub async fn share(cx: &Cx<'_>, page: Page) -> Result<()> {
    let card = view::table(&load(cx, page).await?.0, None, cx.public_lang());
    cx.out.post_publicly(card, Card::new(markdown!(cx.lang, "shared"))).await
}
