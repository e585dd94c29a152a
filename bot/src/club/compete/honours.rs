//! Titles and medals, and the roles that go with them.

use attangle_rules::Variant;

use crate::{
    club::{Change, Club, Result, Roster, Visit},
    model::{
        Event, EventKind, Honour, LeagueId, Phase, Post, RoleId, Season, ServerId, Span, Time,
        UserId,
    },
    store::{Db, Durability, Laureate, Table},
};

const TITLES_SHOWN: u32 = 3;
/// More than this many on one podium would all be level on a single win.
const MOST_SEASON_MEDALS: u32 = 200;

pub struct HallOfFame {
    /// From 0.
    pub page: u32,
    pub pages: u32,
    pub laureates: Vec<Laureate>,
    /// The newest.
    pub titles: Vec<Honour>,
}

impl HallOfFame {
    const PAGE: u32 = 10;
}

impl Club {
    pub async fn hall_of_fame(&self, server: ServerId, page: u32) -> Result<HallOfFame> {
        let mut db = self.browse().await?;
        let pages = db.laureate_count(server).await?.div_ceil(HallOfFame::PAGE).max(1);
        let page = page.min(pages - 1);
        let laureates = db.laureates(server, page * HallOfFame::PAGE, HallOfFame::PAGE).await?;
        let ever = Time::default()..self.now() + Span::days(1);
        Ok(HallOfFame {
            page,
            pages,
            laureates,
            titles: db.titles(server, ever, TITLES_SHOWN).await?,
        })
    }

    pub async fn award(&self, event: Event) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        change.award(event).await?;
        change.commit().await
    }

    /// With no role, the title has none. The caller has checked that the role is fit for it.
    pub async fn set_champion_role(
        &self,
        visit: &Visit,
        kind: EventKind,
        league: Option<LeagueId>,
        role: Option<RoleId>,
    ) -> Result<()> {
        visit.require_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        change.tx.set_champion_role(visit.server.id, kind, league, role).await?;
        change.pass_roles_on(visit.server.id).await?;
        change.commit().await
    }

    /// Each champion's role with each user who should hold it.
    pub async fn rightful_holders(&self, server: ServerId) -> Result<Vec<(RoleId, UserId)>> {
        let mut db = self.browse().await?;
        let mut holders = Vec::new();
        for title in db.champion_roles(server).await? {
            let champions = db.champions(server, title).await?;
            holders.extend(champions.into_iter().map(|user| (title.role, user)));
        }
        Ok(holders)
    }

    pub async fn note_role_holder(
        &self,
        server: ServerId,
        holder: (RoleId, UserId),
        holds: bool,
    ) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        change.tx.set_role_holder(server, holder, holds).await?;
        change.commit().await
    }
}

impl Change<'_> {
    /// Writes the event's honours afresh. One that isn't over has none.
    pub(super) async fn award(&mut self, event: Event) -> Result<()> {
        let (server, league, honours) = match event {
            Event::Tournament(id) => {
                let roster = Roster::load(&mut self.tx, id).await?;
                let league = roster.tournament.edition.map(|edition| edition.league);
                (roster.tournament.server, league, of_tournament(&mut self.tx, &roster).await?)
            }
            Event::Season(id) => {
                let Some(season) = self.tx.season(id).await? else { return Ok(()) };
                (season.server, None, of_season(&mut self.tx, &season).await?)
            }
        };
        self.tx.replace_honours(server, event, league, &honours).await?;
        self.pass_roles_on(server).await
    }

    pub(super) async fn pass_roles_on(&mut self, server: ServerId) -> Result<()> {
        if self.tx.has_champion_roles(server).await? {
            self.owe(server, Post::ChampionRoles).await?;
        }
        Ok(())
    }
}

async fn of_tournament(db: &mut Db, roster: &Roster) -> Result<Vec<Honour>> {
    let tournament = &roster.tournament;
    let end = db.tournament_end(tournament.id).await?;
    let Some(at) = end.filter(|_| tournament.phase == Phase::Finished) else {
        return Ok(Vec::new());
    };
    let kind = if tournament.edition.is_some() { EventKind::League } else { EventKind::Tournament };
    let variant = tournament.format.terms.variant;
    let mut honours = Vec::new();
    for division in 0..roster.division_count() {
        honours.extend(roster.table(db, division).await?.rows.into_iter().filter_map(|row| {
            let medal = row.medal()?;
            let name = tournament.name.clone();
            Some(Honour { member: row.entrant.member, kind, name, variant, division, medal, at })
        }));
    }
    Ok(honours)
}

async fn of_season(db: &mut Db, season: &Season) -> Result<Vec<Honour>> {
    let Some(at) = season.closed_at else { return Ok(Vec::new()) };
    let mut honours = Vec::new();
    for variant in Variant::ALL {
        let best =
            db.standings(Table::of_season(season, variant, at), 0, MOST_SEASON_MEDALS).await?;
        honours.extend(best.into_iter().filter_map(|standing| {
            Some(Honour {
                medal: standing.medal()?,
                member: standing.member,
                kind: EventKind::Season,
                name: season.name.clone(),
                variant,
                division: 0,
                at,
            })
        }));
    }
    Ok(honours)
}
