//! Public messages that are kept true as what they show changes.

use serde::{Deserialize, Serialize};

use super::{ChallengeId, ChannelId, MessageId, TournamentId};

/// Where a message is. It is stored as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, sqlx::FromRow)]
#[serde(from = "(ChannelId, MessageId)", into = "(ChannelId, MessageId)")]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

impl From<(ChannelId, MessageId)> for Posted {
    fn from((channel, message): (ChannelId, MessageId)) -> Self {
        Self { channel, message }
    }
}

impl From<Posted> for (ChannelId, MessageId) {
    fn from(posted: Posted) -> Self {
        (posted.channel, posted.message)
    }
}

/// What a live message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Challenge(ChallengeId),
    SignUp(TournamentId),
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct LiveMessage {
    #[sqlx(json)]
    pub subject: Subject,
    #[sqlx(flatten)]
    pub posted: Posted,
    /// Stands for what it now says, if that is known.
    pub fingerprint: Option<i64>,
}
