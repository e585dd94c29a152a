//! Members' progress in lessons, puzzles and games against the computer.

use sqlx::{query, query_scalar, types::Json};

use crate::{
    model::{Learner, MemberId},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn learner(&mut self, member: MemberId) -> Result<Learner> {
        let learner = query_scalar("SELECT progress FROM learners WHERE member = +?").bind(member);
        Ok(learner.fetch_optional(self.sql()).await?.map(|Json(it)| it).unwrap_or_default())
    }
}

impl Tx {
    pub async fn save_learner(&mut self, member: MemberId, learner: &Learner) -> Result<()> {
        let save = query("REPLACE INTO learners VALUES (?, ?)").bind(member).bind(Json(learner));
        save.execute(self.sql()).await?;
        Ok(())
    }
}
