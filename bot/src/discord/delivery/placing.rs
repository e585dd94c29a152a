//! Where something that a member starts will be posted.

use crate::{
    club::{Announcer, Result},
    discord::interaction::{Cx, Surroundings},
    model::{ChannelId, Language, MessageId, Place, Subject, Thread, Trouble},
};

impl Cx<'_> {
    /// Where a new game belongs. One asked for in a thread of ours goes to that thread's channel.
    pub async fn home_channel(&self) -> Result<ChannelId> {
        let server = &self.visit.server;
        let here = self.here.channel;
        if server.settings.channel.is_some() || self.here.holds_threads {
            return Ok(self.visit.notice_board());
        }
        let mut db = self.club.read().await?;
        Ok(match db.game_in_thread(server.id, here).await? {
            Some(game) => game.place.channel,
            None => db.channel_of_tournament_in(server.id, here).await?.unwrap_or(here),
        })
    }

    /// A place in `channel`, with a thread if it may have one.
    pub fn place_in(&self, channel: ChannelId, under: Option<MessageId>) -> Place {
        let thread = match self.visit.server.settings.threads {
            false => Thread::None,
            true if self.obstacle_in(channel).is_some() => Thread::None,
            true if channel == self.here.channel && !self.here.holds_threads => Thread::Impossible,
            true => Thread::Wanted(under),
        };
        Place {
            last_seen: (!self.here.is_direct).then_some(self.here.channel),
            ..Place::new(channel, thread)
        }
    }

    /// A place under the subject's message, which may have had to go elsewhere than `meant_for`.
    pub async fn place_under(&self, subject: Subject, meant_for: ChannelId) -> Result<Place> {
        let posted = self.club.read().await?.live_messages(subject).await?.pop();
        Ok(match posted.map(|live| live.posted) {
            Some(posted) => self.place_in(posted.channel, Some(posted.message)),
            None => self.place_in(meant_for, None),
        })
    }

    /// Why the bot can't post in `channel`, as far as this interaction tells.
    pub fn obstacle_in(&self, channel: ChannelId) -> Option<Trouble> {
        self.here.obstacle.filter(|_| channel == self.here.channel)
    }

    pub fn warning(&self, trouble: Trouble, lang: Language) -> String {
        super::warning(trouble, &self.bot.invite_link, lang)
    }

    /// Notes that a move was made here, and says who is to announce it. If that is the handler,
    /// also any trouble that it must name.
    pub fn locate_move(&self, place: &mut Place) -> (Announcer, Option<Trouble>) {
        let Surroundings { channel, obstacle, .. } = self.here;
        if obstacle != Some(Trouble::ThreadLocked) && !self.here.is_direct {
            place.last_seen = Some(channel);
        }
        if obstacle.is_none() && place.thread() == Some(channel) {
            place.current = channel;
        }
        if !place.is_settled() || self.announcer_for(place.current) == Announcer::Runner {
            return (Announcer::Runner, None);
        }
        let untold = obstacle.filter(|it| *it != Trouble::ThreadLocked && !place.told.contains(it));
        place.told.extend(untold);
        (Announcer::Handler, untold)
    }
}
