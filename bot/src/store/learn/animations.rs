//! Which games were posted as GIFs lately.

use sqlx::query;

use crate::{
    model::{ChannelId, ClubId, GameNumber, Span, Time},
    store::{Result, Tx},
};

impl Tx {
    /// Forgets all that were posted further from `now` than `span`.
    pub async fn expire_animations(&mut self, now: Time, span: Span) -> Result<()> {
        let expire = query("DELETE FROM animations WHERE posted_at NOT BETWEEN ? AND ?");
        expire.bind(now - span).bind(now + span).execute(self.sql()).await?;
        Ok(())
    }

    /// False if the game is already posted there at this stage.
    pub async fn claim_animation(
        &mut self,
        club: ClubId,
        number: GameNumber,
        channel: ChannelId,
        stage: &str,
        now: Time,
    ) -> Result<bool> {
        let sql = "INSERT INTO animations VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET stage = ?4, posted_at = ?5 WHERE stage != ?4";
        let claim = query(sql).bind(club).bind(number).bind(channel).bind(stage).bind(now);
        Ok(claim.execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn release_animation(
        &mut self,
        club: ClubId,
        number: GameNumber,
        channel: ChannelId,
    ) -> Result<()> {
        let sql = "DELETE FROM animations WHERE club = +? AND number = +? AND channel = +?";
        query(sql).bind(club).bind(number).bind(channel).execute(self.sql()).await?;
        Ok(())
    }
}
