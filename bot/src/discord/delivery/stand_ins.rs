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
        interaction::Surroundings,
    },
    model::{ChannelId, Posted, Trouble},
};

/// A token lives for fifteen minutes.
const LIFETIME: Duration = Duration::from_secs(14 * 60);

/// The latest interaction in each channel that is closed to the bot.
#[derive(Default)]
pub struct StandIns(Mutex<HashMap<ChannelId, StandIn>>);

#[derive(Clone)]
pub struct StandIn {
    token: Token,
    /// Why the bot can't post there.
    pub trouble: Trouble,
    lent_at: Instant,
    answered: CancellationToken,
}

impl StandIns {
    /// Lends an interaction's token if its channel needs one, for use once the guard is dropped.
    pub fn note(&self, here: Surroundings, token: &Token) -> Option<DropGuard> {
        let mut all = self.0.lock();
        let Some(trouble) = here.obstacle.filter(|&it| it != Trouble::ThreadLocked) else {
            all.remove(&here.channel);
            return None;
        };
        all.retain(|_, it| it.lent_at.elapsed() < LIFETIME);
        let answered = CancellationToken::new();
        let stand_in = StandIn {
            token: token.clone(),
            trouble,
            lent_at: Instant::now(),
            answered: answered.clone(),
        };
        all.insert(here.channel, stand_in);
        Some(answered.drop_guard())
    }

    pub fn find(&self, channel: ChannelId) -> Option<StandIn> {
        self.0.lock().get(&channel).filter(|it| it.lent_at.elapsed() < LIFETIME).cloned()
    }
}

impl StandIn {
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
