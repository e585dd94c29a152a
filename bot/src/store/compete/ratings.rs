use attangle_rules::Variant;
use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{
        ClubId, LadderId, Member, MemberId, RatedResult, Rating, RatingChange, Season, SeasonId,
        Standing, Time,
    },
    store::{Db, Result, Tx},
};

/// One variant's table on one ladder, as it stands at a time.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub club: ClubId,
    pub ladder: LadderId,
    pub variant: Variant,
    pub at: Time,
    pub season: Option<SeasonId>,
    pub listing: WhoIsListed,
}

/// Whom a table lists. The numbers are those of `over_table!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhoIsListed {
    Present = 0,
    WithLeavers = 1,
    /// A closed season keeps those who have left or been erased since.
    AsItClosed = 2,
}

impl Table {
    pub fn of_season(season: &Season, variant: Variant, now: Time) -> Self {
        Self {
            club: season.club,
            ladder: season.ladder,
            variant,
            at: season.closed_at.unwrap_or(now),
            season: Some(season.id),
            listing: if season.closed_at.is_some() {
                WhoIsListed::AsItClosed
            } else {
                WhoIsListed::Present
            },
        }
    }
}

/// A query over a [`Table`]'s rows, `listed`. Erased members and leavers are rated but not listed.
/// `tier` must agree with [`Standing::tier`].
macro_rules! over_table {
    ($query:ident, $table:expr, $sql:literal) => {
        $query(concat!(
            "WITH rated AS NOT MATERIALIZED (
                 SELECT *, CASE WHEN wins = 0 THEN 2
                                WHEN ?6 IS NULL AND wins + losses >= ?4 AND only_opponent IS NULL
                                     AND last_played >= ?5 THEN 0
                                ELSE 1 END AS tier
                 FROM ratings WHERE ladder = +?2 AND variant = +?3
             ), hidden AS NOT MATERIALIZED (
                     SELECT id FROM members WHERE club = +?1 AND user IS NULL AND ?7 < 2
                     UNION ALL SELECT id FROM members INDEXED BY members_who_left
                               WHERE club = +?1 AND left_at IS NOT NULL AND ?7 < 1
                     UNION ALL SELECT member FROM unlisted WHERE season = +?6
             ), listed AS NOT MATERIALIZED (SELECT * FROM rated WHERE member NOT IN hidden) ",
            $sql
        ))
        .bind($table.club)
        .bind($table.ladder)
        .bind($table.variant.name())
        .bind(Rating::ESTABLISHING_GAMES)
        .bind($table.at - Rating::ACTIVE_FOR)
        .bind($table.season)
        .bind($table.listing as u8)
    };
}

/// The line at `index`, as if it were level with none before it.
fn standing(row: &SqliteRow, index: u32, at: Time) -> sqlx::Result<Standing> {
    let rating = Rating::from_row(row)?;
    Ok(Standing {
        rank: index + 1,
        index,
        score: row.try_get("score")?,
        member: Member::from_row(row)?,
        rating,
        status: rating.status(at),
    })
}

impl Db {
    /// The live ladder for a season, or for all time.
    pub async fn ladder(
        &mut self,
        club: ClubId,
        season: Option<SeasonId>,
    ) -> Result<Option<LadderId>> {
        let sql = "SELECT id FROM ladders WHERE club = +? AND season IS +? AND live";
        Ok(query_scalar(sql).bind(club).bind(season).fetch_optional(self.sql()).await?)
    }

    pub async fn rating(
        &mut self,
        ladder: LadderId,
        variant: Variant,
        member: MemberId,
    ) -> Result<Option<Rating>> {
        let rating =
            query_as("SELECT * FROM ratings WHERE ladder = +? AND variant = +? AND member = +?");
        Ok(rating.bind(ladder).bind(variant.name()).bind(member).fetch_optional(self.sql()).await?)
    }

    /// The member's all-time rating, if they have one in the variant.
    pub async fn all_time_rating(
        &mut self,
        club: ClubId,
        variant: Variant,
        member: MemberId,
    ) -> Result<Option<f64>> {
        let sql = "SELECT rating FROM ratings WHERE variant = +?2 AND member = +?3
                   AND ladder = (SELECT id FROM ladders WHERE club = +?1 AND season IS NULL AND live)";
        Ok(query_scalar(sql)
            .bind(club)
            .bind(variant.name())
            .bind(member)
            .fetch_optional(self.sql())
            .await?)
    }

    pub async fn table_size(&mut self, table: Table) -> Result<u32> {
        // Few are hidden, so this is quicker than asking of each member whether they are.
        let size = over_table!(
            query_scalar,
            table,
            "SELECT count(*) - (SELECT count(*) FROM rated WHERE member IN hidden) FROM rated"
        );
        Ok(size.fetch_one(self.sql()).await?)
    }

    pub async fn standings(
        &mut self,
        table: Table,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Standing>> {
        // Each tier is read in the index's order, so only the page itself is sorted.
        let page = over_table!(
            query,
            table,
            "SELECT ratings.*, members.* FROM (
                 SELECT * FROM (SELECT member AS who, tier FROM listed WHERE tier = 0
                                ORDER BY score DESC, member LIMIT ?8 + ?9)
                 UNION ALL
                 SELECT * FROM (SELECT member, tier FROM listed WHERE tier = 1
                                ORDER BY score DESC, member LIMIT ?8 + ?9)
                 UNION ALL
                 SELECT * FROM (SELECT member, tier FROM listed WHERE tier = 2
                                ORDER BY score DESC, member LIMIT ?8 + ?9)
                 LIMIT +?8 OFFSET +?9)
             CROSS JOIN ratings ON ladder = +?2 AND variant = +?3 AND member = who
             CROSS JOIN members_with_people members ON members.id = who
             ORDER BY tier, score DESC, who"
        );
        let rows = page.bind(limit).bind(skip).fetch_all(self.sql()).await?;
        let level = |it: &Standing| (it.tier(table.season.is_some()), it.score);
        let mut standings: Vec<Standing> = Vec::new();
        for (row, index) in rows.iter().zip(skip..) {
            let mut line = standing(row, index, table.at)?;
            match standings.last() {
                Some(above) if level(above) == level(&line) => line.rank = above.rank,
                None if skip > 0 => line.rank -= self.level_above(table, &line).await?,
                _ => {}
            }
            standings.push(line);
        }
        Ok(standings)
    }

    /// How many of the lines before this one are level with it.
    async fn level_above(&mut self, table: Table, line: &Standing) -> Result<u32> {
        let count = over_table!(
            query_scalar,
            table,
            "SELECT count(*) FROM listed WHERE score = +?8 AND member < ?9 AND tier = +?10"
        );
        let tier = line.tier(table.season.is_some());
        Ok(count.bind(line.score).bind(line.member.id).bind(tier).fetch_one(self.sql()).await?)
    }

    pub async fn standing(&mut self, table: Table, member: MemberId) -> Result<Option<Standing>> {
        let own = over_table!(
            query,
            table,
            ", own AS MATERIALIZED (SELECT * FROM listed WHERE member = +?8)
             SELECT own.*, members.*, (
                 SELECT count(*) FROM listed other
                 WHERE other.score >= iif(own.tier = 0, own.score, -1e9)
                   AND (other.tier, own.score, other.member) < (own.tier, other.score, own.member)
             ) AS above
             FROM own CROSS JOIN members_with_people members ON members.id = own.member"
        );
        let Some(row) = own.bind(member).fetch_optional(self.sql()).await? else { return Ok(None) };
        let mut line = standing(&row, row.try_get("above")?, table.at)?;
        line.rank -= self.level_above(table, &line).await?;
        Ok(Some(line))
    }

    /// The member's rating after each game, oldest first.
    pub async fn rating_history(
        &mut self,
        ladder: LadderId,
        variant: Variant,
        member: MemberId,
    ) -> Result<Vec<(Time, f64)>> {
        let sql = "SELECT json_group_array(json_array(at, CAST(round(after) AS INTEGER))) FROM (
                       SELECT at, after FROM rating_changes
                       WHERE ladder = +? AND member = +? AND variant = +? ORDER BY finish_order)";
        let history = query_scalar(sql).bind(ladder).bind(member).bind(variant.name());
        let Json(history) = history.fetch_one(self.sql()).await?;
        Ok(history)
    }

    pub async fn retired_ladder(&mut self, club: ClubId) -> Result<Option<LadderId>> {
        let ladder = query_scalar("SELECT id FROM ladders WHERE club = +? AND NOT live").bind(club);
        Ok(ladder.fetch_optional(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_ladder(
        &mut self,
        club: ClubId,
        season: Option<SeasonId>,
        live: bool,
    ) -> Result<LadderId> {
        let sql = "INSERT INTO ladders (club, season, live) VALUES (?, ?, ?) RETURNING id";
        self.returning(query_scalar(sql).bind(club).bind(season).bind(live)).await
    }

    /// Makes `ladder` live, and retires the one that it replaces.
    pub async fn swap_in_ladder(&mut self, ladder: LadderId) -> Result<()> {
        let sql = "UPDATE ladders SET live = (ladders.id = new.id)
                   FROM (SELECT * FROM ladders WHERE id = +?) new
                   WHERE ladders.club = new.club AND ladders.season IS new.season";
        query(sql).bind(ladder).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn retire_ladders(&mut self, club: ClubId) -> Result<()> {
        query("UPDATE ladders SET live = FALSE WHERE club = +?")
            .bind(club)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Deletes a little more of a ladder: its history, and then the rest.
    pub async fn shrink_ladder(&mut self, ladder: LadderId) -> Result<()> {
        let sql = "DELETE FROM rating_changes WHERE ladder = +?1 AND (member, finish_order) IN
                       (SELECT member, finish_order FROM rating_changes WHERE ladder = +?1 LIMIT 2000)";
        if query(sql).bind(ladder).execute(self.sql()).await?.rows_affected() == 0 {
            query("DELETE FROM ladders WHERE id = +?").bind(ladder).execute(self.sql()).await?;
        }
        Ok(())
    }

    pub async fn save_rating(
        &mut self,
        ladder: LadderId,
        (variant, member): (Variant, MemberId),
        rating: &Rating,
    ) -> Result<()> {
        let sql = "REPLACE INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, round(?4)
                       - iif((SELECT season FROM ladders WHERE id = +?1) IS NULL, 0, 2 * round(?5)))";
        let save = query(sql)
            .bind(ladder)
            .bind(variant.name())
            .bind(member)
            .bind(rating.rating)
            .bind(rating.deviation)
            .bind(rating.volatility)
            .bind(rating.peak)
            .bind(rating.wins)
            .bind(rating.losses)
            .bind(rating.last_played)
            .bind(rating.only_opponent);
        save.execute(self.sql()).await?;
        Ok(())
    }

    /// Adds to the members' histories, which are only ever shown, so JSON's precision will do.
    pub async fn add_rating_changes(
        &mut self,
        ladder: LadderId,
        changes: &[(RatedResult, RatingChange)],
    ) -> Result<()> {
        let rows = changes.iter().map(|(result, change)| {
            (
                change.member,
                result.order,
                result.variant.name(),
                result.at,
                change.before,
                change.after,
            )
        });
        let sql = "INSERT INTO rating_changes
                   SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5
                   FROM json_each(?)";
        query(sql).bind(ladder).bind(Json(rows.collect::<Vec<_>>())).execute(self.sql()).await?;
        Ok(())
    }
}
