//! Giving a game or an event its thread.

use super::{Courier, Failure, Home, trouble};
use crate::{
    discord::{
        api::{ApiError, Cause},
        features::play::game_words,
    },
    model::{ChannelId, MessageId, Place, Thread, Trouble},
    words::shorten,
};

const MAX_THREAD_NAME: usize = 100;

impl Courier<'_> {
    /// The place with its thread open, if one is wanted and can be had.
    pub(super) async fn open_thread(
        &self,
        home: Home<'_>,
        place: Place,
        troubles: &mut Vec<Trouble>,
    ) -> Result<Place, Failure> {
        troubles
            .extend((place.thread == Thread::Impossible).then_some(Trouble::ChannelHoldsNoThreads));
        let Thread::Wanted(under) = place.thread else { return Ok(place) };
        let name = match home {
            Home::Game(game) => game_words::title(game, self.server.language()),
            Home::Tournament(tournament) => format!("🏆 {}", tournament.name),
            Home::Nobody => return Ok(place),
        };
        match self.create_thread(place.channel, under, &shorten(&name, MAX_THREAD_NAME)).await {
            Ok(thread) => {
                // Remembered first, so that a command typed under the first board finds its game.
                let place = Place { thread: Thread::Open(thread), current: thread, ..place };
                self.remember(home, &place).await?;
                Ok(place)
            }
            Err(error) => {
                troubles.extend(trouble::of_opening_thread(
                    error.cause().ok_or(Failure::Later(error))?,
                ));
                Ok(place)
            }
        }
    }

    async fn create_thread(
        &self,
        channel: ChannelId,
        under: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, ApiError> {
        let create = |under| self.bot.api.create_thread(self.server.id, channel, under, name);
        let created = create(under).await;
        match (under, created.as_ref().err().and_then(ApiError::cause)) {
            // A thread has its message's id, and this one is ours from an earlier try.
            (Some(message), Some(Cause::ThreadExists)) => Ok(ChannelId(message.0)),
            (Some(_), Some(Cause::MessageGone)) => create(None).await,
            _ => created,
        }
    }
}
