use sqlx::query;

use crate::{
    model::{MemberId, Time, UserId},
    store::{Result, Tx},
};

impl Tx {
    /// Moves the pings that are held for the user, in every club. One that has failed keeps its pause.
    pub async fn reschedule_pings(&mut self, user: UserId, due: Time) -> Result<()> {
        // A guest can be owed only the ping for a challenge.
        let sql = "UPDATE jobs INDEXED BY pings_by_member SET due_at = $1
                   WHERE task ->> '$.ping.member' IN (SELECT +id FROM members WHERE user = +$2) AND attempts = 0;
                   UPDATE jobs INDEXED BY pings_by_member SET due_at = $1
                   WHERE task ->> '$.ping.member' = $3 AND attempts = 0
                     AND task ->> '$.ping.about.challenge' IN (SELECT id FROM challenges WHERE opponent = +$2)";
        query(sql).bind(due).bind(user).bind(MemberId::GUEST).execute(self.sql()).await?;
        Ok(())
    }
}
