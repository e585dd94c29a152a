use sqlx::query;

use crate::{
    model::{MemberId, Time},
    store::{Result, Tx},
};

impl Tx {
    /// Moves the pings that are held for the member. One that has failed keeps its pause.
    pub async fn reschedule_pings(&mut self, member: MemberId, due: Time) -> Result<()> {
        let sql = "UPDATE jobs INDEXED BY pings_by_member SET due_at = ?
                   WHERE task ->> '$.ping.member' = ? AND attempts = 0";
        query(sql).bind(due).bind(member).execute(self.sql()).await?;
        Ok(())
    }
}
