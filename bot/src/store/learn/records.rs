//! Imports, reviews and studies.

use sqlx::{query, query_as, query_scalar, types::Json};

use crate::{
    model::{ClubId, GameNumber, MemberId, Review, Study, StudyId, Time},
    store::{Db, Result, Tx},
};

impl Db {
    /// The record that the member imported as `number`.
    pub async fn import(&mut self, member: MemberId, number: GameNumber) -> Result<Option<String>> {
        let record = query_scalar("SELECT record FROM imports WHERE member = +? AND number = +?");
        Ok(record.bind(member).bind(number).fetch_optional(self.sql()).await?)
    }

    /// The member's newest import, and when it was made.
    pub async fn last_import(&mut self, member: MemberId) -> Result<Option<(GameNumber, Time)>> {
        let sql = "SELECT number, imported_at FROM imports WHERE member = +? ORDER BY number DESC LIMIT 1";
        Ok(query_as(sql).bind(member).fetch_optional(self.sql()).await?)
    }

    /// Newest first.
    pub async fn imports(&mut self, member: MemberId) -> Result<Vec<(GameNumber, String)>> {
        let sql = "SELECT number, record FROM imports WHERE member = +? ORDER BY number DESC";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }

    pub async fn review(&mut self, club: ClubId, number: GameNumber) -> Result<Option<Review>> {
        let review = query_scalar("SELECT review FROM reviews WHERE club = +? AND number = +?");
        let review = review.bind(club).bind(number).fetch_optional(self.sql()).await?;
        Ok(review.map(|Json(review)| review))
    }

    pub async fn study(&mut self, member: MemberId, id: StudyId) -> Result<Option<Study>> {
        let study = query_as("SELECT * FROM studies WHERE id = +? AND member = +?");
        Ok(study.bind(id).bind(member).fetch_optional(self.sql()).await?)
    }

    pub async fn studies(&mut self, member: MemberId) -> Result<Vec<Study>> {
        let studies = query_as("SELECT * FROM studies WHERE member = +?").bind(member);
        Ok(studies.fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_import(
        &mut self,
        club: ClubId,
        member: MemberId,
        record: &str,
        now: Time,
    ) -> Result<GameNumber> {
        let number = self.next_number(club).await?;
        let sql = "INSERT INTO imports (club, number, member, record, imported_at)
                   VALUES (?, ?, ?, ?, ?)";
        let add = query(sql).bind(club).bind(number).bind(member).bind(record).bind(now);
        add.execute(self.sql()).await?;
        Ok(number)
    }

    pub async fn delete_import(&mut self, club: ClubId, number: GameNumber) -> Result<()> {
        for sql in [
            "DELETE FROM imports WHERE club = +? AND number = +?",
            "DELETE FROM reviews WHERE club = +? AND number = +?",
        ] {
            query(sql).bind(club).bind(number).execute(self.sql()).await?;
        }
        Ok(())
    }

    pub async fn save_review(
        &mut self,
        club: ClubId,
        number: GameNumber,
        review: &Review,
    ) -> Result<()> {
        let save = query("REPLACE INTO reviews (club, number, review) VALUES (?, ?, ?)");
        save.bind(club).bind(number).bind(Json(review)).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn add_study(
        &mut self,
        member: MemberId,
        study: &Study,
        now: Time,
    ) -> Result<StudyId> {
        let sql = "INSERT INTO studies (member, number, ply, tried, position, created_at)
                   VALUES (?, ?, ?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql)
            .bind(member)
            .bind(study.number)
            .bind(study.ply as i64)
            .bind(study.tried.to_string())
            .bind(study.position.to_string())
            .bind(now);
        self.returning(add).await
    }
}
