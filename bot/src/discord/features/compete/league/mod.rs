//! Running a league, and taking part in one.

pub mod managing;
pub mod posts;
pub mod table;
pub mod view;

use super::{name_list, standings};
use crate::{
    club::{Result, compete, compete::Lineup, refuse},
    discord::{
        features::community::global,
        interaction::{Cx, Suggestions, command, option},
        message::{Control, Then},
    },
    model::{EventKind, LeagueId},
};

command! { ShowStandings = "league standings" => choose_and_show { league: Option<String> = name_option() } }

pub(super) fn name_option() -> option::CommandOption<String> {
    option::suggested("league", Suggestions::Events(EventKind::League))
}

/// The league that an organiser's command means, which is never guessed.
pub(super) async fn choose(cx: &Cx<'_>, name: Option<String>) -> Result<LeagueId> {
    cx.caller.require_event_organiser()?;
    match &compete::find_leagues(cx.app, &cx.caller, name.as_deref()).await?[..] {
        [only] => Ok(only.id),
        _ => refuse!("name-the-league"),
    }
}

pub async fn choose_and_show(cx: &Cx<'_>, ShowStandings { league }: ShowStandings) -> Result<()> {
    match &compete::find_leagues(cx.app, &cx.caller, league.as_deref()).await?[..] {
        [only] => show(cx, only.id).await,
        several => cx.out.reply_privately(view::which(several, cx.lang)).await,
    }
}

/// The member's division in the latest edition, or the sign-up if there has been none.
pub async fn show(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    let lineup = compete::league_lineup(cx.app, &cx.caller, id).await?;
    match lineup.league.latest {
        Some(latest) => standings::show(cx, latest, None).await,
        None => cx.out.reply_privately(view::sign_up(&lineup, cx.lang)).await,
    }
}

pub async fn list_players(cx: &Cx<'_>, id: LeagueId, page: usize) -> Result<()> {
    let lineup = compete::league_lineup(cx.app, &cx.caller, id).await?;
    let members: Vec<_> = lineup.players.iter().map(|player| &player.member).collect();
    let turn_to = |page| Control::LeaguePlayers(id, page);
    let card =
        name_list::page(view::title(&lineup.league, cx.lang), &members, page, turn_to, cx.lang);
    cx.out.reply_privately(card).await
}

pub async fn join(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    if global::asks_first(cx, Then::JoinLeague(id)).await? {
        return Ok(());
    }
    answer(cx, &compete::join_league(cx.app, &cx.caller, id).await?).await
}

pub async fn sit_out(cx: &Cx<'_>, id: LeagueId, edition: u32) -> Result<()> {
    answer(cx, &compete::sit_out(cx.app, &cx.caller, id, edition).await?).await
}

/// Asks first, if there is a division to lose.
pub async fn ask_to_leave(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    let lineup = compete::league_lineup(cx.app, &cx.caller, id).await?;
    match lineup.player(cx.caller.me.id).map(|player| player.division) {
        None => answer(cx, &lineup).await,
        Some(None) => leave(cx, id).await,
        Some(Some(_)) => {
            cx.out.reply_privately(view::leave_question(&lineup.league, cx.lang)).await
        }
    }
}

pub async fn leave(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    answer(cx, &compete::leave_league(cx.app, &cx.caller, id).await?).await
}

async fn answer(cx: &Cx<'_>, lineup: &Lineup) -> Result<()> {
    // Their first change gives a member the id that the caller didn't have.
    let me = lineup.players.iter().find(|it| it.member.user == Some(cx.caller.actor.user));
    cx.out.reply_privately(view::own_place(lineup, me, cx.lang)).await
}
