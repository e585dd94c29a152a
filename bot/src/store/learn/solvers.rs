//! Streaks, and the running totals behind the table of solvers.

use sqlx::{query, query_as, query_scalar};

use crate::{
    model::{ClubId, MemberId, Solver, UserId},
    store::{Db, Result, Tx},
};

impl Db {
    /// The member's run of solved daily puzzles that ends on `day`.
    pub async fn streak(&mut self, user: UserId, day: i64) -> Result<u32> {
        let streak = query_scalar("SELECT streak FROM attempts WHERE user = +? AND day = +?");
        Ok(streak.bind(user).bind(day).fetch_optional(self.sql()).await?.unwrap_or(0))
    }

    /// The first `limit` solvers by present streak, and `reader` wherever they stand. Those who
    /// are level as shown share a rank.
    pub async fn solvers(
        &mut self,
        club: ClubId,
        today: i64,
        limit: u32,
        reader: MemberId,
    ) -> Result<Vec<Solver>> {
        let sql = "SELECT members.*, ranked.* FROM (
                       SELECT *, rank() OVER (ORDER BY run DESC, solved DESC) AS rank,
                              row_number() OVER (ORDER BY run DESC, solved DESC, mistakes, member) AS line
                       FROM (SELECT id AS member, solved, mistakes, streak_day = ?2 AS solved_today,
                                    iif(streak_day >= ?2 - 1 AND gave_up_day != ?2, streak, 0) AS run
                             FROM members CROSS JOIN solvers USING (user)
                             WHERE club = +?1 AND solved > 0 AND left_at IS NULL
                               AND (?1 != 0 OR id = ?4 OR (SELECT preferences ->> 'plays_globally' FROM people WHERE user = members.user)))) ranked CROSS JOIN members_with_people members ON members.id = member
                   WHERE line <= ?3 OR member = +?4 ORDER BY line";
        let solvers = query_as(sql).bind(club).bind(today).bind(limit).bind(reader);
        Ok(solvers.fetch_all(self.sql()).await?)
    }

    /// Those who solved the day's puzzle in time.
    pub async fn solver_count(&mut self, club: ClubId, day: i64) -> Result<u32> {
        let sql = "SELECT count(*) FROM members CROSS JOIN attempts USING (user)
                   WHERE club = +? AND day = +? AND streak > 0 AND left_at IS NULL";
        Ok(query_scalar(sql).bind(club).bind(day).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    pub async fn count_solved(&mut self, user: UserId, mistakes: u32) -> Result<()> {
        let sql = "INSERT INTO solvers (user, solved, mistakes) VALUES (?1, 1, ?2)
                   ON CONFLICT DO UPDATE SET solved = solved + 1, mistakes = mistakes + ?2";
        query(sql).bind(user).bind(mistakes).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn count_given_up(&mut self, user: UserId, day: i64) -> Result<()> {
        let sql = "INSERT INTO solvers (user, gave_up_day) VALUES (?1, ?2)
                   ON CONFLICT DO UPDATE SET gave_up_day = max(gave_up_day, ?2)";
        query(sql).bind(user).bind(day).execute(self.sql()).await?;
        Ok(())
    }

    /// For a puzzle that has been counted as solved.
    pub async fn save_streak(&mut self, user: UserId, day: i64, streak: u32) -> Result<()> {
        let sql = "UPDATE attempts SET streak = ?3 WHERE user = +?1 AND day = +?2;
                   UPDATE solvers SET streak = ?3, streak_day = ?2
                   WHERE user = +?1 AND streak_day <= ?2";
        query(sql).bind(user).bind(day).bind(streak).execute(self.sql()).await?;
        Ok(())
    }
}
