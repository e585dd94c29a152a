//! Posting a game as a GIF once, however often it is tapped.

use crate::{
    club::{Club, Replay, Result, Visit},
    model::{GameNumber, Span},
    store::Durability,
};

const REPOST_AFTER: Span = Span::hours(1);

impl Club {
    /// Whether the caller is to post it. Not if it was lately posted here as it now stands.
    pub async fn claim_animation(&self, visit: &Visit, replay: &Replay) -> Result<bool> {
        let stage = format!("{} {:?} {:?}", replay.record.end(), replay.ending(), replay.winner());
        let mut change = self.change_once_for(visit).await?;
        let now = change.now;
        let channel = visit.actor.channel;
        change.tx.expire_animations(now, REPOST_AFTER).await?;
        let is_new =
            change.tx.claim_animation(visit.server.id, replay.number, channel, &stage, now).await?;
        change.commit().await?;
        Ok(is_new)
    }

    /// For a claim that led to no post.
    pub async fn release_animation(&self, visit: &Visit, number: GameNumber) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        change.tx.release_animation(visit.server.id, number, visit.actor.channel).await?;
        change.commit().await
    }
}
