//! Telling one member something, by direct message or in public.

use super::{Courier, Delivered, Failure, Home};
use crate::{
    discord::{features::play::notices, message::Card},
    model::{About, Game, GameId, Language, Member, MemberId, Place, Thread},
};

impl Courier<'_> {
    /// By direct message if they prefer that and take them, else publicly.
    async fn tell(
        &self,
        member: &Member,
        home: Home<'_>,
        place: Place,
        card: impl Fn(Language) -> Card,
    ) -> Delivered {
        let Some(user) = member.user else { return Ok(Vec::new()) };
        if member.preferences.direct_messages {
            match self.direct_message(member.id, user, &card(member.language)).await {
                Err(Failure::Never(_)) => {}
                sent => return sent.map(|_| Vec::new()),
            }
        }
        self.post_once(home, place, card(self.server.language()).pinging([user])).await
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
                let Some((_lock, mut game)) = locked else { return Ok(Vec::new()) };
                // The ping links to the thread, which the board may not have opened yet.
                game.place = self
                    .open_thread(Home::Game(&game), game.place.clone(), &mut Vec::new())
                    .await?;
                let card = |lang| notices::ping(&game, &member, lang);
                self.tell(&member, Home::Game(&game), game.place.clone(), card).await
            }
            About::Tournament(id) => {
                let Some(tournament) = club.read().await?.tournament(id).await? else {
                    return Ok(Vec::new());
                };
                let card = |lang| notices::started(&tournament, &member, lang);
                self.tell(
                    &member,
                    Home::Nobody,
                    Place::new(tournament.place.current, Thread::None),
                    card,
                )
                .await
            }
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
