//! A tournament division's table.

pub mod view;

use super::tournament;
use crate::{club::Result, discord::interaction::Cx, model::TournamentId};

/// With no division named, the member's own.
pub async fn show(cx: &Cx<'_>, id: TournamentId, division: Option<u32>) -> Result<()> {
    let roster = cx.club.roster(&cx.visit, id).await?;
    let me = roster.entrant(&cx.visit.me);
    let division =
        division.or(me.map(|me| me.division)).unwrap_or(0).min(roster.division_count() - 1);
    let table = cx.club.division(&roster, division).await?;
    if !table.has_begun() {
        return cx.out.reply_privately(tournament::view::sign_up(&roster, cx.lang)).await;
    }
    let may_withdraw = cx.club.has_games_left(id, cx.visit.me.id).await?;
    cx.out.reply_privately(view::private(&roster, division, &table, may_withdraw, cx.lang)).await
}
