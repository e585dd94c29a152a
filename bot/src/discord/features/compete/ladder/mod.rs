//! Leaderboards.

pub mod view;

use attangle_rules::Variant;

use crate::{
    club::{Result, compete, compete::Leaderboard, refusal},
    discord::{
        features::scope,
        interaction::{Cx, Suggestions, command, option},
        message::{Card, Page},
    },
    model::{EventKind, Season},
    words::markdown,
};

command! {
    ShowLeaderboard = "leaderboard" => show {
        variant: Option<Variant> = option::variant(),
        season: Option<String> = option::suggested("season", Suggestions::Events(EventKind::Season)),
        _global: Option<bool> = scope::global_option(),
    }
}

pub async fn show(
    cx: &Cx<'_>,
    ShowLeaderboard { variant, season, .. }: ShowLeaderboard,
) -> Result<()> {
    let season =
        compete::season_named(cx.app, &cx.caller, season.as_deref()).await?.map(|season| season.id);
    let variant = variant.unwrap_or(cx.caller.club.settings.variant);
    turn_to(cx, Page { variant, season, number: 0 }).await
}

/// The page, and the server's latest season.
async fn load(cx: &Cx<'_>, page: Page) -> Result<(Leaderboard, Option<Season>)> {
    let club = cx.caller.club.id;
    let season = match page.season {
        Some(id) => {
            let season = compete::season_by_id(cx.app, id).await?;
            Some(season.filter(|it| it.club == club).ok_or_else(|| refusal!("gone"))?)
        }
        None => None,
    };
    let board = compete::leaderboard(cx.app, &cx.caller, page.variant, season, page.number).await?;
    Ok((board, compete::latest_season(cx.app, club).await?))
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
    let is_first = cx.claim_share().await?;
    let shared = || Card::new(markdown!(cx.lang, "shared"));
    cx.out.reply_privately(shared()).await?;
    if is_first { cx.out.post_publicly(card, shared()).await } else { Ok(()) }
}
