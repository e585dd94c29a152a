//! Titles and medals, and the roles that go with them.

use attangle_rules::Variant;

use crate::{
    club::{App, Caller, Result, Transaction, compete::Roster},
    model::{
        ChampionRole, ClubId, Event, EventKind, Honour, LeagueId, Member, Phase, RoleId, Season,
        Span, Task, Time, UserId,
    },
    store::{Db, Durability, HallOfFameEntry, Table},
};

const TITLES_SHOWN: u32 = 3;
/// More than this many on one podium would all be level on a single win.
const MOST_SEASON_MEDALS: u32 = 200;

pub struct HallOfFame {
    /// From 0.
    pub page: u32,
    pub pages: u32,
    pub entries: Vec<HallOfFameEntry>,
    /// The newest.
    pub titles: Vec<Honour>,
}

impl HallOfFame {
    const PAGE: u32 = 10;
}

pub async fn hall_of_fame(app: &App, club: ClubId, page: u32) -> Result<HallOfFame> {
    let mut db = app.browse().await?;
    let pages = db.hall_of_fame_size(club).await?.div_ceil(HallOfFame::PAGE).max(1);
    let page = page.min(pages - 1);
    let entries = db.hall_of_fame_entries(club, page * HallOfFame::PAGE, HallOfFame::PAGE).await?;
    let ever = Time::default()..app.now() + Span::days(1);
    Ok(HallOfFame { page, pages, entries, titles: db.titles(club, ever, TITLES_SHOWN).await? })
}

pub async fn award(app: &App, event: Event) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    write_honours(&mut tx, event).await?;
    tx.commit().await
}

/// With no role, the title has none. The caller has checked that the role is fit for it.
pub async fn set_champion_role(
    app: &App,
    caller: &Caller,
    kind: EventKind,
    league: Option<LeagueId>,
    role: Option<RoleId>,
) -> Result<()> {
    caller.require_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    tx.db.set_champion_role(caller.club.id, kind, league, role).await?;
    pass_roles_on(&mut tx, caller.club.id).await?;
    tx.commit().await
}

/// Each champion's role with each user who should hold it.
pub async fn rightful_holders(app: &App, club: ClubId) -> Result<Vec<(RoleId, UserId)>> {
    let mut db = app.browse().await?;
    let mut holders = Vec::new();
    for title in db.champion_roles(club).await? {
        let champions = db.champions(club, title).await?;
        holders.extend(champions.into_iter().map(|user| (title.role, user)));
    }
    Ok(holders)
}

pub async fn note_role_holder(
    app: &App,
    club: ClubId,
    holder: (RoleId, UserId),
    holds: bool,
) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.set_role_holder(club, holder, holds).await?;
    tx.commit().await
}

/// Writes the event's honours afresh. One that isn't over has none.
pub(super) async fn write_honours(tx: &mut Transaction<'_>, event: Event) -> Result<()> {
    let (club, league, honours) = match event {
        Event::Tournament(id) => {
            let roster = Roster::load(&mut tx.db, id).await?;
            let league = roster.tournament.edition.map(|edition| edition.league);
            (roster.tournament.club, league, of_tournament(&mut tx.db, &roster).await?)
        }
        Event::Season(id) => {
            let Some(season) = tx.db.season(id).await? else { return Ok(()) };
            (season.club, None, of_season(&mut tx.db, &season).await?)
        }
    };
    tx.db.replace_honours(club, event, league, &honours).await?;
    pass_roles_on(tx, club).await
}

pub(super) async fn pass_roles_on(tx: &mut Transaction<'_>, club: ClubId) -> Result<()> {
    if tx.db.has_champion_roles(club).await? {
        tx.db.doubt_role_holders(club, None).await?;
        tx.enqueue(club, Task::ChampionRoles).await?;
    }
    Ok(())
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

pub async fn champion_roles(app: &App, club: ClubId) -> Result<Vec<ChampionRole>> {
    Ok(app.read().await?.champion_roles(club).await?)
}

/// Those who were given a role.
pub async fn role_holders(app: &App, club: ClubId) -> Result<Vec<(RoleId, UserId)>> {
    Ok(app.read().await?.role_holders(club).await?)
}

/// Those who were given a role since there was last a reason to give it again.
pub async fn confirmed_role_holders(app: &App, club: ClubId) -> Result<Vec<(RoleId, UserId)>> {
    Ok(app.read().await?.confirmed_role_holders(club).await?)
}

/// Gives a champion's role again, in case they lost it by leaving and came back unnoticed.
pub async fn renew_roles(app: &App, club: ClubId, member: &Member) -> Result<()> {
    if app.read().await?.roles_given_to(member.id).await?.is_empty() {
        return Ok(());
    }
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.doubt_role_holders(club, member.user).await?;
    tx.enqueue(club, Task::ChampionRoles).await?;
    tx.commit().await
}
