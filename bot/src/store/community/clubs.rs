use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{Club, ClubId, ClubSettings, GameNumber, Language, Time},
    store::{Db, Result, Tx, rows},
};

impl FromRow<'_, SqliteRow> for Club {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        rows::club(row, row.try_get("id")?)
    }
}

impl Db {
    pub async fn club(&mut self, id: ClubId) -> Result<Option<Club>> {
        let club = query_as("SELECT * FROM clubs WHERE id = +?").bind(id);
        Ok(club.fetch_optional(self.sql()).await?)
    }

    /// Every server, with whether the bot has been removed from it.
    pub async fn club_ids(&mut self) -> Result<Vec<(ClubId, bool)>> {
        let clubs = query_as("SELECT id, removed_at IS NOT NULL FROM clubs");
        Ok(clubs.fetch_all(self.sql()).await?)
    }

    pub async fn is_removed(&mut self, club: ClubId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM clubs WHERE id = +? AND removed_at IS NOT NULL)";
        Ok(query_scalar(sql).bind(club).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    /// Adds the server if it is new.
    pub async fn save_reported_language(&mut self, id: ClubId, language: Language) -> Result<()> {
        let sql = "INSERT INTO clubs (id, reported_language) VALUES (?1, ?2)
                   ON CONFLICT DO UPDATE SET reported_language = ?2";
        query(sql).bind(id).bind(language).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_settings(&mut self, id: ClubId, settings: &ClubSettings) -> Result<()> {
        let sql = "UPDATE clubs SET settings = ? WHERE id = +?";
        query(sql).bind(Json(settings)).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_removed_at(&mut self, id: ClubId, time: Option<Time>) -> Result<()> {
        let sql = "UPDATE clubs SET removed_at = ? WHERE id = +?";
        query(sql).bind(time).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub(in crate::store) async fn next_number(&mut self, club: ClubId) -> Result<GameNumber> {
        let sql =
            "UPDATE clubs SET last_number = last_number + 1 WHERE id = +? RETURNING last_number";
        self.returning(query_scalar(sql).bind(club)).await
    }

    pub async fn next_finish_order(&mut self, club: ClubId) -> Result<i64> {
        let sql = "UPDATE clubs SET last_finish_order = last_finish_order + 1 WHERE id = +?
                   RETURNING last_finish_order";
        self.returning(query_scalar(sql).bind(club)).await
    }

    pub async fn mark_puzzle_posted(&mut self, club: ClubId, day: i64) -> Result<()> {
        let mark = query("UPDATE clubs SET puzzle_posted_day = ? WHERE id = +?");
        mark.bind(day).bind(club).execute(self.sql()).await?;
        Ok(())
    }
}
