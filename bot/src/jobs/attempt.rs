//! One job, from being picked up to being settled or put off.

use std::{sync::Arc, time::Duration};

use crate::{
    club::{Club, Error, Receipt, Result},
    discord::{
        ApiError, Bot, Bucket,
        delivery::{Failure, deliver},
        survive,
    },
    model::{Job, Retry, ServerId, Task, Work},
};

/// A job that may be dropped is, once it has failed this often through our own fault.
const MAX_FAULTS: u32 = 20;

/// What a job that is done leaves to be stored.
type Outcome = std::result::Result<Vec<Receipt>, Failure>;

/// Returns the job's key, and the bucket that it was parked for, if it was.
pub async fn run(bot: Arc<Bot>, job: Job) -> (String, Option<Bucket>) {
    let outcome = survive(async { Ok(attempt(&bot, &job).await) }).await;
    let outcome = outcome.unwrap_or_else(|panic| Err(Failure::Ours(panic)));
    // Staying in flight until the outcome is stored keeps a full disk from repeating a message.
    while let Err(error) = record(&bot, &job, &outcome).await {
        tracing::error!(job = %job.id, "cannot store a job's outcome: {error}");
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    match outcome {
        Err(Failure::Later(ApiError::MustWait(bucket))) => (job.key(), Some(bucket)),
        _ => (job.key(), None),
    }
}

async fn attempt(bot: &Bot, job: &Job) -> Outcome {
    match &job.task {
        Task::Post(post) => Box::pin(deliver(bot, job, post)).await,
        Task::Work(work) => {
            Ok(Box::pin(carry_out(&bot.club, job.server, *work)).await.map(|()| Vec::new())?)
        }
    }
}

async fn carry_out(club: &Club, server: ServerId, work: Work) -> Result<()> {
    match work {
        Work::Think { game, asked_at } => club.think(game, asked_at).await,
        Work::Recompute { game } => club.recompute(game).await,
        Work::EndVacation { member } => club.end_vacation(server, member).await,
        Work::Keep(appointment) => club.keep(appointment).await,
        Work::Award(event) => club.award(event).await,
        Work::Scrub => club.scrub().await,
        Work::Purge => club.purge(server).await,
    }
}

async fn record(bot: &Bot, job: &Job, outcome: &Outcome) -> Result<()> {
    let club = &bot.club;
    match outcome {
        Ok(receipts) => club.note(receipts.iter().cloned().chain([Receipt::Done(job.id)])).await,
        Err(Failure::Later(ApiError::MustWait(bucket))) => club.park(job.id, &bucket.key()).await,
        Err(Failure::Later(error)) => {
            tracing::warn!(job = %job.id, attempts = job.attempts, "a delivery will be retried: {error}");
            club.retry(job).await
        }
        Err(Failure::Never(error)) => {
            tracing::warn!(job = %job.id, server = %job.server, "a delivery was given up: {error}");
            give_up(club, job).await
        }
        // A search that was cut short by a shutdown is owed still, and at once.
        Err(Failure::Ours(_)) if bot.handlers.is_closed() => Ok(()),
        Err(Failure::Ours(error)) => {
            tracing::error!(job = %job.id, attempts = job.attempts, "a job failed: {error}");
            let is_hopeless = job.attempts >= MAX_FAULTS && !matches!(error, Error::Unavailable(_));
            if is_hopeless { give_up(club, job).await } else { club.retry(job).await }
        }
    }
}

async fn give_up(club: &Club, job: &Job) -> Result<()> {
    match job.task.policy(job.server).retry {
        Retry::UntilDone => club.retry(job).await,
        Retry::WhileHopeful => club.note([Receipt::Done(job.id)]).await,
        Retry::ForTurnIn(game) => club.abandon_board(job.id, game).await,
    }
}
