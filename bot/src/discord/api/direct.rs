//! A direct message to someone who need not be a member.

use super::{Api, ApiError, Bucket, Outgoing};
use crate::model::UserId;

/// Discord takes 2,000 characters.
const LONGEST: usize = 1900;

impl Api {
    pub async fn send_direct_message(
        &self,
        user: UserId,
        text: &str,
        nonce: &str,
    ) -> Result<(), ApiError> {
        let channel = self.open_direct_channel(user).await?;
        let reserved = self.limits.reserve(Bucket::Posts(channel))?;
        let content = text.chars().take(LONGEST).collect();
        let message = Outgoing { content, ..Outgoing::default() };
        self.create_message(&reserved, channel, &message, nonce).await.map(drop)
    }
}
