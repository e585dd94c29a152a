//! One job, from being picked up to being settled or put off.

use std::{sync::Arc, time::Duration};

use crate::{
    club::{App, Error, Receipt, Result, community, outbox},
    discord::{
        ApiError, Bot, Bucket,
        delivery::{Delivered, Delivery, Failure},
        survive,
    },
    model::{Job, Retry},
};

/// A job that may be dropped is, once it has failed this often through our own fault.
const MAX_FAULTS: u32 = 20;

/// Returns the job's key, and the bucket that it was parked for, if it was.
pub async fn run(bot: Arc<Bot>, job: Job) -> (String, Option<Bucket>) {
    let mut delivery = None;
    let outcome = survive(async {
        Ok(match community::club(&bot.app, job.club).await? {
            Some(club) => {
                super::tasks::run(delivery.insert(Delivery::new(&bot, &job, club)), &job.task).await
            }
            None => Ok(Vec::new()),
        })
    })
    .await;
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

async fn record(bot: &Bot, job: &Job, outcome: &Delivered) -> Result<()> {
    let app = &bot.app;
    match outcome {
        Ok(receipts) => {
            outbox::record(app, receipts.iter().cloned().chain([Receipt::Done(job.id)])).await
        }
        Err(Failure::Later(ApiError::MustWait(bucket))) => {
            outbox::park(app, job.id, &bucket.key()).await
        }
        Err(Failure::Later(error)) => {
            tracing::warn!(job = %job.id, attempts = job.attempts, "a delivery will be retried: {error}");
            outbox::retry(app, job).await
        }
        Err(Failure::Never(error)) => {
            tracing::warn!(job = %job.id, club = %job.club, "a delivery was given up: {error}");
            give_up(app, job).await
        }
        // A search that was cut short by a shutdown is owed still, and at once.
        Err(Failure::Ours(_)) if bot.handlers.is_closed() => Ok(()),
        Err(Failure::Ours(error)) => {
            tracing::error!(job = %job.id, attempts = job.attempts, "a job failed: {error}");
            let is_hopeless = job.attempts >= MAX_FAULTS && !matches!(error, Error::Unavailable(_));
            if is_hopeless { give_up(app, job).await } else { outbox::retry(app, job).await }
        }
    }
}

async fn give_up(app: &App, job: &Job) -> Result<()> {
    match job.task.policy(job.club).retry {
        Retry::UntilDone => outbox::retry(app, job).await,
        Retry::WhileHopeful => outbox::record(app, [Receipt::Done(job.id)]).await,
        Retry::ForTurnIn(game) => outbox::abandon_board(app, job.id, game).await,
    }
}
