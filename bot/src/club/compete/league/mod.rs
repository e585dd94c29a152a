//! Leagues. Each edition is a tournament, and this is what happens between them.

mod editions;
mod managing;
mod players;
mod promotion;
mod seating;

pub use managing::LeagueChange;
pub use seating::Prospect;
pub(super) use seating::add_prospects;

use crate::{
    club::{Change, Club, Result, Visit, refusal, refuse},
    model::{League, LeagueId, LeaguePhase, LeaguePlayer, Subject},
    store::Db,
    words::{Arg, tidy},
};

/// A league with those who are in it, in order of joining.
pub struct Field {
    pub league: League,
    pub players: Vec<LeaguePlayer>,
}

impl Field {
    pub async fn load(db: &mut Db, id: LeagueId) -> Result<Self> {
        let league = db.league(id).await?.ok_or_else(|| refusal!("gone"))?;
        Ok(Self { league, players: db.league_players(id).await? })
    }

    /// Whether the next edition could begin.
    pub fn has_enough(&self) -> bool {
        let playing = self.players.iter().filter(|player| player.plays_next(&self.league));
        playing.count() >= League::FEWEST_PLAYERS
    }

    /// Refuses another server's league, and one that has ended.
    async fn load_open(db: &mut Db, visit: &Visit, id: LeagueId) -> Result<Self> {
        let field = Self::load_for(db, visit, id).await?;
        if field.league.phase == LeaguePhase::Ended {
            refuse!("league-has-ended", name = Arg::theirs(field.league.name));
        }
        Ok(field)
    }

    async fn load_for(db: &mut Db, visit: &Visit, id: LeagueId) -> Result<Self> {
        let field = Self::load(db, id).await?;
        if field.league.server == visit.server.id { Ok(field) } else { Err(refusal!("gone")) }
    }
}

impl Club {
    pub async fn field(&self, visit: &Visit, id: LeagueId) -> Result<Field> {
        Field::load_for(&mut self.read().await?, visit, id).await
    }

    /// The league of this name. With none given, all that are open, or else the latest.
    pub async fn find_leagues(&self, visit: &Visit, name: Option<&str>) -> Result<Vec<League>> {
        let server = visit.server.id;
        let mut db = self.read().await?;
        if let Some(name) = name {
            let named = db.league_named(server, &tidy(name)).await?;
            return Ok(vec![
                named.ok_or_else(|| refusal!("league-unknown", name = Arg::theirs(name)))?,
            ]);
        }
        let open = db.open_leagues(server).await?;
        if !open.is_empty() {
            return Ok(open);
        }
        Ok(vec![db.latest_league(server).await?.ok_or_else(|| refusal!("league-none"))?])
    }
}

impl Change<'_> {
    /// Has its sign-up and any live table brought up to date.
    pub(super) async fn redraw_league(&mut self, league: &League) -> Result<()> {
        self.redraw(league.server, Subject::League(league.id)).await?;
        self.redraw_shown(league.server, &[Subject::LeagueTable(league.id)]).await
    }

    async fn save_league(&mut self, league: &League) -> Result<()> {
        self.tx.save_league(league).await?;
        self.redraw_league(league).await
    }

    async fn commit_field(mut self, id: LeagueId) -> Result<Field> {
        let field = Field::load(&mut self.tx, id).await?;
        self.commit().await?;
        Ok(field)
    }
}
