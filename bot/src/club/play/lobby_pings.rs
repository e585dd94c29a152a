//! Who is pinged when a member waits for a game: the server's role, or else those who have asked.

use crate::{
    club::{App, Caller, Result},
    model::{Member, RoleId, Span, Time, Wait, WaitId},
    store::Durability,
};

/// Nobody is pinged more often than this.
const REST: Span = Span::hours(1);
/// In one announcement. The others come first in the next.
const MOST_PINGED: usize = 15;

pub async fn set_lobby_pings(app: &App, caller: &Caller, is_wanted: bool) -> Result<()> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    tx.db.set_lobby_pings(me.id, is_wanted).await?;
    tx.commit().await
}

/// The wait as it is to be announced, with whoever is due a ping.
pub async fn wait_to_announce(app: &App, id: WaitId, role: Option<RoleId>) -> Result<Option<Wait>> {
    let mut tx = app.begin(Durability::Synced).await?;
    let wait = tx.db.wait(id).await?.filter(|wait| wait.wants_a_game(tx.now));
    let Some(mut wait) = wait else { return Ok(None) };
    if wait.pinged_role.is_some() || !wait.pinged_users.is_empty() {
        return Ok(Some(wait));
    } else if role.is_none() {
        let mut members = tx.db.due_a_lobby_ping(wait.club, tx.now - REST).await?;
        members.retain(|member| could_take(member, &wait, tx.now));
        members.truncate(MOST_PINGED);
        let ids: Vec<_> = members.iter().map(|member| member.id).collect();
        tx.db.note_lobby_pings(id, &ids, tx.now).await?;
        wait.pinged_users = members.iter().filter_map(|member| member.user).collect();
    } else if tx.db.claim_role_ping(wait.club, tx.now, REST).await? {
        wait.pinged_role = role;
        tx.db.save_wait(&wait, tx.now).await?;
    }
    tx.commit().await?;
    Ok(Some(wait))
}

fn could_take(member: &Member, wait: &Wait, now: Time) -> bool {
    member.id != wait.member.id
        && !member.blocks(&wait.member)
        && !wait.member.blocks(member)
        && member.vacation.until(now).is_none()
        && member.preferences.quiet_period(now).is_none()
}
