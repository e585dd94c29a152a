//! Posts about those who wait for a game, and finding out whether they are still there.

use super::{Courier, Delivered, Failure, Home};
use crate::{
    discord::{Bot, features::play::lobby},
    model::{Member, MemberId, Place, ServerId, Subject, Thread, WaitId},
};

impl Bot {
    /// Asks Discord whether the member has left the server, and notes it if so.
    pub async fn has_left(&self, server: ServerId, member: &Member) -> Result<bool, Failure> {
        let Some(user) = member.user else { return Ok(false) };
        let has_left = self.api.has_left(server, user).await?;
        if has_left {
            self.club.note_departure(server, member.id).await?;
        }
        Ok(has_left)
    }
}

impl Courier<'_> {
    pub(super) async fn waiting(&self, id: WaitId) -> Delivered {
        let role = self.server.settings.lobby_role;
        let Some(wait) = self.bot.club.wait_to_announce(id, role).await? else {
            return Ok(Vec::new());
        };
        let card =
            lobby::view::announcement(Some(&wait), self.bot.club.now(), self.server.language())
                .pinging_role(wait.pinged_role);
        self.post_live(
            Subject::Wait(id),
            Home::Nobody,
            Place::new(wait.channel, Thread::None),
            card,
        )
        .await
    }

    /// One pair at a time, so that no rate limit can undo the checking done so far.
    pub(super) async fn pair(&self) -> Delivered {
        let mut present = Vec::new();
        for member in self.bot.club.next_partners(self.server.id).await?.iter().flatten() {
            if !self.bot.has_left(self.server.id, member).await? {
                present.push(member.id);
            }
        }
        self.bot.club.pair(self.server, &present).await?;
        Ok(Vec::new())
    }

    pub(super) async fn check_member(&self, id: MemberId) -> Delivered {
        let member = self.bot.club.read().await?.member(id).await?.unwrap_or_default();
        self.bot.has_left(self.server.id, &member).await.map(|_| Vec::new())
    }
}
