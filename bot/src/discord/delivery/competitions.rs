//! Posts about tournaments, seasons and rulings.

use super::{Courier, Delivered, Home};
use crate::{
    club::{Roster, refusal},
    discord::{
        features::{
            compete::{league, ruling, season, standings, tournament},
            play::ending,
        },
        message::Card,
    },
    model::{
        Bulletin, ChannelId, Language, Member, Phase, Place, RulingEffect, SeasonId, Subject,
        Thread, Tournament, TournamentId,
    },
};

impl Courier<'_> {
    pub(super) async fn bulletin(&self, id: TournamentId, bulletin: &Bulletin) -> Delivered {
        let club = &self.bot.club;
        let lang = self.server.language();
        let roster = Roster::load(&mut club.read().await?, id).await?;
        let card = match bulletin {
            Bulletin::SignUp => return self.sign_up(&roster).await,
            Bulletin::Started { division, pings } => {
                tournament::view::started(&roster, *division, pings, lang)
            }
            Bulletin::Result(game) => {
                let game = club.read().await?.game(*game).await?.ok_or_else(|| refusal!("gone"))?;
                if game.is_running() {
                    return Ok(Vec::new());
                }
                ending::view::summary(&game, lang)
            }
            Bulletin::Withdrawn(member) => {
                let member = club.read().await?.member(*member).await?.unwrap_or_default();
                tournament::view::withdrawal(&member, lang)
            }
            Bulletin::Final { division } => standings::view::table(
                &roster,
                *division,
                &club.division(&roster, *division).await?,
                lang,
            ),
            Bulletin::Concluded { division, pings } => {
                let table = club.division(&roster, *division).await?;
                league::table::concluded(&roster, *division, &table, pings, lang)
            }
            Bulletin::Winners { corrected } => return self.winners(&roster, *corrected).await,
            Bulletin::Reopened => {
                let card = tournament::view::reopened(&roster.tournament, lang);
                return self.post_to_main(roster.tournament.place.channel, card).await;
            }
            Bulletin::Cancelled => tournament::view::cancelled(&roster, &[], lang),
            Bulletin::CalledOff { pings } => tournament::view::cancelled(&roster, pings, lang),
        };
        self.post_for(&roster.tournament, card).await
    }

    /// In the event's thread or, if it has none, in the main channel.
    async fn post_for(&self, tournament: &Tournament, card: Card) -> Delivered {
        let place = &tournament.place;
        let has_moved = self.server.settings.channel.is_some_and(|it| it != place.channel);
        if has_moved && matches!(place.thread, Thread::None | Thread::Impossible) {
            return self.post_to_main(place.channel, card).await;
        }
        self.post_once(Home::Tournament(tournament), place.clone(), card).await
    }

    /// In the game channel as it is now set, or else where the subject `began`.
    pub(super) async fn post_to_main(&self, began: ChannelId, card: Card) -> Delivered {
        let channel = self.server.settings.channel.unwrap_or(began);
        let place = Place { last_seen: Some(began), ..Place::new(channel, Thread::None) };
        self.post_once(Home::Nobody, place, card).await
    }

    async fn winners(&self, roster: &Roster, corrected: Option<u32>) -> Delivered {
        if roster.tournament.phase != Phase::Finished {
            return Ok(Vec::new());
        }
        let club = &self.bot.club;
        let wanted = corrected.map_or(0..roster.division_count(), |only| only..only + 1);
        let tables: Vec<_> = wanted.clone().zip(club.divisions(roster, wanted).await?).collect();
        let league = roster.tournament.edition.map(|edition| edition.league);
        let league = club.read().await?.league(league.unwrap_or_default()).await?;
        let lang = self.server.language();
        let card = standings::view::winners(roster, &tables, corrected.is_some(), lang);
        let standings = tournament::view::standings_button(roster.tournament.id, None, lang);
        let card = league::view::invitation(card, standings, league.as_ref(), lang);
        self.post_to_main(roster.tournament.place.channel, card).await
    }

    /// For an entrant whom a bulletin could not ping. It tells how the event stands by now.
    pub(super) async fn ping_about_event(&self, member: &Member, id: TournamentId) -> Delivered {
        let club = &self.bot.club;
        let roster = Roster::load(&mut club.read().await?, id).await?;
        let event = &roster.tournament;
        let has_concluded = event.edition.is_some() && event.phase == Phase::Finished;
        let row = match roster.entrant(member).filter(|_| has_concluded) {
            Some(entrant) => {
                let rows = club.division(&roster, entrant.division).await?.rows;
                rows.into_iter().find(|row| row.entrant.member.id == member.id)
            }
            None => None,
        };
        let card = |lang: Language| match &row {
            Some(row) => league::table::own_result(&roster, row, lang),
            None => tournament::view::ping(event, member, lang),
        };
        self.tell(member, Home::Nobody, Place::new(event.place.current, Thread::None), card).await
    }

    pub(super) async fn ruling(&self, effect: &RulingEffect) -> Delivered {
        let club = &self.bot.club;
        let Some(game) = club.read().await?.game(effect.game).await? else { return Ok(Vec::new()) };
        let after = club.ratings_of_players(&game).await?;
        let card = ruling::view::effect(&game, effect, after, self.server.language());
        let event = club.read().await?.tournament(game.tournament.unwrap_or_default()).await?;
        match event {
            Some(event) => self.post_for(&event, card).await,
            None => self.post_to_main(game.place.channel, card).await,
        }
    }

    async fn sign_up(&self, roster: &Roster) -> Delivered {
        let Tournament { id, phase, place, .. } = &roster.tournament;
        let subject = Subject::SignUp(*id);
        let is_posted = !self.bot.club.read().await?.live_messages(subject).await?.is_empty();
        if is_posted || *phase != Phase::SignUp {
            return self.redraw(subject).await;
        }
        let card = tournament::view::sign_up(roster, self.server.language());
        self.post_live(subject, Home::Nobody, place.clone(), card).await
    }

    pub(super) async fn season_opened(&self, id: SeasonId) -> Delivered {
        let Some(season) = self.bot.club.read().await?.season(id).await? else {
            return Ok(Vec::new());
        };
        let card = season::view::opened(&season, self.server.language());
        let channel = self.server.settings.channel.unwrap_or(season.channel);
        let place = Place { last_seen: Some(season.channel), ..Place::new(channel, Thread::None) };
        self.post_live(Subject::Season(id), Home::Nobody, place, card).await
    }

    pub(super) async fn podium(&self, id: SeasonId) -> Delivered {
        let Some(season) = self.bot.club.read().await?.season(id).await? else {
            return Ok(Vec::new());
        };
        let podium = self.bot.club.podium(season).await?;
        self.post_to_main(
            podium.season.channel,
            season::view::podium(&podium, self.server.language()),
        )
        .await
    }
}
