//! Posting where the bot may not: a member's interaction lends its token, whose follow-ups need
//! no permission and ping as any message does.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::{
    discord::{
        Api,
        api::{ApiError, Outgoing, Token, Visibility},
    },
    model::{ChannelId, DeliveryProblem, Posted},
};

/// A token lives for fifteen minutes.
const LIFETIME: Duration = Duration::from_secs(14 * 60);

/// The latest interaction in each channel that is closed to the bot.
#[derive(Default)]
pub struct BorrowedTokens(Mutex<HashMap<ChannelId, BorrowedToken>>);

#[derive(Clone)]
pub struct BorrowedToken {
    token: Token,
    /// Why the bot can't post there.
    pub problem: DeliveryProblem,
    lent_at: Instant,
    answered: CancellationToken,
}

impl BorrowedTokens {
    /// Lends an interaction's token if its channel needs one, for use once the guard is dropped.
    pub fn note(
        &self,
        channel: ChannelId,
        obstacle: Option<DeliveryProblem>,
        token: &Token,
    ) -> Option<DropGuard> {
        let mut all = self.0.lock();
        let Some(problem) = obstacle.filter(|&it| it != DeliveryProblem::ThreadLocked) else {
            all.remove(&channel);
            return None;
        };
        all.retain(|_, it| it.lent_at.elapsed() < LIFETIME);
        let answered = CancellationToken::new();
        let borrowed = BorrowedToken {
            token: token.clone(),
            problem,
            lent_at: Instant::now(),
            answered: answered.clone(),
        };
        all.insert(channel, borrowed);
        Some(answered.drop_guard())
    }

    pub fn find(&self, channel: ChannelId) -> Option<BorrowedToken> {
        self.0.lock().get(&channel).filter(|it| it.lent_at.elapsed() < LIFETIME).cloned()
    }
}

impl BorrowedToken {
    /// Waits for the interaction's own answer, which must come first.
    pub async fn post(
        &self,
        api: &Api,
        channel: ChannelId,
        message: &Outgoing,
    ) -> std::result::Result<Posted, ApiError> {
        self.answered.cancelled().await;
        Ok(Posted {
            channel,
            message: api.follow_up(&self.token, message, Visibility::Public).await?,
        })
    }
}
