//! Posts about tournaments and seasons.

use super::{Courier, Delivered, Home};
use crate::{
    club::{Roster, refusal},
    discord::features::{
        compete::{season, standings, tournament},
        play::ending,
    },
    model::{Bulletin, Phase, SeasonId, Subject, Tournament, TournamentId},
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
            Bulletin::Cancelled => tournament::view::cancelled(&roster.tournament, lang),
        };
        self.post_once(Home::Tournament(&roster.tournament), roster.tournament.place.clone(), card)
            .await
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
        self.post_to(season.channel, season::view::opened(&season, self.server.language())).await
    }

    pub(super) async fn podium(&self, id: SeasonId) -> Delivered {
        let Some(season) = self.bot.club.read().await?.season(id).await? else {
            return Ok(Vec::new());
        };
        let podium = self.bot.club.podium(season).await?;
        self.post_to(podium.season.channel, season::view::podium(&podium, self.server.language()))
            .await
    }
}
