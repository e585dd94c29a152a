//! Attempts at puzzles.

use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{Attempt, AttemptId, MemberId, Time},
    store::{Db, Result, Tx, rows},
};

impl FromRow<'_, SqliteRow> for Attempt {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            puzzle: rows::size(row, "puzzle")?,
            day: row.try_get("day")?,
            moves: rows::parsed(row, "moves")?,
            mistakes: row.try_get("mistakes")?,
            is_hinted: row.try_get("is_hinted")?,
            last_mistake: rows::parsed(row, "last_mistake")?,
            progress: row.try_get("progress")?,
            shown_at: row.try_get("shown_at")?,
        })
    }
}

impl Db {
    pub async fn attempt(&mut self, member: MemberId, id: AttemptId) -> Result<Option<Attempt>> {
        let attempt = query_as("SELECT * FROM attempts WHERE id = +? AND member = +?");
        Ok(attempt.bind(id).bind(member).fetch_optional(self.sql()).await?)
    }

    /// All of them, for an export. The one shown most recently is first.
    pub async fn attempts(&mut self, member: MemberId) -> Result<Vec<Attempt>> {
        self.latest_attempts(member, u32::MAX).await
    }

    /// The one shown most recently first.
    pub async fn latest_attempts(&mut self, member: MemberId, limit: u32) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM attempts INDEXED BY attempts_by_showing WHERE member = +?
                   ORDER BY shown_at DESC, id DESC LIMIT +?";
        Ok(query_as(sql).bind(member).bind(limit).fetch_all(self.sql()).await?)
    }

    pub async fn daily_attempt(&mut self, member: MemberId, day: i64) -> Result<Option<Attempt>> {
        let attempt = query_as("SELECT * FROM attempts WHERE member = +? AND day = +?");
        Ok(attempt.bind(member).bind(day).fetch_optional(self.sql()).await?)
    }

    /// At most one of each difficulty.
    pub async fn open_practice(&mut self, member: MemberId) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM attempts INDEXED BY open_practice
                   WHERE member = +? AND day IS NULL AND progress = 'open'";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }

    /// The first of `puzzles` that the member has never practised on, or else the one begun longest ago.
    pub async fn freshest_puzzle(
        &mut self,
        member: MemberId,
        puzzles: &[usize],
    ) -> Result<Option<usize>> {
        let sql = "SELECT value FROM json_each(?2) ORDER BY (
                       SELECT max(attempts.id) FROM attempts INDEXED BY practice_by_puzzle
                       WHERE member = +?1 AND puzzle = value AND day IS NULL), key LIMIT 1";
        let puzzle = query_scalar(sql).bind(member).bind(Json(puzzles));
        Ok(puzzle.fetch_optional(self.sql()).await?.map(|index: u32| index as usize))
    }
}

impl Tx {
    pub async fn add_attempt(
        &mut self,
        member: MemberId,
        puzzle: usize,
        day: Option<i64>,
    ) -> Result<AttemptId> {
        let sql =
            "INSERT INTO attempts (member, puzzle, day, shown_at) VALUES (?, ?, ?, 0) RETURNING id";
        self.returning(query_scalar(sql).bind(member).bind(puzzle as i64).bind(day)).await
    }

    pub async fn save_attempt(&mut self, attempt: &Attempt) -> Result<()> {
        let sql = "UPDATE attempts SET moves = ?, mistakes = ?, last_mistake = ?, progress = ?, is_hinted = ?
                   WHERE id = +?";
        let save = query(sql)
            .bind(attempt.moves.to_string())
            .bind(attempt.mistakes)
            .bind(attempt.last_mistake.to_string())
            .bind(attempt.progress)
            .bind(attempt.is_hinted)
            .bind(attempt.id);
        save.execute(self.sql()).await?;
        Ok(())
    }

    /// Makes it the one that its member was shown last.
    pub async fn mark_shown(&mut self, attempt: AttemptId, now: Time) -> Result<()> {
        let sql = "UPDATE attempts SET shown_at = max(?, (
                       SELECT max(shown_at) + 1 FROM attempts other WHERE other.member = attempts.member))
                   WHERE id = +?";
        query(sql).bind(now).bind(attempt).execute(self.sql()).await?;
        Ok(())
    }
}
