//! Giving a game or an event its thread.

use super::{Delivered, Delivery, Failure, PlaceOwner, problem, unless_refused};
use crate::{
    club::{compete, outbox, play},
    discord::{
        api::{ApiError, Cause},
        message::game_title,
    },
    model::{
        ChannelId, DeliveryProblem, Game, GameId, MemberId, MessageId, Place, Thread, Tournament,
        TournamentId,
    },
    words::shorten,
};

const MAX_THREAD_NAME: usize = 100;

impl Delivery<'_> {
    /// The place with its thread open, if one is wanted and can be had now. No message waits for
    /// one: if Discord is slow to give it, it is still wanted for the next.
    pub async fn open_thread(
        &self,
        owner: PlaceOwner<'_>,
        place: Place,
        problems: &mut Vec<DeliveryProblem>,
    ) -> Result<Place, Failure> {
        problems.extend(
            (place.thread == Thread::Impossible).then_some(DeliveryProblem::ChannelHoldsNoThreads),
        );
        let Thread::Wanted(under) = place.thread else { return Ok(place) };
        // Whoever has the lock may be opening this very thread.
        let (_lock, place) = match owner {
            PlaceOwner::Tournament(Tournament { id, .. }) => {
                let lock = self.bot.tournament_locks.async_lock(*id).await;
                let present = compete::tournament_by_id(self.app, *id).await?;
                (Some(lock), present.map_or(place, |tournament| tournament.place))
            }
            _ => (None, place),
        };
        if place.is_settled() {
            return Ok(place);
        }
        let name = match owner {
            // An arena's games are played out in its own thread.
            PlaceOwner::Game(game @ Game { tournament: Some(arena), .. }) if game.is_live() => {
                let room = self.room_of(*arena).await?.unwrap_or(place.current);
                return Ok(Place {
                    last_seen: Some(place.channel),
                    ..Place::new(room, Thread::None)
                });
            }
            // Discord gives a server few threads at a time, and an event's games are many.
            PlaceOwner::Game(game @ Game { tournament: Some(event), .. })
                if game.moves.is_empty() =>
            {
                return Ok(Place {
                    current: self.room_of(*event).await?.unwrap_or(place.current),
                    ..place
                });
            }
            PlaceOwner::Game(game) => game_title(game, self.club.language()),
            PlaceOwner::Tournament(tournament) => format!("🏆 {}", tournament.name),
            PlaceOwner::Nobody => return Ok(place),
        };
        match self.create_thread(place.channel, under, &shorten(&name, MAX_THREAD_NAME)).await {
            Ok(thread) => {
                // Remembered first, so that a command typed under the first board finds its game.
                let place = Place { thread: Thread::Open(thread), current: thread, ..place };
                self.remember(owner, &place).await?;
                Ok(place)
            }
            Err(error) => {
                let Some(cause) = error.cause() else { return Ok(place) };
                problems.extend(problem::of_opening_thread(cause));
                Ok(Place { thread: Thread::None, ..place })
            }
        }
    }

    /// Where the event's own messages go.
    async fn room_of(&self, id: TournamentId) -> Result<Option<ChannelId>, Failure> {
        let Some(event) = compete::tournament_by_id(self.app, id).await? else {
            return Ok(None);
        };
        let mut problems = Vec::new();
        let place =
            self.open_thread(PlaceOwner::Tournament(&event), event.place.clone(), &mut problems);
        Ok(Some(Box::pin(place).await?.current))
    }

    /// A thread is listed only for its members, and those who aren't pinged there would not join.
    /// Being added notifies them, so it waits for their quiet hours to end.
    pub async fn seat_players(&self, id: GameId, only: Option<MemberId>) -> Delivered {
        let Some(game) = play::game_by_id(self.app, id).await? else { return Ok(Vec::new()) };
        let Some(thread) = game.place.thread() else { return Ok(Vec::new()) };
        let mut asleep = Vec::new();
        for side in game.players.iter().filter(|side| only.is_none_or(|it| it == side.id())) {
            if let Some((_, morning)) = game.quiet_period(side, self.app.now()) {
                asleep.push((side.id(), morning));
            } else if let Some(user) = side.user() {
                // One player having left is no reason to leave the other out.
                unless_refused(self.bot.api.add_thread_member(thread, user).await)?;
            }
        }
        for (member, morning) in asleep {
            outbox::seat_later(self.app, &game, member, morning).await?;
        }
        Ok(Vec::new())
    }

    pub async fn rename_thread(&self, id: GameId) -> Delivered {
        let Some(game) = play::game_by_id(self.app, id).await? else { return Ok(Vec::new()) };
        let Some(thread) = game.place.thread() else { return Ok(Vec::new()) };
        let name = shorten(&game_title(&game, self.club.language()), MAX_THREAD_NAME);
        Ok(self.bot.api.rename_thread(thread, &name).await.map(|()| Vec::new())?)
    }

    async fn create_thread(
        &self,
        channel: ChannelId,
        under: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, ApiError> {
        let create =
            |under| self.bot.api.create_thread(self.club.id.server(), channel, under, name);
        let created = create(under).await;
        match (under, created.as_ref().err().and_then(ApiError::cause)) {
            // A thread has its message's id, and this one is ours from an earlier try.
            (Some(message), Some(Cause::ThreadExists)) => Ok(ChannelId(message.0)),
            (Some(_), Some(Cause::MessageGone)) => create(None).await,
            _ => created,
        }
    }
}
