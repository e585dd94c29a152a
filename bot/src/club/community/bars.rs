//! Keeping a member out of new games.

use crate::{
    club::{Change, Club, Result, Visit, refuse},
    model::{Fate, Member, Phase, ServerId, UserId},
};

impl Club {
    /// A bar stops new games. Running ones go on, unless the organiser rules on them.
    pub async fn set_barred(&self, visit: &Visit, user: UserId, barred: bool) -> Result<()> {
        visit.require_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let server = visit.server.id;
        change.tx.set_barred(server, user, barred).await?;
        if barred {
            let challenges = change.tx.challenges_naming(user).await?;
            for challenge in challenges.iter().filter(|challenge| challenge.server == server) {
                change.close_challenge(challenge, Fate::Removed).await?;
            }
            if let Some(member) = change.tx.member_for(server, user).await? {
                change.end_waits(member.id).await?;
                change.leave_tournaments(&member, &[Phase::SignUp]).await?;
            }
        }
        change.commit().await
    }
}

impl Change<'_> {
    pub(in crate::club) async fn require_unbarred(
        &mut self,
        server: ServerId,
        me: &Member,
    ) -> Result<()> {
        if self.tx.is_barred(server, me.user.unwrap_or_default()).await? {
            refuse!("barred");
        }
        Ok(())
    }
}
