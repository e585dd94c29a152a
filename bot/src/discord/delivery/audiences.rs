//! The ways to post: for everyone, for a game's audience, or for one member.

use crate::{
    club::Receipt,
    discord::{
        delivery::{Delivered, Delivery, Failure, PlaceOwner},
        message::Card,
    },
    model::{
        Audience, ChannelId, Game, Language, Member, Place, Snapshot, Subject, Thread,
        TrackedMessage,
    },
};

impl Delivery<'_> {
    pub async fn post_to(&self, channel: ChannelId, card: Card) -> Delivered {
        self.post_once(PlaceOwner::Nobody, Place::new(channel, Thread::None), card).await
    }

    /// The game channel as it is now set, or else where the subject `began`.
    pub fn main_place(&self, began: ChannelId) -> Place {
        let channel = self.club.settings.channel.unwrap_or(began);
        Place { last_seen: Some(began), ..Place::new(channel, Thread::None) }
    }

    pub async fn post_to_main(&self, began: ChannelId, card: Card) -> Delivered {
        self.post_once(PlaceOwner::Nobody, self.main_place(began), card).await
    }

    /// Posts something that is never edited.
    pub async fn post_once(&self, owner: PlaceOwner<'_>, place: Place, card: Card) -> Delivered {
        if place.is_nowhere() {
            return Ok(Vec::new());
        }
        self.post(owner, place, &card).await.map(|_| Vec::new())
    }

    /// Posts something that is drawn again whenever its subject changes.
    pub async fn post_live(&self, subject: Subject, place: Place, card: Card) -> Delivered {
        if place.is_nowhere() {
            return Ok(Vec::new());
        }
        let (posted, problems) = self.post(PlaceOwner::Nobody, place, &card).await?;
        let card = self.bot.with_warnings(card, &problems, self.club.language());
        Ok(vec![Receipt::Shown(self.club.id, card.tracked(subject, posted, None))])
    }

    /// Posts a board or a notice.
    pub async fn post_about(
        &self,
        game: &Game,
        audience: Audience<'_>,
        mut snapshot: Snapshot,
        card: Card,
    ) -> Result<TrackedMessage, Failure> {
        let posted;
        (posted, snapshot.problems) = match audience {
            Audience::Public => {
                self.post(PlaceOwner::Game(game), game.place.clone(), &card).await?
            }
            Audience::Direct(member) => {
                (self.direct_message(member, card.clone()).await?, Vec::new())
            }
        };
        let card = self.bot.with_warnings(card, &snapshot.problems, self.club.language());
        Ok(card.tracked(Subject::Game(game.id), posted, Some(snapshot)))
    }

    /// By direct message if they prefer that and take them, else in `channel`.
    pub async fn tell(
        &self,
        member: &Member,
        channel: ChannelId,
        card: impl Fn(Language) -> Card,
    ) -> Delivered {
        self.tell_in(member, PlaceOwner::Nobody, Place::new(channel, Thread::None), card).await
    }

    pub async fn tell_in(
        &self,
        member: &Member,
        owner: PlaceOwner<'_>,
        place: Place,
        card: impl Fn(Language) -> Card,
    ) -> Delivered {
        if member.preferences.direct_messages
            || member.preferences.plays_globally && self.club.id.is_global()
        {
            match self.direct_message(member, card(member.language)).await {
                Err(Failure::Never(_)) => {}
                sent => return sent.map(|_| Vec::new()),
            }
        }
        self.tell_publicly(member, owner, place, card(self.club.language())).await
    }

    pub async fn tell_publicly(
        &self,
        member: &Member,
        owner: PlaceOwner<'_>,
        place: Place,
        card: Card,
    ) -> Delivered {
        let Some(user) = member.user else { return Ok(Vec::new()) };
        self.post_once(owner, place, card.pinging([user])).await
    }
}
