//! Running a league, and taking part in one.

pub mod managing;
pub mod table;
pub mod view;

use super::{name_list, standings};
use crate::{
    club::{Field, Result, refuse},
    discord::{
        interaction::{Cx, Suggestions, command, option},
        message::CompeteControl,
    },
    model::LeagueId,
};

command! { ShowStandings = "league standings" { league: Option<String> = name_option() } }

pub(super) fn name_option() -> option::Typed<String> {
    option::suggested("league", Suggestions::Leagues)
}

pub async fn names(cx: &Cx<'_>, typed: &str) -> Result<Vec<String>> {
    Ok(cx.club.browse().await?.league_names(cx.visit.server.id, typed.trim()).await?)
}

/// The league that an organiser's command means, which is never guessed.
pub(super) async fn choose(cx: &Cx<'_>, name: Option<String>) -> Result<LeagueId> {
    cx.visit.require_event_organiser()?;
    match &cx.club.find_leagues(&cx.visit, name.as_deref()).await?[..] {
        [only] => Ok(only.id),
        _ => refuse!("name-the-league"),
    }
}

pub async fn choose_and_show(cx: &Cx<'_>, ShowStandings { league }: ShowStandings) -> Result<()> {
    match &cx.club.find_leagues(&cx.visit, league.as_deref()).await?[..] {
        [only] => show(cx, only.id).await,
        several => cx.out.reply_privately(view::which(several, cx.lang)).await,
    }
}

/// The member's division in the latest edition, or the sign-up if there has been none.
pub async fn show(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    let field = cx.club.field(&cx.visit, id).await?;
    match field.league.latest {
        Some(latest) => standings::show(cx, latest, None).await,
        None => cx.out.reply_privately(view::sign_up(&field, cx.lang)).await,
    }
}

pub async fn list_players(cx: &Cx<'_>, id: LeagueId, page: usize) -> Result<()> {
    let field = cx.club.field(&cx.visit, id).await?;
    let members: Vec<_> = field.players.iter().map(|player| &player.member).collect();
    let turn_to = |page| CompeteControl::LeaguePlayers(id, page);
    let card =
        name_list::page(view::title(&field.league, cx.lang), &members, page, turn_to, cx.lang);
    cx.out.reply_privately(card).await
}

pub async fn join(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    answer(cx, &cx.club.join_league(&cx.visit, id).await?).await
}

pub async fn sit_out(cx: &Cx<'_>, id: LeagueId, edition: u32) -> Result<()> {
    answer(cx, &cx.club.sit_out(&cx.visit, id, edition).await?).await
}

/// Asks first, if there is a division to lose.
pub async fn ask_to_leave(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    let field = cx.club.field(&cx.visit, id).await?;
    match field.player(cx.visit.me.id).map(|player| player.division) {
        None => answer(cx, &field).await,
        Some(None) => leave(cx, id).await,
        Some(Some(_)) => cx.out.reply_privately(view::leave_question(&field.league, cx.lang)).await,
    }
}

pub async fn leave(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    answer(cx, &cx.club.leave_league(&cx.visit, id).await?).await
}

async fn answer(cx: &Cx<'_>, field: &Field) -> Result<()> {
    // Their first change gives a member the id that the visit didn't have.
    let me = field.players.iter().find(|it| it.member.user == Some(cx.visit.actor.user));
    cx.out.reply_privately(view::own_place(field, me, cx.lang)).await
}
