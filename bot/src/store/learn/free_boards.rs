//! Positions that members have opened a private board on.

use attangle_rules::Position;
use sqlx::{query, query_scalar, sqlite::SqliteRow};

use crate::{
    model::{GameNumber, MemberId, Time},
    store::{Db, Result, Tx, rows},
};

impl Db {
    pub async fn free_board(
        &mut self,
        member: MemberId,
        number: GameNumber,
    ) -> Result<Option<Position>> {
        let start = query("SELECT start FROM free_boards WHERE member = +? AND id = -?")
            .bind(member)
            .bind(number);
        Ok(start
            .try_map(|row: SqliteRow| rows::parsed(&row, "start"))
            .fetch_optional(self.sql())
            .await?)
    }

    pub async fn free_boards(&mut self, member: MemberId) -> Result<Vec<(GameNumber, String)>> {
        let boards =
            sqlx::query_as("SELECT -id, start FROM free_boards WHERE member = +?").bind(member);
        Ok(boards.fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// The same position has the same number again. All but the `kept` latest go, with their notebooks.
    pub async fn open_free_board(
        &mut self,
        member: MemberId,
        start: Position,
        now: Time,
        kept: u32,
    ) -> Result<GameNumber> {
        let sql = "INSERT INTO free_boards (member, start, opened_at) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET opened_at = ?3 RETURNING -id";
        let number = self
            .returning(query_scalar(sql).bind(member).bind(start.to_string()).bind(now))
            .await?;
        let sql = "DELETE FROM free_boards WHERE id IN (
                       SELECT id FROM free_boards WHERE member = +$1 ORDER BY opened_at DESC, id DESC LIMIT -1 OFFSET +$2);
                   DELETE FROM notebooks WHERE member = +$1 AND number < 0 AND -number NOT IN (
                       SELECT id FROM free_boards WHERE member = +$1)";
        query(sql).bind(member).bind(kept).execute(self.sql()).await?;
        Ok(number)
    }
}
