use sqlx::{query, query_as, query_scalar, types::Json};

use super::{Db, Result, Tx};
use crate::model::{ClubId, GameId, Job, JobId, Policy, Priority, Queue, Task, Time};

impl Db {
    /// The most that [`Self::ready_jobs`] gives of one priority.
    pub const JOBS_AT_ONCE: usize = 16;

    /// For each of `priorities`, the next few jobs that could start, other than those `running` or in
    /// their queues. See [`Job::key`].
    pub async fn ready_jobs(
        &mut self,
        now: Time,
        priorities: &[Priority],
        running: &[String],
    ) -> Result<Vec<Job>> {
        let sql = "SELECT jobs.* FROM json_each(?2) wanted CROSS JOIN jobs WHERE jobs.id IN (
                       SELECT id FROM jobs
                       WHERE waits_for = '' AND priority = wanted.value AND due_at <= ?1
                         AND coalesce(queue, CAST(id AS TEXT)) NOT IN (SELECT value FROM json_each(?3))
                       ORDER BY due_at, id LIMIT 16)";
        let jobs = query_as(sql).bind(now).bind(Json(priorities)).bind(Json(running));
        Ok(jobs.fetch_all(self.sql()).await?)
    }

    /// The most urgent of the jobs that wait for a rate limit.
    pub async fn next_job_waiting_for(&mut self, limit: &str) -> Result<Option<Job>> {
        let sql = "SELECT * FROM jobs WHERE waits_for = +? ORDER BY priority, due_at, id LIMIT 1";
        Ok(query_as(sql).bind(limit).fetch_optional(self.sql()).await?)
    }

    /// Whether the job has been neither done nor replaced.
    pub async fn is_pending(&mut self, job: JobId) -> Result<bool> {
        let owed = query_scalar("SELECT EXISTS (SELECT 1 FROM jobs WHERE id = +?)").bind(job);
        Ok(owed.fetch_one(self.sql()).await?)
    }

    pub async fn is_board_pending(&mut self, game: GameId) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM jobs WHERE queue = +? AND task -> 'board' IS NOT NULL)";
        Ok(query_scalar(sql).bind(Json(Queue::Game(game))).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_job(&mut self, club: ClubId, task: &Task, due: Time) -> Result<JobId> {
        let sql = "DELETE FROM jobs WHERE queue = +$2 AND $6;
                   INSERT INTO jobs (club, queue, priority, task, due_at, nonce, waits_for)
                   VALUES ($1, $2, $3, $4, $5, hex(randomblob(10)),
                           iif(EXISTS (SELECT 1 FROM jobs WHERE queue = +$2), 'queue', ''))";
        let Policy { queue, priority, replaces_queue, .. } = task.policy(club);
        let add =
            query(sql).bind(club).bind(queue.map(Json)).bind(priority).bind(Json(task)).bind(due);
        Ok(JobId(add.bind(replaces_queue).execute(self.sql()).await?.last_insert_rowid()))
    }

    /// As [`Self::add_job`] for each, in one trip. Each must be of a kind that replaces its queue.
    pub async fn add_jobs_in_separate_queues(
        &mut self,
        jobs: &[(ClubId, Task)],
        due: Time,
    ) -> Result<()> {
        let rows = jobs.iter().map(|(club, task)| {
            let Policy { queue, priority, .. } = task.policy(*club);
            (club, queue, priority, task)
        });
        let sql = "DELETE FROM jobs WHERE queue IN (SELECT value ->> 1 FROM json_each($1));
                   INSERT INTO jobs (club, queue, priority, task, due_at, nonce)
                   SELECT value ->> 0, value ->> 1, value ->> 2, value -> 3, $2, hex(randomblob(10))
                   FROM json_each($1)";
        query(sql).bind(Json(rows.collect::<Vec<_>>())).bind(due).execute(self.sql()).await?;
        Ok(())
    }

    /// False if they were all gone already.
    pub async fn delete_jobs(&mut self, jobs: &[JobId]) -> Result<bool> {
        let delete = query("DELETE FROM jobs WHERE id IN (SELECT value FROM json_each(?))");
        Ok(delete.bind(Json(jobs)).execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn reschedule_job(&mut self, job: JobId, due: Time, attempts: u32) -> Result<()> {
        let sql = "UPDATE jobs SET due_at = ?, attempts = ?,
                                   waits_for = iif(waits_for = 'queue', waits_for, '')
                   WHERE id = +?";
        query(sql).bind(due).bind(attempts).bind(job).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn park_job(&mut self, job: JobId, limit: &str) -> Result<()> {
        let park = query("UPDATE jobs SET waits_for = ? WHERE id = +?");
        park.bind(limit).bind(job).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn unpark_jobs(&mut self) -> Result<()> {
        let sql = "UPDATE jobs SET waits_for = '' WHERE waits_for NOT IN ('', 'queue')";
        query(sql).execute(self.sql()).await?;
        Ok(())
    }
}
