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
        ChannelId, Game, GameId, Job, MemberId, Place, Posted, Server, Thread, Tournament, Trouble,
        UserId,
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

impl Home<'_> {
    fn place(&self) -> Option<&Place> {
        match self {
            Self::Game(game) => Some(&game.place),
            Self::Tournament(tournament) => Some(&tournament.place),
            Self::Nobody => None,
        }
    }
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

    pub async fn direct_message(
        &self,
        member: MemberId,
        user: UserId,
        card: &Card,
    ) -> Result<Posted, Failure> {
        let Bot { api, club, painter, .. } = self.bot;
        let known = club.read().await?.direct_channel(member).await?;
        let channel = match known {
            Some(channel) => channel,
            None => {
                let channel = api.open_direct_channel(user).await?;
                club.note_direct_channel(member, channel).await?;
                channel
            }
        };
        let reserved = api.limits.reserve(Bucket::Posts(channel))?;
        Ok(self.send(&reserved, channel, &painter.render(card).await?).await?)
    }

    /// Replaces a message's text and controls.
    pub async fn edit(&self, posted: Posted, card: &Card) -> Result<(), Failure> {
        Ok(self.bot.api.edit_message(posted, &card.without_file()).await?)
    }

    /// Tries each of the place's channels in turn. Returns the troubles that the message named.
    pub async fn post(
        &self,
        home: Home<'_>,
        place: Place,
        card: &Card,
    ) -> Result<(Posted, Vec<Trouble>), Failure> {
        let mut troubles = Vec::new();
        let mut place = self.open_thread(home, place, &mut troubles).await?;
        if !troubles.is_empty() {
            place.thread = Thread::None;
        }
        let mut refusal = ApiError::Transient("there is nowhere to post".into());
        for channel in place.candidates(self.server.settings.channel) {
            match self.try_channel(channel, card, &mut place, &troubles).await {
                Ok(posted) => {
                    if Some(&place) != home.place() {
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
    ) -> Result<(Posted, Vec<Trouble>), Failure> {
        let stand_in = self.bot.stand_ins.find(channel);
        let troubles = troubles.iter().copied().chain(stand_in.as_ref().map(|it| it.trouble));
        let mut untold: Vec<_> = troubles.filter(|it| !place.told.contains(it)).collect();
        untold.dedup();
        let warning = |&trouble: &Trouble| {
            trouble::warning(trouble, &self.bot.invite_link, self.server.language())
        };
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
        place.told.extend(&untold);
        Ok((posted, untold))
    }

    async fn send(
        &self,
        reserved: &Reservation<'_>,
        channel: ChannelId,
        message: &Outgoing,
    ) -> Result<Posted, ApiError> {
        let api = &self.bot.api;
        if let Some(stand_in) = self.bot.stand_ins.find(channel) {
            match stand_in.post(api, channel, message).await {
                Err(ApiError::Refused { .. }) => {}
                sent => return sent,
            }
        }
        let send = |nonce| api.create_message(reserved, channel, message, nonce);
        let second_nonce = format!("{}+", self.job.nonce);
        let sent = send(&self.job.nonce).await;
        match sent.as_ref().err().and_then(ApiError::cause) {
            Some(Cause::ThreadArchived) => {
                api.reopen_thread(channel).await?;
                send(&self.job.nonce).await
            }
            // An earlier try arrived, and has been deleted since.
            Some(Cause::MessageGone) => send(&second_nonce).await,
            _ => sent,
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
