use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow};

use crate::{
    model::{Attempt, AttemptId, Member, MemberId, ServerId, Solver, Time},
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
            progress: row.try_get("progress")?,
        })
    }
}

impl FromRow<'_, SqliteRow> for Solver {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            member: Member::from_row(row)?,
            streak: row.try_get("run")?,
            solved: row.try_get("solved")?,
            solved_today: row.try_get("solved_today")?,
        })
    }
}

impl Db {
    pub async fn attempt(&mut self, member: MemberId, id: AttemptId) -> Result<Option<Attempt>> {
        let attempt = query_as("SELECT * FROM attempts WHERE id = ? AND member = ?");
        Ok(attempt.bind(id).bind(member).fetch_optional(self.sql()).await?)
    }

    /// The one shown most recently first.
    pub async fn attempts(&mut self, member: MemberId) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM attempts WHERE member = ? ORDER BY shown_at DESC, id DESC";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }

    /// The member's run of solved daily puzzles that ends on `day`.
    pub async fn streak(&mut self, member: MemberId, day: i64) -> Result<u32> {
        let streak = query_scalar("SELECT streak FROM attempts WHERE member = ? AND day = ?");
        Ok(streak.bind(member).bind(day).fetch_optional(self.sql()).await?.unwrap_or(0))
    }

    /// Everyone who has solved a daily puzzle, longest present streak first.
    pub async fn solvers(&mut self, server: ServerId, today: i64) -> Result<Vec<Solver>> {
        let sql = "SELECT members.*, count(*) AS solved, max(day) = ?2 AS solved_today,
                          max(iif(day >= ?2 - 1, streak, 0)) * NOT EXISTS (
                              SELECT 1 FROM attempts
                              WHERE member = members.id AND day = ?2 AND progress = 'given_up') AS run
                   FROM members JOIN attempts ON member = members.id
                   WHERE server = ?1 AND day IS NOT NULL AND progress = 'solved'
                   GROUP BY members.id ORDER BY run DESC, solved DESC, sum(mistakes), members.id";
        Ok(query_as(sql).bind(server).bind(today).fetch_all(self.sql()).await?)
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

    /// Saves the attempt as the one that its member was shown last.
    pub async fn save_attempt(&mut self, attempt: &Attempt, now: Time) -> Result<()> {
        let sql = "UPDATE attempts SET moves = ?, mistakes = ?, progress = ?,
                       shown_at = max(?, (SELECT max(shown_at) + 1 FROM attempts other
                                          WHERE other.member = attempts.member))
                   WHERE id = ?";
        let save = query(sql).bind(attempt.moves.to_string()).bind(attempt.mistakes);
        save.bind(attempt.progress).bind(now).bind(attempt.id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_streak(&mut self, attempt: AttemptId, streak: u32) -> Result<()> {
        let save = query("UPDATE attempts SET streak = ? WHERE id = ?").bind(streak).bind(attempt);
        save.execute(self.sql()).await?;
        Ok(())
    }
}
