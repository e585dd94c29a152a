//! A tournament with its entrants, and ways to find one.

use std::{cmp::Reverse, ops::Range};

use super::{
    ArenaTable,
    league::add_prospects,
    standings::{Ties, division_table},
    tournaments::MAX_OPEN,
};
use crate::{
    club::{App, Caller, Result, compete::Division, refusal},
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

    pub(super) fn division_sizes(&self) -> Vec<usize> {
        self.entrants.chunk_by(|a, b| a.division == b.division).map(<[_]>::len).collect()
    }

    pub(super) async fn table(&self, db: &mut Db, division: u32) -> Result<Division> {
        if self.tournament.arena.is_some() {
            return Ok(ArenaTable::load(db, self).await?.into());
        }
        let games = db.division_games(self.tournament.id, division).await?;
        let ties = if self.tournament.edition.is_some() { Ties::Settled } else { Ties::Shared };
        Ok(division_table(&self.division(division), &games, ties))
    }

    pub fn entrant(&self, member: &Member) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.member.id == member.id)
    }

    pub async fn load(db: &mut Db, id: TournamentId) -> Result<Self> {
        let tournament = db.tournament(id).await?.ok_or_else(|| refusal!("gone"))?;
        Ok(Self { tournament, entrants: db.entrants(id).await? })
    }

    pub(super) async fn load_for(db: &mut Db, caller: &Caller, id: TournamentId) -> Result<Self> {
        let roster = Self::load(db, id).await?;
        if roster.tournament.club == caller.club.id { Ok(roster) } else { Err(refusal!("gone")) }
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

pub async fn roster(app: &App, caller: &Caller, id: TournamentId) -> Result<Roster> {
    Roster::load_for(&mut app.read().await?, caller, id).await
}

/// The newest tournament of this name or, with none given, the latest in each of `phases`.
pub async fn find_tournaments(
    app: &App,
    caller: &Caller,
    name: Option<&str>,
    phases: &[Phase],
) -> Result<Vec<Tournament>> {
    let mut db = app.read().await?;
    let Some(name) = name else {
        let mut found = Vec::new();
        for &phase in phases {
            found.extend(db.tournaments_in(caller.club.id, phase, MAX_OPEN).await?);
        }
        found.sort_by_key(|tournament| Reverse(tournament.id));
        return Ok(found);
    };
    let named = db.tournament_named(caller.club.id, &tidy(name)).await?;
    Ok(vec![named.ok_or_else(|| refusal!("tournament-unknown", name = Arg::theirs(name)))?])
}

pub async fn standings(app: &App, roster: &Roster, division: u32) -> Result<Division> {
    let mut tables = standings_of(app, roster, division..division + 1).await?;
    tables.pop().ok_or_else(|| refusal!("gone"))
}

/// In a league's edition, each row says where its player is bound for.
pub async fn standings_of(app: &App, roster: &Roster, wanted: Range<u32>) -> Result<Vec<Division>> {
    let mut db = app.browse().await?;
    let mut tables = Vec::new();
    for division in wanted {
        tables.push(roster.table(&mut db, division).await?);
    }
    add_prospects(&mut db, roster, &mut tables).await?;
    Ok(tables)
}

pub async fn roster_by_id(app: &App, id: TournamentId) -> Result<Roster> {
    Roster::load(&mut app.read().await?, id).await
}

pub async fn tournament_by_id(app: &App, id: TournamentId) -> Result<Option<Tournament>> {
    Ok(app.read().await?.tournament(id).await?)
}
