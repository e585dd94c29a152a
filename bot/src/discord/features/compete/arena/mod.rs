//! Taking part in an arena.

pub mod posts;
pub mod view;

use crate::{
    club::{Result, compete, compete::Roster},
    discord::{features::community::global, interaction::Cx, message::Then},
    model::{Attendance, TournamentId},
};

pub async fn attend(cx: &Cx<'_>, id: TournamentId, wanted: Attendance) -> Result<()> {
    if global::asks_first(cx, Then::Attend(id, wanted)).await? {
        return Ok(());
    }
    let roster = compete::attend_arena(cx.app, &cx.caller, id, wanted).await?;
    let table = compete::arena_table(cx.app, &roster).await?;
    cx.out.reply_privately(view::own_place(&roster, &table, cx.caller.actor.user, cx.lang)).await
}

/// With no page named, the member's own.
pub async fn show(cx: &Cx<'_>, roster: &Roster, page: Option<u32>) -> Result<()> {
    let table = compete::arena_table(cx.app, roster).await?;
    cx.out.reply_privately(view::private(roster, &table, cx.caller.actor.user, page, cx.lang)).await
}
