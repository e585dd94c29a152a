//! Leagues. Each edition is a tournament, and this is what happens between them.

mod editions;
mod managing;
mod players;
mod promotion;
mod seating;

pub(in crate::club) use editions::*;
pub use managing::*;
pub use players::*;
pub use seating::*;

use crate::{
    club::{App, Caller, Result, Transaction, compete, refusal, refuse},
    model::{Edition, League, LeagueId, LeaguePhase, LeaguePlayer, Subject, TournamentId},
    store::Db,
    words::{Arg, tidy},
};

/// A league with those who are in it, in order of joining.
pub struct Lineup {
    pub league: League,
    pub players: Vec<LeaguePlayer>,
}

impl Lineup {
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
    async fn load_open(db: &mut Db, caller: &Caller, id: LeagueId) -> Result<Self> {
        let lineup = Self::load_for(db, caller, id).await?;
        if lineup.league.phase == LeaguePhase::Ended {
            refuse!("league-has-ended", name = Arg::theirs(lineup.league.name));
        }
        Ok(lineup)
    }

    async fn load_for(db: &mut Db, caller: &Caller, id: LeagueId) -> Result<Self> {
        let lineup = Self::load(db, id).await?;
        if lineup.league.club == caller.club.id { Ok(lineup) } else { Err(refusal!("gone")) }
    }
}

pub async fn league_lineup(app: &App, caller: &Caller, id: LeagueId) -> Result<Lineup> {
    Lineup::load_for(&mut app.read().await?, caller, id).await
}

/// The league of this name. With none given, all that are open, or else the latest.
pub async fn find_leagues(app: &App, caller: &Caller, name: Option<&str>) -> Result<Vec<League>> {
    let club = caller.club.id;
    let mut db = app.read().await?;
    if let Some(name) = name {
        let named = db.league_named(club, &tidy(name)).await?;
        return Ok(vec![
            named.ok_or_else(|| refusal!("league-unknown", name = Arg::theirs(name)))?,
        ]);
    }
    let open = db.open_leagues(club).await?;
    if !open.is_empty() {
        return Ok(open);
    }
    Ok(vec![db.latest_league(club).await?.ok_or_else(|| refusal!("league-none"))?])
}

/// Has its sign-up and any live table brought up to date.
pub(super) async fn redraw_league(tx: &mut Transaction<'_>, league: &League) -> Result<()> {
    tx.redraw(league.club, Subject::League(league.id)).await?;
    compete::redraw_shown(tx, league.club, &[Subject::LeagueTable(league.id)]).await
}

pub(super) async fn save_league(tx: &mut Transaction<'_>, league: &League) -> Result<()> {
    tx.db.save_league(league).await?;
    redraw_league(tx, league).await
}

pub(super) async fn commit_league(mut tx: Transaction<'_>, id: LeagueId) -> Result<Lineup> {
    let lineup = Lineup::load(&mut tx.db, id).await?;
    tx.commit().await?;
    Ok(lineup)
}

pub async fn lineup_by_id(app: &App, id: LeagueId) -> Result<Lineup> {
    Lineup::load(&mut app.read().await?, id).await
}

/// This edition and `span` on either side, newest first.
pub async fn editions_around(
    app: &App,
    edition: Edition,
    span: u32,
) -> Result<Vec<(u32, TournamentId)>> {
    let Edition { league, number, .. } = edition;
    Ok(app.read().await?.editions(league, number.saturating_sub(span), number + span).await?)
}
