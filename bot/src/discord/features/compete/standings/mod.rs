//! A tournament division's table.

pub mod view;

use super::tournament;
use crate::{
    club::Result,
    discord::interaction::Cx,
    model::{Phase, TournamentId},
};

/// With no division named, the member's own.
pub async fn show(cx: &Cx<'_>, id: TournamentId, division: Option<u32>) -> Result<()> {
    let roster = cx.club.roster(&cx.visit, id).await?;
    if roster.tournament.phase == Phase::SignUp {
        return cx.out.reply_privately(tournament::view::sign_up(&roster, cx.lang)).await;
    }
    let me = roster.entrant(&cx.visit.me);
    let division =
        division.or(me.map(|me| me.division)).unwrap_or(0).min(roster.division_count() - 1);
    let table = cx.club.division(&roster, division).await?;
    cx.out.reply_privately(view::private(&roster, division, &table, me, cx.lang)).await
}
