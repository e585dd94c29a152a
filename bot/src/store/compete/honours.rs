use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow};

use crate::{
    model::{ClubId, Event, Honour, LeagueId, MedalCount, Member, MemberId, Time, TournamentId},
    store::{Db, Result, Tx},
};

impl FromRow<'_, SqliteRow> for MedalCount {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let medals = [row.try_get("gold")?, row.try_get("silver")?, row.try_get("bronze")?];
        Ok(Self { titles: row.try_get("titles")?, medals })
    }
}

/// A line of the hall of fame.
#[derive(sqlx::FromRow)]
pub struct HallOfFameEntry {
    /// Shared by those whose cabinets are the same.
    pub rank: u32,
    #[sqlx(flatten)]
    pub member: Member,
    #[sqlx(flatten)]
    pub medal_count: MedalCount,
}

macro_rules! honours {
    ($filter:literal) => {
        query_as(concat!(
            "SELECT members.*, kind, honours.name AS event_name, variant, division, medal, at
             FROM honours CROSS JOIN members_with_people members ON id = member WHERE ",
            $filter
        ))
    };
}

/// A query that begins with the columns of a [`MedalCount`].
macro_rules! medal_counts {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " count(*) FILTER (WHERE medal = 0 AND division = 0) AS titles,
              count(*) FILTER (WHERE medal = 0 AND division > 0) AS gold,
              count(*) FILTER (WHERE medal = 1) AS silver,
              count(*) FILTER (WHERE medal = 2) AS bronze FROM honours ",
            $after
        )
    };
}

impl Db {
    /// Newest first.
    pub async fn honours_of(&mut self, member: MemberId, limit: u32) -> Result<Vec<Honour>> {
        let honours = honours!("member = +? ORDER BY at DESC, event DESC LIMIT +?");
        Ok(honours.bind(member).bind(limit).fetch_all(self.sql()).await?)
    }

    /// The newest titles that were won `during` that time.
    pub async fn titles(
        &mut self,
        club: ClubId,
        during: std::ops::Range<Time>,
        limit: u32,
    ) -> Result<Vec<Honour>> {
        let titles = honours!(
            "honours.club = +? AND at >= ? AND at < ? AND medal = 0 AND division = 0
             ORDER BY at DESC LIMIT +?"
        );
        let titles = titles.bind(club).bind(during.start).bind(during.end).bind(limit);
        Ok(titles.fetch_all(self.sql()).await?)
    }

    pub async fn medal_count(&mut self, member: MemberId) -> Result<MedalCount> {
        let medal_count = query_as(medal_counts!("SELECT", "WHERE member = +?")).bind(member);
        Ok(medal_count.fetch_one(self.sql()).await?)
    }

    pub async fn hall_of_fame_size(&mut self, club: ClubId) -> Result<u32> {
        let sql = "SELECT count(DISTINCT member) FROM honours CROSS JOIN members ON id = member
                   WHERE honours.club = +? AND user IS NOT NULL";
        Ok(query_scalar(sql).bind(club).fetch_one(self.sql()).await?)
    }

    /// Most titles first, and then most medals of each colour. Erased members are not listed.
    pub async fn hall_of_fame_entries(
        &mut self,
        club: ClubId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<HallOfFameEntry>> {
        let sql = medal_counts!(
            "SELECT *, rank() OVER (ORDER BY titles DESC, gold DESC, silver DESC, bronze DESC) AS rank
             FROM (SELECT member,",
            "WHERE club = +? GROUP BY member) CROSS JOIN members_with_people members ON id = member
             WHERE user IS NOT NULL ORDER BY rank, id LIMIT +? OFFSET +?"
        );
        let page = query_as(sql).bind(club).bind(limit).bind(skip);
        Ok(page.fetch_all(self.sql()).await?)
    }

    /// When its last game ended, which no ruling changes.
    pub async fn tournament_end(&mut self, id: TournamentId) -> Result<Option<Time>> {
        let sql = "SELECT finished_at FROM games WHERE tournament = +?
                   ORDER BY finish_order DESC LIMIT 1";
        Ok(query_scalar(sql).bind(id).fetch_optional(self.sql()).await?.flatten())
    }
}

impl Tx {
    pub async fn replace_honours(
        &mut self,
        club: ClubId,
        event: Event,
        league: Option<LeagueId>,
        honours: &[Honour],
    ) -> Result<()> {
        let (sql, id) = match event {
            Event::Season(id) => ("DELETE FROM honours WHERE kind = 'season' AND event = +?", id.0),
            Event::Tournament(id) => {
                ("DELETE FROM honours WHERE kind IN ('league', 'tournament') AND event = +?", id.0)
            }
        };
        query(sql).bind(id).execute(self.sql()).await?;
        for honour in honours {
            let add = query("INSERT INTO honours VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                .bind(honour.kind)
                .bind(id)
                .bind(honour.variant.name())
                .bind(honour.member.id)
                .bind(club)
                .bind(league)
                .bind(&honour.name)
                .bind(honour.division)
                .bind(honour.medal as u32)
                .bind(honour.at);
            add.execute(self.sql()).await?;
        }
        Ok(())
    }
}
