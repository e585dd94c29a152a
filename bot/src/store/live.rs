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
        let messages = query_as("SELECT * FROM live_messages WHERE subject = +? ORDER BY message");
        Ok(messages.bind(Json(subject)).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// Saves some and then deletes others, in one trip.
    pub async fn update_live_messages(
        &mut self,
        saved: &[(ServerId, &LiveMessage)],
        deleted: &[(Subject, MessageId)],
    ) -> Result<()> {
        let rows = saved.iter().map(|(server, live)| {
            (live.subject, live.posted, server, live.fingerprint, &live.moment)
        });
        let sql = "REPLACE INTO live_messages (subject, channel, message, server, fingerprint, moment)
                   SELECT value -> 0, value ->> '$[1][0]', value ->> '$[1][1]', value ->> 2, value ->> 3, value ->> 4
                   FROM json_each($1);
                   DELETE FROM live_messages
                   WHERE (subject, message) IN (SELECT value -> 0, value ->> 1 FROM json_each($2))";
        query(sql)
            .bind(Json(rows.collect::<Vec<_>>()))
            .bind(Json(deleted))
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
