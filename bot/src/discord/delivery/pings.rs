//! Telling one member something, by direct message or in public.

use super::{Courier, Delivered, Failure, Home, Keeping};
use crate::discord::features::play::lobby;
use crate::{
    discord::{
        features::play::{moments, notices},
        message::Card,
    },
    model::{About, Game, GameId, Language, Member, MemberId, Moment, Place, Posted, Thread},
};

impl Courier<'_> {
    /// By direct message if they prefer that and take them, else publicly.
    pub(super) async fn tell(
        &self,
        member: &Member,
        home: Home<'_>,
        place: Place,
        card: impl Fn(Language) -> Card,
    ) -> Delivered {
        if self.tell_directly(member, &card).await?.is_some() {
            return Ok(Vec::new());
        }
        self.tell_publicly(member, home, place, card(self.server.language())).await
    }

    /// `None` if the member doesn't want direct messages, or Discord won't take this one.
    async fn tell_directly(
        &self,
        member: &Member,
        card: impl Fn(Language) -> Card,
    ) -> Result<Option<(Posted, Card)>, Failure> {
        let Some(user) = member.user.filter(|_| member.preferences.direct_messages) else {
            return Ok(None);
        };
        let card = card(member.language).direct_about(Some(self.server.id));
        match self.direct_message(member.id, user, &card).await {
            Err(Failure::Never(_)) => Ok(None),
            sent => Ok(Some((sent?, card))),
        }
    }

    async fn tell_publicly(
        &self,
        member: &Member,
        home: Home<'_>,
        place: Place,
        card: Card,
    ) -> Delivered {
        let Some(user) = member.user else { return Ok(Vec::new()) };
        self.post_once(home, place, card.pinging([user])).await
    }

    /// A direct message carries the board or the request itself, so that it can be answered there.
    async fn ping_about_game(&self, member: &Member, mut game: Game) -> Delivered {
        let now = self.bot.club.now();
        // The ping links to the thread, which the board may not have opened yet.
        game.place =
            self.open_thread(Home::Game(&game), game.place.clone(), &mut Vec::new()).await?;
        let Some(told) = moments::awaiting(&game, member.id) else { return Ok(Vec::new()) };
        let moment = Moment { reader: Some(member.id), ..Moment::of(&game, told) };
        let card = |lang| moments::present(&game, &moment, now, lang).unwrap_or_default();
        match self.tell_directly(member, card).await? {
            Some((posted, card)) if game.is_running() => {
                Ok(vec![Keeping::Moment(game.id, moment).receipt(self.server.id, posted, &card)])
            }
            Some(_) => Ok(Vec::new()),
            None => {
                let card = notices::ping(&game, &moment.told, member, self.server.language());
                self.tell_publicly(member, Home::Game(&game), game.place.clone(), card).await
            }
        }
    }

    pub(super) async fn ping(&self, member: MemberId, about: About) -> Delivered {
        let club = &self.bot.club;
        let Some(member) = club.read().await?.member(member).await? else { return Ok(Vec::new()) };
        match about {
            About::Challenge(id) => {
                let challenge = club.read().await?.challenge(id).await?;
                let Some(challenge) = challenge.filter(|it| it.is_open(club.now())) else {
                    return Ok(Vec::new());
                };
                let card = |lang| notices::challenged(&challenge, &member, lang);
                self.tell(&member, Home::Nobody, Place::new(challenge.channel, Thread::None), card)
                    .await
            }
            About::Game { game, revision } => {
                let locked =
                    self.lock_game(game).await?.filter(|(_, game)| game.revision == revision);
                let Some((_lock, game)) = locked else { return Ok(Vec::new()) };
                self.ping_about_game(&member, game).await
            }
            About::Unanswered(id) => {
                let Some(challenge) = club.read().await?.challenge(id).await? else {
                    return Ok(Vec::new());
                };
                let card = |lang| notices::unanswered(&challenge, lang);
                self.tell(&member, Home::Nobody, Place::new(challenge.channel, Thread::None), card)
                    .await
            }
            About::WaitOver(channel) => {
                let card = |lang| lobby::view::nobody_came(&member, lang);
                self.tell(&member, Home::Nobody, Place::new(channel, Thread::None), card).await
            }
            About::KeepPaused(id) => {
                let wait = club.read().await?.wait(id).await?;
                let Some(wait) = wait.filter(|wait| wait.is_paused) else { return Ok(Vec::new()) };
                let card = |lang| lobby::view::paused(&wait, lang);
                self.tell(&member, Home::Nobody, Place::new(wait.channel, Thread::None), card).await
            }
            About::Tournament(id) => self.ping_about_event(&member, id).await,
        }
    }

    pub(super) async fn remind(&self, member: MemberId, id: GameId, last: bool) -> Delivered {
        let mut waiting = self.bot.club.read().await?.running_games(member).await?;
        waiting.retain(|game| game.awaits(member));
        waiting.sort_by_key(Game::runs_out);
        let host = waiting.iter().find(|game| game.id == id).or(waiting.first());
        let Some(host) = host else { return Ok(Vec::new()) };
        let Some((_lock, game)) = self.lock_game(host.id).await? else { return Ok(Vec::new()) };
        let card = |lang| notices::reminder(host.to_move(), &waiting, last, lang);
        self.tell(host.to_move(), Home::Game(&game), game.place.clone(), card).await
    }
}
