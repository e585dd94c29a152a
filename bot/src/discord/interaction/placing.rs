//! Where something that a member starts will be posted.

use crate::{
    club::{Result, Venue, outbox, play, refusal},
    discord::{
        delivery,
        interaction::{CurrentChannel, Cx},
    },
    model::{
        ChannelId, DeliveryProblem, Game, Language, MessageId, Place, Subject, Thread, UserId,
    },
};

impl Cx<'_> {
    /// Where a new game belongs. One asked for in a thread of ours goes to that thread's channel.
    pub async fn home_channel(&self) -> Result<ChannelId> {
        let club = &self.caller.club;
        let here = self.here.channel;
        if club.id.is_global() {
            return Ok(if self.caller.actor.venue == Venue::Chat { here } else { ChannelId::NONE });
        } else if club.settings.channel.is_some() || self.here.holds_threads {
            return Ok(self.caller.announcement_channel());
        }
        play::channel_behind(self.app, club.id, here).await
    }

    /// Where a game that follows from `game` is offered.
    pub async fn channel_after(
        &self,
        game: Option<&Game>,
        opponent: Option<UserId>,
    ) -> Result<ChannelId> {
        let club = &self.caller.club;
        let is_from_elsewhere = game.is_some_and(|game| {
            game.place.channel != self.here.channel
                && opponent.is_some_and(|it| game.is_played_by(it))
        });
        match game.and_then(|game| game.place.shown_in().map(|_| game.place.channel)) {
            // An opponent from another chat, or from the lobby, is a stranger to this one.
            _ if club.id.is_global() && is_from_elsewhere => Ok(ChannelId::NONE),
            _ if club.id.is_global() || !self.here.is_direct => self.home_channel().await,
            began => club.settings.channel.or(began).ok_or_else(|| refusal!("servers-only")),
        }
    }

    /// A place in `channel`, with a thread if it may have one.
    pub fn place_in(&self, channel: ChannelId, under: Option<MessageId>) -> Place {
        if self.caller.club.id.is_global() {
            return Place::new(channel, Thread::None);
        }
        let thread = match self.caller.club.settings.threads {
            false => Thread::None,
            true if self.obstacle_in(channel).is_some() => Thread::None,
            true if channel == self.here.channel && !self.here.holds_threads => Thread::Impossible,
            true => Thread::Wanted(under),
        };
        Place {
            last_seen: (!self.caller.actor.is_away()).then_some(self.here.channel),
            ..Place::new(channel, thread)
        }
    }

    /// A place under the subject's message, which may have had to go elsewhere than `meant_for`.
    pub async fn place_under(&self, subject: Subject, meant_for: ChannelId) -> Result<Place> {
        let posted = outbox::tracked_messages(self.app, subject).await?.pop();
        Ok(match posted.map(|live| live.posted) {
            Some(posted) => self.place_in(posted.channel, Some(posted.message)),
            None => self.place_in(meant_for, None),
        })
    }

    /// Why the bot can't post in `channel`, as far as this interaction tells.
    pub fn obstacle_in(&self, channel: ChannelId) -> Option<DeliveryProblem> {
        self.here.obstacle.filter(|_| channel == self.here.channel)
    }

    pub fn warning(&self, problem: DeliveryProblem, lang: Language) -> String {
        delivery::warning(problem, &self.bot.invite_link, lang)
    }

    /// Notes that a move was made here.
    pub fn note_move_in(&self, place: &mut Place) {
        let CurrentChannel { channel, obstacle, .. } = self.here;
        if obstacle != Some(DeliveryProblem::ThreadLocked)
            && !self.caller.actor.is_away()
            && !place.is_nowhere()
        {
            place.last_seen = Some(channel);
        }
        if obstacle.is_none() && place.thread() == Some(channel) {
            place.current = channel;
        }
    }
}
