//! What is on a member's screen: the board in view, and text that waits for a tap.

use sqlx::{query, query_scalar, types::Json};

use crate::{
    model::{Focus, InteractionId, Time, UserId},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn draft(&mut self, user: UserId, of: InteractionId) -> Result<Option<String>> {
        let draft = query_scalar("SELECT text FROM drafts WHERE interaction = +? AND user = +?");
        Ok(draft.bind(of).bind(user).fetch_optional(self.sql()).await?)
    }

    pub async fn focuses(&mut self, user: UserId) -> Result<Vec<Focus>> {
        let all = query_scalar("SELECT focus FROM focus WHERE user = +?").bind(user);
        Ok(all.fetch_all(self.sql()).await?.into_iter().map(|Json(focus)| focus).collect())
    }

    pub async fn drafts(&mut self, user: UserId) -> Result<Vec<String>> {
        let drafts = query_scalar("SELECT text FROM drafts WHERE user = +?");
        Ok(drafts.bind(user).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn save_draft(
        &mut self,
        user: UserId,
        of: InteractionId,
        text: &str,
        now: Time,
    ) -> Result<()> {
        let save = query("REPLACE INTO drafts VALUES (?, ?, ?, ?)");
        save.bind(of).bind(user).bind(text).bind(now).execute(self.sql()).await?;
        Ok(())
    }

    /// A late answer to an earlier interaction, such as the computer's reply, displaces nothing.
    pub async fn save_focus(&mut self, user: UserId, focus: Focus) -> Result<()> {
        let sql =
            "INSERT INTO focus VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET focus = excluded.focus
                   WHERE excluded.focus ->> 'shown_by' >= focus.focus ->> 'shown_by'";
        query(sql).bind(user).bind(focus.channel).bind(Json(focus)).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn forget_screen(&mut self, user: UserId) -> Result<()> {
        let sql = "DELETE FROM drafts WHERE user = +$1; DELETE FROM focus WHERE user = +$1";
        query(sql).bind(user).execute(self.sql()).await?;
        Ok(())
    }
}
