//! A tournament division's table.

pub mod view;

use super::{arena, ladder, league, tournament};
use crate::{
    club::{Result, compete, compete::Roster},
    discord::interaction::Cx,
    model::TournamentId,
};

/// How many editions before and after the one shown are offered. One menu holds them all.
const EDITIONS_AROUND: u32 = 12;

/// With no division named, the member's own. An arena has pages instead.
pub async fn show(cx: &Cx<'_>, id: TournamentId, division: Option<u32>) -> Result<()> {
    let roster = compete::roster(cx.app, &cx.caller, id).await?;
    if roster.tournament.arena.is_some() {
        return arena::show(cx, &roster, division).await;
    }
    let me = &cx.caller.me;
    let own = roster.entrant(me).map(|me| me.division);
    let division = within(&roster, division.or(own).unwrap_or(0));
    let table = compete::standings(cx.app, &roster, division).await?;
    if !table.has_begun() {
        return cx.out.reply_privately(tournament::view::sign_up(&roster, cx.lang)).await;
    }
    let may_withdraw = compete::has_games_left(cx.app, id, me.id).await?;
    let mut buttons = view::buttons(id, division, may_withdraw, cx.lang);
    let mut card = view::private(&roster, division, &table, cx.lang);
    if let Some(edition) = roster.tournament.edition {
        let lineup = compete::league_lineup(cx.app, &cx.caller, edition.league).await?;
        let editions = compete::editions_around(cx.app, edition, EDITIONS_AROUND).await?;
        card = league::table::with_league(card, &lineup, edition, &editions, cx.lang)
            .lines(league::table::not_playing(&lineup, me, cx.lang).filter(|_| own.is_none()));
        buttons.extend(league::view::own_buttons(&lineup.league, lineup.player(me.id), cx.lang));
    }
    cx.out.reply_privately(card.buttons(buttons)).await
}

pub async fn share(cx: &Cx<'_>, id: TournamentId, division: u32) -> Result<()> {
    let roster = compete::roster(cx.app, &cx.caller, id).await?;
    let division = within(&roster, division);
    let table = compete::standings(cx.app, &roster, division).await?;
    ladder::share_once(cx, view::shared(&roster, division, &table, cx.public_lang())).await
}

fn within(roster: &Roster, division: u32) -> u32 {
    division.min(roster.division_count() - 1)
}
