use sqlx::{query, query_as, query_scalar, types::Json};

use super::{Db, Result, Tx};
use crate::model::{GameId, Job, JobId, ServerId, Task, Time};

impl Db {
    /// Jobs that are due and first in their lanes, other than those `running`. First tries lead.
    pub async fn due_jobs(&mut self, now: Time, running: &[JobId], limit: u32) -> Result<Vec<Job>> {
        let sql = "SELECT * FROM jobs WHERE due_at <= ?
                     AND id NOT IN (SELECT value FROM json_each(?))
                     AND NOT EXISTS (SELECT 1 FROM jobs earlier WHERE lane = jobs.lane AND id < jobs.id)
                   ORDER BY attempts > 0, due_at, id LIMIT ?";
        Ok(query_as(sql).bind(now).bind(Json(running)).bind(limit).fetch_all(self.sql()).await?)
    }

    /// Whether the job has been neither done nor superseded.
    pub async fn is_owed(&mut self, job: JobId) -> Result<bool> {
        let owed = query_scalar("SELECT EXISTS (SELECT 1 FROM jobs WHERE id = ?)").bind(job);
        Ok(owed.fetch_one(self.sql()).await?)
    }

    pub async fn is_board_owed(&mut self, game: GameId) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM jobs WHERE lane = ? AND task -> 'board' IS NOT NULL)";
        Ok(query_scalar(sql).bind(Task::board_lane(game)).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_job(&mut self, server: ServerId, task: &Task, due: Time) -> Result<JobId> {
        let sql = "DELETE FROM jobs WHERE lane = ?2 AND ?5;
                   INSERT INTO jobs (server, lane, task, due_at) VALUES (?1, ?2, ?3, ?4)";
        let add = query(sql).bind(server).bind(task.lane(server)).bind(Json(task)).bind(due);
        let added = add.bind(task.supersedes_lane()).execute(self.sql()).await?;
        Ok(JobId(added.last_insert_rowid()))
    }

    /// False if they were all gone already.
    pub async fn delete_jobs(&mut self, jobs: &[JobId]) -> Result<bool> {
        let delete = query("DELETE FROM jobs WHERE id IN (SELECT value FROM json_each(?))");
        Ok(delete.bind(Json(jobs)).execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn reschedule_job(&mut self, job: JobId, due: Time, attempts: u32) -> Result<()> {
        let reschedule = query("UPDATE jobs SET due_at = ?, attempts = ? WHERE id = ?");
        reschedule.bind(due).bind(attempts).bind(job).execute(self.sql()).await?;
        Ok(())
    }
}
