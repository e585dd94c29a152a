use attangle_rules::Variant;
use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{
        LadderId, Member, MemberId, RatedResult, Rating, RatingChange, SeasonId, ServerId,
        Standing, Time,
    },
    store::{Db, Result, Tx},
};

/// One variant's table on one ladder, as it stands at a time.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub server: ServerId,
    pub ladder: LadderId,
    pub variant: Variant,
    pub at: Time,
}

/// A query over a [`Table`]'s rows, `listed`. Erased members are rated but not listed.
/// `established` must agree with [`Rating::status`].
macro_rules! over_table {
    ($query:ident, $table:expr, $sql:literal) => {
        $query(concat!(
            "WITH listed AS NOT MATERIALIZED (
                 SELECT *, wins + losses >= ?4 AND only_opponent IS NULL AND last_played >= ?5 AS established
                 FROM ratings WHERE ladder = ?2 AND variant = ?3
                   AND member NOT IN (SELECT id FROM members WHERE server = ?1 AND user IS NULL)) ",
            $sql
        ))
        .bind($table.server)
        .bind($table.ladder)
        .bind($table.variant.name())
        .bind(Rating::ESTABLISHING_GAMES)
        .bind($table.at - Rating::ACTIVE_FOR)
    };
}

fn standing(row: &SqliteRow, rank: u32, at: Time) -> sqlx::Result<Standing> {
    let rating = Rating::from_row(row)?;
    Ok(Standing { rank, member: Member::from_row(row)?, rating, status: rating.status(at) })
}

impl Db {
    /// The live ladder for a season, or for all time.
    pub async fn ladder(
        &mut self,
        server: ServerId,
        season: Option<SeasonId>,
    ) -> Result<Option<LadderId>> {
        let sql = "SELECT id FROM ladders WHERE server = ? AND season IS ? AND live";
        Ok(query_scalar(sql).bind(server).bind(season).fetch_optional(self.sql()).await?)
    }

    pub async fn rating(
        &mut self,
        ladder: LadderId,
        variant: Variant,
        member: MemberId,
    ) -> Result<Option<Rating>> {
        let rating =
            query_as("SELECT * FROM ratings WHERE ladder = ? AND variant = ? AND member = ?");
        Ok(rating.bind(ladder).bind(variant.name()).bind(member).fetch_optional(self.sql()).await?)
    }

    pub async fn table_size(&mut self, table: Table) -> Result<u32> {
        let size = over_table!(query_scalar, table, "SELECT count(*) FROM listed");
        Ok(size.fetch_one(self.sql()).await?)
    }

    pub async fn standings(
        &mut self,
        table: Table,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Standing>> {
        // Each half is read in the index's order, so only the page itself is sorted.
        let page = over_table!(
            query,
            table,
            "SELECT ratings.*, members.* FROM (
                 SELECT * FROM (SELECT member AS who, established, rating AS score FROM listed
                                WHERE established ORDER BY rating DESC, member LIMIT ?6 + ?7)
                 UNION ALL
                 SELECT * FROM (SELECT member, established, rating FROM listed
                                WHERE NOT established ORDER BY rating DESC, member LIMIT ?6 + ?7)
                 LIMIT ?6 OFFSET ?7)
             CROSS JOIN ratings ON ladder = ?2 AND variant = ?3 AND member = who
             CROSS JOIN members ON members.id = who
             ORDER BY established DESC, score DESC, who"
        );
        let rows = page.bind(limit).bind(skip).fetch_all(self.sql()).await?;
        let standings =
            rows.iter().zip(skip + 1..).map(|(row, rank)| standing(row, rank, table.at));
        Ok(standings.collect::<sqlx::Result<_>>()?)
    }

    pub async fn standing(&mut self, table: Table, member: MemberId) -> Result<Option<Standing>> {
        let own = over_table!(
            query,
            table,
            "SELECT own.*, members.*, 1 + (
                 SELECT count(*) FROM listed other
                 WHERE (other.established, other.rating, -other.member)
                     > (own.established, own.rating, -own.member)) AS rank
             FROM listed own JOIN members ON members.id = own.member WHERE own.member = ?6"
        );
        let row = own.bind(member).fetch_optional(self.sql()).await?;
        Ok(row.map(|row| standing(&row, row.try_get("rank")?, table.at)).transpose()?)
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
                       WHERE ladder = ? AND member = ? AND variant = ? ORDER BY finish_order)";
        let history = query_scalar(sql).bind(ladder).bind(member).bind(variant.name());
        let Json(history) = history.fetch_one(self.sql()).await?;
        Ok(history)
    }

    pub async fn retired_ladder(&mut self, server: ServerId) -> Result<Option<LadderId>> {
        let ladder =
            query_scalar("SELECT id FROM ladders WHERE server = ? AND NOT live").bind(server);
        Ok(ladder.fetch_optional(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_ladder(
        &mut self,
        server: ServerId,
        season: Option<SeasonId>,
        live: bool,
    ) -> Result<LadderId> {
        let sql = "INSERT INTO ladders (server, season, live) VALUES (?, ?, ?) RETURNING id";
        self.returning(query_scalar(sql).bind(server).bind(season).bind(live)).await
    }

    /// Makes `ladder` live, and retires the one that it replaces.
    pub async fn swap_in_ladder(&mut self, ladder: LadderId) -> Result<()> {
        let sql = "UPDATE ladders SET live = (ladders.id = new.id)
                   FROM (SELECT * FROM ladders WHERE id = ?) new
                   WHERE ladders.server = new.server AND ladders.season IS new.season";
        query(sql).bind(ladder).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn retire_ladders(&mut self, server: ServerId) -> Result<()> {
        query("UPDATE ladders SET live = FALSE WHERE server = ?")
            .bind(server)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Deletes a little more of a ladder: its history, and then the rest.
    pub async fn shrink_ladder(&mut self, ladder: LadderId) -> Result<()> {
        let sql = "DELETE FROM rating_changes WHERE ladder = ?1 AND (member, finish_order) IN
                       (SELECT member, finish_order FROM rating_changes WHERE ladder = ?1 LIMIT 2000)";
        if query(sql).bind(ladder).execute(self.sql()).await?.rows_affected() == 0 {
            query("DELETE FROM ladders WHERE id = ?").bind(ladder).execute(self.sql()).await?;
        }
        Ok(())
    }

    pub async fn save_rating(
        &mut self,
        ladder: LadderId,
        (variant, member): (Variant, MemberId),
        rating: &Rating,
    ) -> Result<()> {
        let save = query("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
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
