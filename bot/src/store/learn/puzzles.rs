//! Attempts at puzzles.

use sqlx::{query, query_as, query_scalar, types::Json};

use crate::{
    model::{Attempt, AttemptId, Time, UserId},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn attempt(&mut self, user: UserId, id: AttemptId) -> Result<Option<Attempt>> {
        let attempt = query_as("SELECT * FROM attempts WHERE id = +? AND user = +?");
        Ok(attempt.bind(id).bind(user).fetch_optional(self.sql()).await?)
    }

    /// All of them, for an export. The one shown most recently is first.
    pub async fn attempts(&mut self, user: UserId) -> Result<Vec<Attempt>> {
        self.latest_attempts(user, u32::MAX).await
    }

    /// The one shown most recently first.
    pub async fn latest_attempts(&mut self, user: UserId, limit: u32) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM attempts INDEXED BY attempts_by_showing WHERE user = +?
                   ORDER BY shown_at DESC, id DESC LIMIT +?";
        Ok(query_as(sql).bind(user).bind(limit).fetch_all(self.sql()).await?)
    }

    pub async fn daily_attempt(&mut self, user: UserId, day: i64) -> Result<Option<Attempt>> {
        let attempt = query_as("SELECT * FROM attempts WHERE user = +? AND day = +?");
        Ok(attempt.bind(user).bind(day).fetch_optional(self.sql()).await?)
    }

    /// At most one of each difficulty.
    pub async fn open_practice(&mut self, user: UserId) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM attempts INDEXED BY open_practice
                   WHERE user = +? AND day IS NULL AND progress = 'open'";
        Ok(query_as(sql).bind(user).fetch_all(self.sql()).await?)
    }

    /// The first of `puzzles` that the member has never practised on, or else the one begun longest ago.
    pub async fn freshest_puzzle(
        &mut self,
        user: UserId,
        puzzles: &[usize],
    ) -> Result<Option<usize>> {
        let sql = "SELECT value FROM json_each(?2) ORDER BY (
                       SELECT max(attempts.id) FROM attempts INDEXED BY practice_by_puzzle
                       WHERE user = +?1 AND puzzle = value AND day IS NULL), key LIMIT 1";
        let puzzle = query_scalar(sql).bind(user).bind(Json(puzzles));
        Ok(puzzle.fetch_optional(self.sql()).await?.map(|index: u32| index as usize))
    }
}

impl Tx {
    pub async fn add_attempt(
        &mut self,
        user: UserId,
        puzzle: usize,
        day: Option<i64>,
    ) -> Result<AttemptId> {
        let sql =
            "INSERT INTO attempts (user, puzzle, day, shown_at) VALUES (?, ?, ?, 0) RETURNING id";
        self.returning(query_scalar(sql).bind(user).bind(puzzle as i64).bind(day)).await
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
                       SELECT max(shown_at) + 1 FROM attempts other WHERE other.user = attempts.user))
                   WHERE id = +?";
        query(sql).bind(now).bind(attempt).execute(self.sql()).await?;
        Ok(())
    }
}
