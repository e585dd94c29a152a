//! Getting one message to the best place that will take it.

use super::{Failure, trouble};
use crate::{
    discord::{
        Bot,
        api::{ApiError, Bucket, Cause, Outgoing, Reservation},
        message::Card,
    },
    keyed_lock::Held,
    model::{
        ChannelId, Game, GameId, Job, Place, Posted, Server, Thread, Tournament, Trouble, UserId,
    },
};

pub struct Courier<'a> {
    pub bot: &'a Bot,
    pub job: &'a Job,
    pub server: &'a Server,
}

/// Whose place it is, and so who remembers when it changes.
#[derive(Clone, Copy)]
pub enum Home<'a> {
    Game(&'a Game),
    Tournament(&'a Tournament),
    Nobody,
}

impl Courier<'_> {
    /// Takes the game's lock, and returns the game as it then is, if the job is still owed.
    pub async fn lock_game(&self, id: GameId) -> Result<Option<(Held, Game)>, Failure> {
        let lock = self.bot.game_locks.lock(id).await;
        let mut db = self.bot.club.read().await?;
        // In this order, a game that has moved on is always seen to have replaced the job.
        let game = db.game(id).await?;
        Ok(if db.is_owed(self.job.id).await? { game.map(|game| (lock, game)) } else { None })
    }

    pub async fn direct_message(&self, user: UserId, card: &Card) -> Result<Posted, Failure> {
        let channel = self.bot.api.open_direct_channel(user).await?;
        let reserved = self.bot.api.limits.reserve(Bucket::Posts(channel))?;
        Ok(self.send(&reserved, channel, &self.bot.painter.render(card).await?).await?)
    }

    pub async fn edit(&self, posted: Posted, card: &Card) -> Result<(), Failure> {
        Ok(self.bot.api.edit_message(posted, &card.without_file()).await?)
    }

    /// Tries each of the place's channels in turn.
    pub async fn post(&self, home: Home<'_>, place: Place, card: &Card) -> Result<Posted, Failure> {
        let mut troubles = Vec::new();
        let saved = self.open_thread(home, place, &mut troubles).await?;
        let thread = saved.thread().map_or(Thread::None, Thread::Open);
        let mut place = Place { thread, ..saved.clone() };
        let mut refusal = ApiError::Transient("there is nowhere to post".into());
        for channel in place.candidates(self.server.settings.channel) {
            match self.try_channel(channel, card, &mut place, &troubles).await {
                Ok(posted) => {
                    if place != saved {
                        self.remember(home, &place).await?;
                    }
                    return Ok(posted);
                }
                Err(Failure::Never(error)) => {
                    let is_thread = place.thread() == Some(channel);
                    troubles.extend(
                        error.cause().and_then(|cause| trouble::of_posting(cause, is_thread)),
                    );
                    if troubles.last() == Some(&Trouble::ThreadDeleted) {
                        place.thread = Thread::None;
                    }
                    refusal = error;
                }
                Err(failure) => return Err(failure),
            }
        }
        Err(Failure::Never(refusal))
    }

    /// Posts in one channel, naming the troubles not named before, and notes that it worked.
    async fn try_channel(
        &self,
        channel: ChannelId,
        card: &Card,
        place: &mut Place,
        troubles: &[Trouble],
    ) -> Result<Posted, Failure> {
        let mut untold: Vec<_> =
            troubles.iter().copied().filter(|it| !place.told.contains(it)).collect();
        untold.dedup();
        let warning = |&trouble: &Trouble| trouble::warning(trouble, self.server.language());
        let reserved = self.bot.api.limits.reserve(Bucket::Posts(channel))?;
        let message = self.bot.painter.render(card).await?;
        let message = untold.iter().map(warning).fold(message, Outgoing::with_line);
        let posted = match self.send(&reserved, channel, &message).await {
            Err(error) if error.may_be_about_files() && message.file.is_some() => {
                let more = Some(Trouble::CannotAttach).filter(|it| !place.told.contains(it));
                untold.extend(more);
                let message =
                    more.iter().map(warning).fold(message.in_words_alone(), Outgoing::with_line);
                self.send(&reserved, channel, &message).await?
            }
            sent => sent?,
        };
        place.current = channel;
        place.told.extend(untold);
        Ok(posted)
    }

    async fn send(
        &self,
        reserved: &Reservation<'_>,
        channel: ChannelId,
        message: &Outgoing,
    ) -> Result<Posted, ApiError> {
        let send = || self.bot.api.create_message(reserved, channel, message, &self.job.nonce);
        match send().await {
            Err(error) if error.cause() == Some(Cause::ThreadArchived) => {
                self.bot.api.reopen_thread(channel).await?;
                send().await
            }
            sent => sent,
        }
    }

    pub(super) async fn remember(&self, home: Home<'_>, place: &Place) -> Result<(), Failure> {
        match home {
            Home::Game(game) => Ok(self.bot.club.move_game(game.id, place).await?),
            Home::Tournament(tournament) => {
                Ok(self.bot.club.move_tournament(tournament.id, place).await?)
            }
            Home::Nobody => Ok(()),
        }
    }
}
