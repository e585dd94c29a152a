//! Posting what is owed. A job says only what to tell; the words are made from the present state.

mod courier;

use courier::{Courier, Home};

use super::{
    ApiError, Bot,
    card::Card,
    features::{board, challenge, ladder, notices, puzzle, tournament},
};
use crate::{
    club::{self, Event},
    model::{
        About, Bulletin, ChannelId, Game, GameId, Job, Language, Member, MemberId, Phase, Place,
        SeasonId, Task, Thread, TournamentId,
    },
};

pub enum Failure {
    /// Discord may take it later.
    Later(ApiError),
    /// No place will take it.
    Never(ApiError),
    Ours(club::Error),
}

impl<E: Into<club::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Ours(error.into())
    }
}

type Delivered = Result<(), Failure>;

/// Posts the job's message, unless events have made it needless.
pub async fn deliver(bot: &Bot, job: &Job) -> Delivered {
    let Some(server) = bot.club.read().await?.server(job.server).await? else { return Ok(()) };
    let (club, language) = (&bot.club, server.language());
    let courier = Courier { bot, job, server: &server };
    match &job.task {
        Task::Challenge { challenge, ping, asked_in } => {
            let Some(challenge) = club.read().await?.challenge(*challenge, club.now()).await?
            else {
                return Ok(());
            };
            let place =
                Place { last_seen: Some(*asked_in), ..Place::new(challenge.channel, Thread::None) };
            let card = challenge::card(&challenge, *ping, language);
            courier.post(Home::Challenge(challenge.id), place, card).await
        }
        Task::ChallengeClosed { poster, game: None } => {
            courier.rewrite(*poster, challenge::closed(language)).await
        }
        Task::ChallengeClosed { poster, game: Some(game) } => {
            let Some(game) = club.read().await?.game(*game).await? else { return Ok(()) };
            courier.rewrite(*poster, challenge::started(club, &game, language).await?).await
        }
        Task::Board { game, news, pings } => {
            let Some((_lane, game)) = courier.enter(*game).await? else { return Ok(()) };
            courier
                .post_in(&game, board::announcement(club, &game, news, pings, language).await?)
                .await
        }
        Task::Notice { game, notice, pings } => {
            let Some((_lane, game)) = courier.enter(*game).await? else { return Ok(()) };
            let Some(card) = notices::notice(&game, *notice, pings, club.now(), language) else {
                return Ok(());
            };
            courier.post_in(&game, card).await
        }
        Task::Result { game } => courier.result(*game).await,
        Task::Ping { member, about } => courier.ping(*member, *about).await,
        Task::Remind { member, game, last } => courier.remind(*member, *game, *last).await,
        Task::Tournament { tournament, bulletin } => courier.bulletin(*tournament, bulletin).await,
        Task::SeasonOpened { season } => courier.season(*season, false).await,
        Task::Podium { season } => courier.season(*season, true).await,
        Task::DailyPuzzle { day } => match server.settings.puzzle_channel {
            Some(channel) => courier.post_to(channel, puzzle::daily_post(*day, language)).await,
            None => Ok(()),
        },
        Task::Think { .. } | Task::Recompute { .. } | Task::Purge => Ok(()),
    }
}

impl Courier<'_> {
    async fn post_to(&self, channel: ChannelId, card: Card) -> Delivered {
        self.post(Home::Nobody, Place::new(channel, Thread::None), card).await
    }

    async fn post_in(&self, game: &Game, card: Card) -> Delivered {
        self.post(Home::Game(game), game.place.clone(), card).await
    }

    async fn result(&self, id: GameId) -> Delivered {
        let Some((_lane, game)) = self.enter(id).await? else { return Ok(()) };
        if game.place.is_settled_in(game.place.channel) {
            return Ok(());
        }
        let card = board::result_summary(&self.bot.club, &game, self.server.language()).await?;
        self.post_to(game.place.channel, card).await
    }

    /// Sends a member something by direct message if they prefer that and take them, else publicly.
    async fn tell(
        &self,
        member: &Member,
        home: Home<'_>,
        place: Place,
        card: impl Fn(Language) -> Card,
    ) -> Delivered {
        let Some(user) = member.user else { return Ok(()) };
        if member.preferences.direct_messages {
            match self.direct_message(user, card(member.language)).await {
                Err(Failure::Never(_)) => {}
                sent => return sent,
            }
        }
        self.post(home, place, card(self.server.language()).pinging([user])).await
    }

    async fn ping(&self, member: MemberId, about: About) -> Delivered {
        let club = &self.bot.club;
        let Some(member) = club.read().await?.member(member).await? else { return Ok(()) };
        match about {
            About::Challenge(id) => {
                let Some(challenge) = club.read().await?.challenge(id, club.now()).await? else {
                    return Ok(());
                };
                let place = Place::new(challenge.channel, Thread::None);
                self.tell(&member, Home::Nobody, place, |language| {
                    notices::challenged(&challenge, &member, language)
                })
                .await
            }
            About::Game { game, revision } => {
                let entered = self.enter(game).await?.filter(|(_, game)| game.revision == revision);
                let Some((_lane, mut game)) = entered else { return Ok(()) };
                // The ping links to the thread, which the board may not have opened yet.
                game.place = self.with_thread(Home::Game(&game), game.place.clone()).await?;
                let card = |language| notices::ping(&game, &member, language);
                self.tell(&member, Home::Game(&game), game.place.clone(), card).await
            }
            About::Tournament(id) => {
                let Some(tournament) = club.read().await?.tournament(id).await? else {
                    return Ok(());
                };
                let place = Place::new(tournament.place.current, Thread::None);
                self.tell(&member, Home::Nobody, place, |language| {
                    notices::started(&tournament, &member, language)
                })
                .await
            }
        }
    }

    async fn remind(&self, member: MemberId, id: GameId, last: bool) -> Delivered {
        let mut waiting = self.bot.club.read().await?.running_games(member).await?;
        waiting.retain(|game| game.awaits(member));
        waiting.sort_by_key(Game::runs_out);
        let host = waiting.iter().find(|game| game.id == id).or(waiting.first());
        let Some(host) = host else { return Ok(()) };
        let Some((_lane, game)) = self.enter(host.id).await? else { return Ok(()) };
        let card = |language| notices::reminder(host.to_move(), &waiting, last, language);
        self.tell(host.to_move(), Home::Game(&game), game.place.clone(), card).await
    }

    async fn bulletin(&self, id: TournamentId, bulletin: &Bulletin) -> Delivered {
        let club = &self.bot.club;
        let event = Event::load(&mut club.read().await?, id).await?;
        let card = tournament::bulletin(club, &event, bulletin, self.server.language()).await?;
        let (tournament, place) = (&event.tournament, event.tournament.place.clone());
        match (bulletin, place.poster) {
            (Bulletin::SignUp, Some(poster)) => self.rewrite(poster, card).await,
            (Bulletin::SignUp, None) if tournament.phase != Phase::SignUp => Ok(()),
            (Bulletin::SignUp, None) => self.post(Home::Poster(tournament), place, card).await,
            _ => self.post(Home::Tournament(tournament), place, card).await,
        }
    }

    async fn season(&self, id: SeasonId, is_podium: bool) -> Delivered {
        let (club, language) = (&self.bot.club, self.server.language());
        let Some(season) = club.read().await?.season(id).await? else { return Ok(()) };
        let card = if is_podium {
            ladder::podium(club, &season, language).await?
        } else {
            ladder::season_opened(&season, language)
        };
        self.post_to(season.channel, card).await
    }
}
