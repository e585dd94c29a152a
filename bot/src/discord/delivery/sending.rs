//! Getting one message to the best place that will take it.

use super::{Failure, problem};
use crate::{
    club::{community, outbox},
    discord::{
        Bot,
        api::{ApiError, Bucket, Cause, Outgoing, Reservation},
        delivery::Delivery,
        message::Card,
    },
    model::{ChannelId, DeliveryProblem, Game, Member, Place, Posted, Thread, Tournament},
};

/// Whose place it is, and so who remembers when it changes.
#[derive(Clone, Copy)]
pub enum PlaceOwner<'a> {
    Game(&'a Game),
    Tournament(&'a Tournament),
    Nobody,
}

impl PlaceOwner<'_> {
    fn place(&self) -> Option<&Place> {
        match self {
            Self::Game(game) => Some(&game.place),
            Self::Tournament(tournament) => Some(&tournament.place),
            Self::Nobody => None,
        }
    }
}

impl Delivery<'_> {
    pub async fn direct_message(&self, member: &Member, card: Card) -> Result<Posted, Failure> {
        if community::has_left(self.app, member.id).await? {
            return Err(ApiError::Refused {
                cause: Cause::MemberGone,
                message: "left the server".into(),
            }
            .into());
        }
        // Discord knows a nonce in any channel, and one job may write to both players.
        let nonce = format!("{:.10}{:x}", self.job.nonce, member.id.0);
        let card = self.bot.with_names(self.club.id, card).await;
        self.bot.direct_message(member, card.about_club(Some(self.club.id)), &nonce).await
    }

    /// Tries each of the place's channels in turn. Returns the problems that the message named.
    pub async fn post(
        &self,
        owner: PlaceOwner<'_>,
        place: Place,
        card: &Card,
    ) -> Result<(Posted, Vec<DeliveryProblem>), Failure> {
        let mut problems = Vec::new();
        let mut place = self.open_thread(owner, place, &mut problems).await?;
        if !problems.is_empty() {
            place.thread = Thread::None;
        }
        let mut refusal = ApiError::Transient("there is nowhere to post".into());
        for channel in place.candidates(self.club.settings.channel) {
            match self.try_channel(channel, card, &mut place, &problems).await {
                Ok(posted) => {
                    if Some(&place) != owner.place() {
                        self.remember(owner, &place).await?;
                    }
                    return Ok(posted);
                }
                Err(Failure::Never(error)) => {
                    let is_thread = place.thread() == Some(channel);
                    problems.extend(
                        error.cause().and_then(|cause| problem::of_posting(cause, is_thread)),
                    );
                    if problems.last() == Some(&DeliveryProblem::ThreadDeleted) {
                        place.thread = Thread::None;
                    }
                    refusal = error;
                }
                Err(failure) => return Err(failure),
            }
        }
        Err(Failure::Never(refusal))
    }

    /// Posts in one channel, naming the problems not named before, and notes that it worked.
    async fn try_channel(
        &self,
        channel: ChannelId,
        card: &Card,
        place: &mut Place,
        problems: &[DeliveryProblem],
    ) -> Result<(Posted, Vec<DeliveryProblem>), Failure> {
        let borrowed = self.bot.borrowed_tokens.find(channel);
        let problems = problems.iter().copied().chain(borrowed.as_ref().map(|it| it.problem));
        let mut unreported: Vec<_> = problems.filter(|it| !place.told.contains(it)).collect();
        unreported.dedup();
        let warning = |&problem: &DeliveryProblem| {
            problem::warning(problem, &self.bot.invite_link, self.club.language())
        };
        let reserved = self.bot.api.limits.reserve(Bucket::Posts(channel))?;
        let message = self.bot.render(self.club.id, card.clone()).await?;
        let message = unreported.iter().map(warning).fold(message, Outgoing::with_line);
        let posted = match self.send(&reserved, channel, &message, &self.job.nonce).await {
            Err(error) if error.may_be_about_files() && message.file.is_some() => {
                let more =
                    Some(DeliveryProblem::CannotAttach).filter(|it| !place.told.contains(it));
                unreported.extend(more);
                let message =
                    more.iter().map(warning).fold(message.in_words_alone(), Outgoing::with_line);
                self.send(&reserved, channel, &message, &self.job.nonce).await?
            }
            sent => sent?,
        };
        place.current = channel;
        place.told.extend(&unreported);
        Ok((posted, unreported))
    }

    async fn send(
        &self,
        reserved: &Reservation<'_>,
        channel: ChannelId,
        message: &Outgoing,
        nonce: &str,
    ) -> Result<Posted, ApiError> {
        let api = &self.bot.api;
        if let Some(sent) = self.bot.borrowed_tokens.post(api, channel, message).await {
            return sent;
        }
        let send = |nonce| api.create_message(reserved, channel, message, nonce);
        let second_nonce = format!("{nonce}+");
        let sent = send(nonce).await;
        match sent.as_ref().err().and_then(ApiError::cause) {
            Some(Cause::ThreadArchived) => {
                api.reopen_thread(channel).await?;
                send(nonce).await
            }
            // An earlier try arrived, and has been deleted since.
            Some(Cause::MessageGone) => send(&second_nonce).await,
            _ => sent,
        }
    }

    pub async fn remember(&self, owner: PlaceOwner<'_>, place: &Place) -> Result<(), Failure> {
        match owner {
            PlaceOwner::Game(game) => Ok(outbox::move_game(self.app, game.id, place).await?),
            PlaceOwner::Tournament(tournament) => {
                Ok(outbox::move_tournament(self.app, tournament.id, place).await?)
            }
            PlaceOwner::Nobody => Ok(()),
        }
    }
}

impl Bot {
    pub async fn direct_message(
        &self,
        member: &Member,
        card: Card,
        nonce: &str,
    ) -> Result<Posted, Failure> {
        let Bot { api, app, drawing, .. } = self;
        let erased = || ApiError::Refused { cause: Cause::MemberGone, message: "erased".into() };
        let user = member.user.ok_or_else(erased)?;
        let channel = match outbox::direct_channel(app, user).await? {
            Some(channel) => channel,
            None => {
                let channel = api.open_direct_channel(user).await?;
                outbox::note_direct_channel(app, user, channel).await?;
                channel
            }
        };
        let reserved = api.limits.reserve(Bucket::Posts(channel))?;
        let message = drawing.render(&card).await?;
        Ok(api.create_message(&reserved, channel, &message, nonce).await?)
    }
}
