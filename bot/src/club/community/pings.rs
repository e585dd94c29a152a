//! Whether an announcement may ping a member.

use crate::{
    club::{Result, Transaction},
    model::{About, ClubId, Member, Task, Time},
};

/// Whether the announcement itself should ping `member`. If they are in the quiet hours that
/// end at `quiet_until`, or prefer direct messages, a separate ping is owed instead.
pub(in crate::club) async fn may_ping(
    tx: &mut Transaction<'_>,
    club: ClubId,
    member: &Member,
    about: About,
    quiet_until: Option<Time>,
) -> Result<bool> {
    if quiet_until.is_none() && !member.preferences.direct_messages && !club.is_global() {
        return Ok(member.user.is_some());
    }
    let ping = Task::Ping { member: member.id, about };
    tx.enqueue_at(club, ping, quiet_until.unwrap_or(tx.now)).await?;
    Ok(false)
}

pub(in crate::club) fn quiet_until(tx: &Transaction<'_>, member: &Member) -> Option<Time> {
    member.preferences.quiet_period(tx.now).map(|(_, end)| end)
}
