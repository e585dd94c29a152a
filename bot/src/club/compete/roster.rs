//! A tournament with its entrants, and ways to find one.

use std::cmp::Reverse;

use super::{standings, tournaments::MAX_OPEN};
use crate::{
    club::{Club, Division, Result, Visit, refusal},
    model::{Entrant, Member, Phase, Tournament, TournamentId},
    store::Db,
    words::{Arg, tidy},
};

pub struct Roster {
    pub tournament: Tournament,
    pub entrants: Vec<Entrant>,
}

impl Roster {
    pub fn division_count(&self) -> u32 {
        self.entrants.last().map_or(1, |entrant| entrant.division + 1)
    }

    pub fn division(&self, division: u32) -> Vec<Entrant> {
        self.entrants.iter().filter(|entrant| entrant.division == division).cloned().collect()
    }

    pub fn entrant(&self, member: &Member) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.member.id == member.id)
    }

    pub async fn load(db: &mut Db, id: TournamentId) -> Result<Self> {
        let tournament = db.tournament(id).await?.ok_or_else(|| refusal!("gone"))?;
        Ok(Self { tournament, entrants: db.entrants(id).await? })
    }

    pub(super) async fn load_for(db: &mut Db, visit: &Visit, id: TournamentId) -> Result<Self> {
        let roster = Self::load(db, id).await?;
        if roster.tournament.server == visit.server.id { Ok(roster) } else { Err(refusal!("gone")) }
    }

    pub(super) fn require_sign_up(&self) -> Result<()> {
        self.require_not_over()?;
        if self.tournament.phase == Phase::SignUp {
            Ok(())
        } else {
            Err(refusal!("tournament-has-started"))
        }
    }

    pub(super) fn require_not_over(&self) -> Result<()> {
        if self.tournament.is_over() { Err(refusal!("tournament-is-over")) } else { Ok(()) }
    }
}

impl Club {
    pub async fn roster(&self, visit: &Visit, id: TournamentId) -> Result<Roster> {
        Roster::load_for(&mut self.read().await?, visit, id).await
    }

    /// The newest tournament of this name or, with none given, the latest in each of `phases`.
    pub async fn find_tournaments(
        &self,
        visit: &Visit,
        name: Option<&str>,
        phases: &[Phase],
    ) -> Result<Vec<Tournament>> {
        let mut db = self.read().await?;
        let Some(name) = name else {
            let mut found = Vec::new();
            for &phase in phases {
                found.extend(db.tournaments_in(visit.server.id, phase, MAX_OPEN).await?);
            }
            found.sort_by_key(|tournament| Reverse(tournament.id));
            return Ok(found);
        };
        let named = db.tournament_named(visit.server.id, &tidy(name)).await?;
        Ok(vec![named.ok_or_else(|| refusal!("tournament-unknown", name = Arg::theirs(name)))?])
    }

    pub async fn division(&self, roster: &Roster, division: u32) -> Result<Division> {
        let games = self.browse().await?.division_games(roster.tournament.id, division).await?;
        Ok(standings::division(&roster.division(division), &games))
    }
}
