//! A server's week.

use std::collections::HashSet;

use crate::{
    club::{App, Result},
    model::{ClubId, Game, Honour, Member, Span, Week},
    store::Climb,
};

/// Of each kind of news.
const SHOWN: u32 = 3;

pub struct Digest {
    /// Between members, and decided.
    pub game_count: u32,
    pub latest: Vec<Game>,
    pub titles: Vec<Honour>,
    pub climbs: Vec<Climb>,
    /// Who is waiting for a game now.
    pub waiting: Vec<Member>,
}

/// `None` if nothing happened.
pub async fn digest(app: &App, club: ClubId, week: Week) -> Result<Option<Digest>> {
    let mut db = app.browse().await?;
    let game_count = db.week_game_count(club, week).await?;
    let titles = db.titles(club, week.ended_at - Span::days(7)..week.ended_at, SHOWN).await?;
    if game_count == 0 && titles.is_empty() {
        return Ok(None);
    }
    let mut waits = db.waits_in(club).await?;
    waits.retain(|wait| wait.wants_a_game(app.now()));
    // A member may wait for one game and keep others going.
    let mut listed = HashSet::new();
    waits.retain(|wait| listed.insert(wait.member.id));
    let ladder = db.ladder(club, None).await?.unwrap_or_default();
    Ok(Some(Digest {
        game_count,
        titles,
        latest: db.week_games(club, week, SHOWN).await?,
        climbs: db.week_climbs(club, ladder, week, SHOWN).await?,
        waiting: waits.into_iter().map(|wait| wait.member).collect(),
    }))
}
