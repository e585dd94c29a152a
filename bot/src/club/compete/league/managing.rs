//! What an organiser does to a league.

use attangle_rules::Variant;

use super::Field;
use crate::{
    club::{Club, Result, Visit, compete::names::read_name, refuse},
    model::{
        ChannelId, Format, League, LeagueId, LeagueNews, LeaguePhase, LeagueTerms, Opening, Pace,
        Post, ServerSettings, Terms, Tournament,
    },
    words::Arg,
};

const MAX_OPEN: usize = 5;

/// The terms that an organiser gave. `None` leaves one as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct LeagueChange {
    pub variant: Option<Variant>,
    pub pace: Option<Pace>,
    pub division_size: Option<usize>,
    pub promote: Option<usize>,
    pub rest_days: Option<u32>,
    pub days: Option<u32>,
    pub opening: Option<Opening>,
}

impl LeagueChange {
    fn apply(self, to: LeagueTerms) -> Result<LeagueTerms> {
        let Format { terms, division_size, .. } = to.format;
        let size = self.division_size.unwrap_or(division_size).clamp(2, Tournament::MAX_DIVISION);
        if let Some(promote) = self.promote.filter(|promote| !(1..=size / 2).contains(promote)) {
            refuse!("league-promotes-too-many", promote = promote, size = size, most = size / 2);
        }
        let pace = self.pace.filter(|pace| pace.is_day_scale()).unwrap_or(terms.pace);
        let opening = self.opening.unwrap_or(to.opening);
        let terms =
            Terms::new(self.variant.unwrap_or(terms.variant), pace, true).with_opening(opening);
        Ok(LeagueTerms {
            format: Format { terms, division_size: size, ..to.format },
            opening,
            promote: self.promote.unwrap_or(to.promote),
            rest_days: self.rest_days.unwrap_or(to.rest_days),
            days: self.days.or(to.days),
        })
    }
}

fn usual_terms(settings: &ServerSettings) -> LeagueTerms {
    let pace = Some(settings.pace).filter(|pace| pace.is_day_scale()).unwrap_or_default();
    let terms = Terms::new(settings.variant, pace, true).with_opening(Opening::Even);
    LeagueTerms {
        format: Format { terms, double: false, division_size: Tournament::DEFAULT_DIVISION },
        opening: Opening::Even,
        promote: LeagueTerms::DEFAULT_PROMOTE,
        rest_days: LeagueTerms::DEFAULT_REST_DAYS,
        days: None,
    }
}

impl Club {
    pub async fn create_league(
        &self,
        visit: &Visit,
        name: &str,
        wanted: LeagueChange,
        channel: ChannelId,
    ) -> Result<Field> {
        visit.require_event_organiser()?;
        let name = read_name(name)?;
        let terms = wanted.apply(usual_terms(&visit.server.settings))?;
        let server = visit.server.id;
        let (mut change, _) = self.change_as_member(visit).await?;
        // Editions are known by their league's name, so only one that had none gives it up.
        let is_kept = |other: League| other.phase != LeaguePhase::Ended || other.editions > 0;
        if change.tx.league_named(server, &name).await?.is_some_and(is_kept) {
            refuse!("name-taken", name = Arg::theirs(name));
        } else if change.tx.open_leagues(server).await?.len() >= MAX_OPEN {
            refuse!("too-many-leagues", limit = MAX_OPEN);
        }
        let league = change.tx.add_league(server, &name, terms, channel).await?;
        change.owe(server, Post::League { league, news: LeagueNews::SignUp }).await?;
        change.commit_field(league).await
    }

    /// Begins the first edition, or ends a pause. A league that is running is left as it is.
    pub async fn start_league(&self, visit: &Visit, id: LeagueId) -> Result<Field> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let mut league = Field::load_open(&mut change.tx, visit, id).await?.league;
        if league.phase != LeaguePhase::Active {
            league.phase = LeaguePhase::Active;
            league.next_at = league.next_at.or(Some(change.now));
            change.save_league(&league).await?;
            change.begin_edition(id).await?;
        }
        change.commit_field(id).await
    }

    pub async fn pause_league(&self, visit: &Visit, id: LeagueId) -> Result<Field> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let league = Field::load_open(&mut change.tx, visit, id).await?.league;
        if league.phase == LeaguePhase::SignUp {
            refuse!("league-not-started");
        }
        change.save_league(&League { phase: LeaguePhase::Paused, ..league }).await?;
        change.commit_field(id).await
    }

    pub async fn end_league(&self, visit: &Visit, id: LeagueId) -> Result<Field> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let Field { league, players } = Field::load_for(&mut change.tx, visit, id).await?;
        for player in players {
            change.tx.delete_league_player(id, player.member.id).await?;
        }
        change.save_league(&League { phase: LeaguePhase::Ended, next_at: None, ..league }).await?;
        change.commit_field(id).await
    }

    /// For the next edition. A rest that has begun is lengthened or cut short.
    pub async fn change_league(
        &self,
        visit: &Visit,
        id: LeagueId,
        wanted: LeagueChange,
    ) -> Result<Field> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let mut league = Field::load_open(&mut change.tx, visit, id).await?.league;
        let terms = wanted.apply(league.terms)?;
        if league.waiting_since.is_none() {
            league.next_at = league.next_at.map(|at| at + (terms.rest() - league.terms.rest()));
        }
        change.save_league(&League { terms, ..league }).await?;
        change.commit_field(id).await
    }
}
