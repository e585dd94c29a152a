//! One job, from being picked up to being settled or put off.

use std::{sync::Arc, time::Duration};

use crate::{
    club::{Error, Result},
    discord::{
        ApiError, Bot,
        delivery::{Failure, deliver},
        survive,
    },
    model::{Job, JobId, Task},
};

/// A message that fails through our own fault this often is dropped, to free its lane.
const MAX_FAULTS: u32 = 20;

pub async fn run(bot: Arc<Bot>, job: Job) -> JobId {
    let outcome = survive(async { Ok(attempt(&bot, &job).await) }).await;
    let outcome = outcome.unwrap_or_else(|panic| Err(Failure::Ours(panic)));
    // Staying in flight until the outcome is stored keeps a full disk from repeating a message.
    while let Err(error) = record(&bot, &job, &outcome).await {
        tracing::error!(job = %job.id, "cannot store a job's outcome: {error}");
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    job.id
}

async fn attempt(bot: &Bot, job: &Job) -> std::result::Result<(), Failure> {
    match job.task {
        Task::Think { game, asked_at } => Ok(bot.club.think(game, asked_at).await?),
        Task::Recompute { game } => Ok(bot.club.recompute(game).await?),
        Task::Purge => Ok(bot.club.purge(job.server).await?),
        _ => deliver(bot, job).await,
    }
}

async fn record(bot: &Bot, job: &Job, outcome: &std::result::Result<(), Failure>) -> Result<()> {
    let club = &bot.club;
    match outcome {
        Ok(()) => club.settle(job.id).await,
        Err(Failure::Later(ApiError::RateLimited { until, .. })) => {
            club.retry(job, Some(*until)).await
        }
        Err(Failure::Later(error)) => {
            tracing::warn!(job = %job.id, attempts = job.attempts, "a delivery will be retried: {error}");
            club.retry(job, None).await
        }
        Err(Failure::Never(error)) => {
            tracing::warn!(job = %job.id, server = %job.server, "a delivery was given up: {error}");
            give_up(bot, job).await
        }
        // A search that was cut short by a shutdown is owed still, and at once.
        Err(Failure::Ours(_)) if bot.handlers.is_closed() => Ok(()),
        Err(Failure::Ours(error)) => {
            tracing::error!(job = %job.id, attempts = job.attempts, "a job failed: {error}");
            let must_succeed = matches!(job.task, Task::Think { .. } | Task::Recompute { .. });
            let is_hopeless = job.attempts >= MAX_FAULTS && !matches!(error, Error::Unavailable(_));
            if is_hopeless && !must_succeed {
                give_up(bot, job).await
            } else {
                club.retry(job, None).await
            }
        }
    }
}

async fn give_up(bot: &Bot, job: &Job) -> Result<()> {
    match job.task {
        Task::Board { game, .. } => bot.club.abandon_board(job.id, game).await,
        _ => bot.club.settle(job.id).await,
    }
}
