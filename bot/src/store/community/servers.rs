use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{GameNumber, Language, Server, ServerId, ServerSettings, Time},
    store::{Db, Result, Tx, rows},
};

impl FromRow<'_, SqliteRow> for Server {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        rows::server(row, row.try_get("id")?)
    }
}

impl Db {
    pub async fn server(&mut self, id: ServerId) -> Result<Option<Server>> {
        let server = query_as("SELECT * FROM servers WHERE id = +?").bind(id);
        Ok(server.fetch_optional(self.sql()).await?)
    }

    /// Every server, with whether the bot has been removed from it.
    pub async fn server_ids(&mut self) -> Result<Vec<(ServerId, bool)>> {
        let servers = query_as("SELECT id, removed_at IS NOT NULL FROM servers");
        Ok(servers.fetch_all(self.sql()).await?)
    }

    pub async fn is_removed(&mut self, server: ServerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM servers WHERE id = +? AND removed_at IS NOT NULL)";
        Ok(query_scalar(sql).bind(server).fetch_one(self.sql()).await?)
    }

    pub async fn servers_removed_before(&mut self, time: Time) -> Result<Vec<ServerId>> {
        let servers = query_scalar("SELECT id FROM servers WHERE removed_at <= ?").bind(time);
        Ok(servers.fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// Adds the server if it is new.
    pub async fn save_reported_language(&mut self, id: ServerId, language: Language) -> Result<()> {
        let sql = "INSERT INTO servers (id, reported_language) VALUES (?1, ?2)
                   ON CONFLICT DO UPDATE SET reported_language = ?2";
        query(sql).bind(id).bind(language).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_settings(&mut self, id: ServerId, settings: &ServerSettings) -> Result<()> {
        let sql = "UPDATE servers SET settings = ? WHERE id = +?";
        query(sql).bind(Json(settings)).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_removed_at(&mut self, id: ServerId, time: Option<Time>) -> Result<()> {
        let sql = "UPDATE servers SET removed_at = ? WHERE id = +?";
        query(sql).bind(time).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub(in crate::store) async fn next_number(&mut self, server: ServerId) -> Result<GameNumber> {
        let sql =
            "UPDATE servers SET last_number = last_number + 1 WHERE id = +? RETURNING last_number";
        self.returning(query_scalar(sql).bind(server)).await
    }

    pub async fn next_finish_order(&mut self, server: ServerId) -> Result<i64> {
        let sql = "UPDATE servers SET last_finish_order = last_finish_order + 1 WHERE id = +?
                   RETURNING last_finish_order";
        self.returning(query_scalar(sql).bind(server)).await
    }

    /// The servers that want the puzzle of `day` and haven't had it, which are marked as having.
    pub async fn claim_puzzle_posts(&mut self, day: i64) -> Result<Vec<ServerId>> {
        let sql = "UPDATE servers SET puzzle_posted_day = ?1
                   WHERE puzzle_posted_day < ?1 AND removed_at IS NULL
                     AND settings ->> 'puzzle_channel' IS NOT NULL
                   RETURNING id";
        Ok(query_scalar(sql).bind(day).fetch_all(self.sql()).await?)
    }
}
