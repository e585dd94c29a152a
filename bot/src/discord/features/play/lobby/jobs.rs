//! Announcing and pairing those who wait, and finding out whether they are still there.

use super::view;
use crate::{
    club::{community, compete, play},
    discord::{
        Bot,
        delivery::{Delivered, Delivery, Failure},
    },
    model::{ClubId, Member, MemberId, Place, Subject, Thread, WaitId},
};

/// Asks Discord whether the member has left the server, and notes it if so.
pub async fn has_left(bot: &Bot, club: ClubId, member: &Member) -> Result<bool, Failure> {
    let Some(user) = member.user.filter(|_| !club.is_global()) else { return Ok(false) };
    let has_left = bot.api.has_left(club.server(), user).await?;
    if has_left {
        community::note_departure(&bot.app, club, member.id).await?;
    }
    Ok(has_left)
}

pub async fn waiting(delivery: &Delivery<'_>, id: WaitId) -> Delivered {
    let role = delivery.club.settings.lobby_role;
    let Some(wait) = play::wait_to_announce(delivery.app, id, role).await? else {
        return Ok(Vec::new());
    };
    let card = view::announcement(Some(&wait), delivery.app.now(), delivery.club.language())
        .pinging_role(wait.pinged_role);
    delivery.post_live(Subject::Wait(id), Place::new(wait.channel, Thread::None), card).await
}

/// One pair at a time, so that no rate limit can undo the checking done so far.
pub async fn pair(delivery: &Delivery<'_>) -> Delivered {
    let mut present = Vec::new();
    for member in play::next_partners(delivery.app, delivery.club.id).await?.iter().flatten() {
        if !has_left(delivery.bot, delivery.club.id, member).await? {
            present.push(member.id);
        }
    }
    play::pair(delivery.app, &delivery.club, &present).await?;
    Ok(Vec::new())
}

pub async fn check_member(delivery: &Delivery<'_>, id: MemberId) -> Delivered {
    let member = community::member(delivery.app, id).await?;
    if !has_left(delivery.bot, delivery.club.id, &member).await? {
        compete::renew_roles(delivery.app, delivery.club.id, &member).await?;
    }
    Ok(Vec::new())
}
