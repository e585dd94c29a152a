use sqlx::{query, query_as, query_scalar, types::Json};

use super::{Db, Result, Tx};
use crate::model::{ClubId, MessageId, Subject, TrackedMessage};

impl Db {
    /// Those of `subjects` that have a live message.
    pub async fn shown_subjects(&mut self, subjects: &[Subject]) -> Result<Vec<Subject>> {
        let sql = "SELECT value FROM json_each(?)
                   WHERE EXISTS (SELECT 1 FROM tracked_messages WHERE subject = value)";
        let shown: Vec<Json<_>> =
            query_scalar(sql).bind(Json(subjects)).fetch_all(self.sql()).await?;
        Ok(shown.into_iter().map(|Json(subject)| subject).collect())
    }

    pub async fn tracked_subjects(&mut self) -> Result<Vec<(ClubId, Subject)>> {
        let subjects = query_as("SELECT club, subject FROM tracked_messages GROUP BY subject");
        let subjects: Vec<(_, Json<_>)> = subjects.fetch_all(self.sql()).await?;
        Ok(subjects.into_iter().map(|(club, Json(subject))| (club, subject)).collect())
    }

    /// Oldest first.
    pub async fn tracked_messages(&mut self, subject: Subject) -> Result<Vec<TrackedMessage>> {
        let messages =
            query_as("SELECT * FROM tracked_messages WHERE subject = +? ORDER BY message");
        Ok(messages.bind(Json(subject)).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// Saves some and then deletes others, in one trip.
    pub async fn update_tracked_messages(
        &mut self,
        saved: &[(ClubId, &TrackedMessage)],
        deleted: &[(Subject, MessageId)],
    ) -> Result<()> {
        let rows = saved.iter().map(|(club, live)| {
            (
                live.subject,
                (live.posted.channel, live.posted.message),
                club,
                live.fingerprint,
                &live.snapshot,
            )
        });
        let sql = "REPLACE INTO tracked_messages (subject, channel, message, club, fingerprint, snapshot)
                   SELECT value -> 0, value ->> '$[1][0]', value ->> '$[1][1]', value ->> 2, value ->> 3, value ->> 4
                   FROM json_each($1);
                   DELETE FROM tracked_messages
                   WHERE (subject, message) IN (SELECT value -> 0, value ->> 1 FROM json_each($2))";
        query(sql)
            .bind(Json(rows.collect::<Vec<_>>()))
            .bind(Json(deleted))
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
