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
    let server = cx.visit.server.id;
    let season = match page.season {
        Some(id) => {
            let season = cx.club.read().await?.season(id).await?;
            Some(season.filter(|it| it.server == server).ok_or_else(|| refusal!("gone"))?)
        }
        None => None,
    };
    let board = cx.club.leaderboard(&cx.visit, page.variant, season, page.number).await?;
    Ok((board, cx.club.read().await?.latest_season(server).await?))
}

pub async fn turn_to(cx: &Cx<'_>, page: Page) -> Result<()> {
    let (board, latest_season) = load(cx, page).await?;
    cx.out.reply_privately(view::private(&board, latest_season, cx.lang)).await
}

pub async fn share(cx: &Cx<'_>, page: Page) -> Result<()> {
    share_once(cx, view::table(&load(cx, page).await?.0, None, cx.public_lang())).await
}

/// The answer takes the button away, and a tap that was already on its way finds it claimed.
pub(super) async fn share_once(cx: &Cx<'_>, card: Card) -> Result<()> {
    let is_first = match cx.out.source() {
        Some(source) => cx.club.claim_share(source.posted.message).await?,
        None => true,
    };
    let shared = || Card::new(markdown!(cx.lang, "shared"));
    cx.out.reply_privately(shared()).await?;
    if is_first { cx.out.post_publicly(card, shared()).await } else { Ok(()) }
}
