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

    /// `None` if the channel has no token that will do, and the message must go another way.
    pub async fn post(
        &self,
        api: &Api,
        channel: ChannelId,
        message: &Outgoing,
    ) -> Option<Result<Posted, ApiError>> {
        let BorrowedToken { token, answered, .. } = self.find(channel)?;
        // The interaction's own answer must come first.
        answered.cancelled().await;
        match api.follow_up(&token, message, Visibility::Public).await {
            Err(ApiError::MustWait(_)) => None,
            Err(error @ ApiError::Refused { .. }) if !error.may_be_about_files() => {
                // It is dead, or the message may have arrived: either way it gets no second try.
                self.0.lock().retain(|_, it| it.token.interaction != token.interaction);
                None
            }
            sent => Some(sent.map(|message| Posted { channel, message })),
        }
    }

    pub fn find(&self, channel: ChannelId) -> Option<BorrowedToken> {
        self.0.lock().get(&channel).filter(|it| it.lent_at.elapsed() < LIFETIME).cloned()
    }
}
