use sqlx::{query, query_as, types::Json};

use super::{Db, Result, Tx};
use crate::model::{LiveMessage, MessageId, ServerId, Subject};

impl Db {
    pub async fn live_subjects(&mut self) -> Result<Vec<(ServerId, Subject)>> {
        let subjects = query_as("SELECT server, subject FROM live_messages GROUP BY subject");
        let subjects: Vec<(_, Json<_>)> = subjects.fetch_all(self.sql()).await?;
        Ok(subjects.into_iter().map(|(server, Json(subject))| (server, subject)).collect())
    }

    /// Oldest first.
    pub async fn live_messages(&mut self, subject: Subject) -> Result<Vec<LiveMessage>> {
        let messages = query_as("SELECT * FROM live_messages WHERE subject = ? ORDER BY message");
        Ok(messages.bind(Json(subject)).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn save_live_message(&mut self, server: ServerId, live: &LiveMessage) -> Result<()> {
        let sql =
            "REPLACE INTO live_messages (subject, message, channel, server, fingerprint, moment)
                   VALUES (?, ?, ?, ?, ?, ?)";
        let save = query(sql).bind(Json(live.subject)).bind(live.posted.message);
        let save = save.bind(live.posted.channel).bind(server).bind(live.fingerprint);
        save.bind(live.moment.as_ref().map(Json)).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn delete_live_message(&mut self, subject: Subject, id: MessageId) -> Result<()> {
        let delete = query("DELETE FROM live_messages WHERE subject = ? AND message = ?");
        delete.bind(Json(subject)).bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
