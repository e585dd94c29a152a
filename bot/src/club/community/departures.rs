//! Members who leave a server, and come back.

use crate::{
    club::{Change, Club, Result},
    model::{Fate, MemberId, Post, ServerId, Span},
    store::Durability,
};

/// How often Discord is asked about each member, and about how many in one round of chores.
const ROLL_CALL_EVERY: Span = Span::days(1);
const CALLED_AT_ONCE: u32 = 50;

impl Club {
    /// Their games run on, and their ratings stay.
    pub async fn note_departure(&self, server: ServerId, member: MemberId) -> Result<()> {
        let mut change = self.change(Durability::Synced).await?;
        change.tx.set_left_at(member, Some(change.now)).await?;
        change.end_waits(member).await?;
        for challenge in change.tx.challenges_by(member, change.now).await? {
            change.close_challenge(&challenge, Fate::Removed).await?;
        }
        change.show_who_is_here(server).await?;
        change.owe(server, Post::Pair).await?;
        change.commit().await
    }

    pub(in crate::club) async fn note_return(
        &self,
        server: ServerId,
        member: MemberId,
    ) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        change.tx.set_left_at(member, None).await?;
        change.show_who_is_here(server).await?;
        change.owe(server, Post::Pair).await?;
        change.commit().await
    }
}

impl Change<'_> {
    pub(in crate::club) async fn call_the_roll(&mut self) -> Result<()> {
        for (server, member) in
            self.tx.claim_roll_call(self.now, self.now - ROLL_CALL_EVERY, CALLED_AT_ONCE).await?
        {
            self.owe(server, Post::CheckMember { member }).await?;
        }
        Ok(())
    }
}
