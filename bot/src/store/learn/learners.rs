//! Members' progress in lessons, puzzles and games against the computer.

use sqlx::{query, query_scalar, types::Json};

use crate::{
    model::{Learner, UserId},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn learner(&mut self, user: UserId) -> Result<Learner> {
        let learner = query_scalar("SELECT learning FROM people WHERE user = +?").bind(user);
        Ok(learner.fetch_optional(self.sql()).await?.map(|Json(it)| it).unwrap_or_default())
    }
}

impl Tx {
    pub async fn save_learner(&mut self, user: UserId, learner: &Learner) -> Result<()> {
        let save =
            query("UPDATE people SET learning = ? WHERE user = +?").bind(Json(learner)).bind(user);
        save.execute(self.sql()).await?;
        Ok(())
    }
}
