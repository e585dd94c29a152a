//! Members who wait for a game, and what pairing them needs to know.

use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{ClubId, Member, MemberId, Span, Time, Wait, WaitId},
    store::{Db, Result, Tx, rows},
};

/// One of a member's games, as far as pairing cares.
#[derive(FromRow)]
pub struct Encounter {
    pub opponent: MemberId,
    pub was_white: bool,
    /// `None` while it runs.
    pub finished_at: Option<Time>,
}

impl FromRow<'_, SqliteRow> for Wait {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let Json((playing, computer_games)) = row.try_get("running")?;
        Ok(Self {
            id: row.try_get("wait")?,
            club: row.try_get("club")?,
            member: Member::from_row(row)?,
            terms: rows::json(row, "terms")?,
            keep: row.try_get("keep")?,
            channel: row.try_get("channel")?,
            since: row.try_get("since")?,
            expires_at: row.try_get("expires_at")?,
            is_paused: row.try_get("is_paused")?,
            pinged_role: row.try_get("pinged_role")?,
            rating: row.try_get("rating")?,
            playing,
            computer_games,
        })
    }
}

macro_rules! waits {
    ($filter:literal) => {
        query_as(concat!(
            "SELECT w.id AS wait, w.terms, keep, channel, w.since, expires_at, is_paused, pinged_role,
                    members.*,
                    (SELECT rating FROM ratings
                     WHERE ladder = (SELECT id FROM ladders WHERE club = w.club AND season IS NULL AND live)
                       AND variant = w.terms ->> 'variant' AND member = w.member) AS rating,
                    (SELECT json_array(count(*) FILTER (WHERE white != 0 AND black != 0),
                                       count(*) FILTER (WHERE white = 0 OR black = 0))
                     FROM games WHERE +tournament IS NULL AND (
                         white = w.member AND finish_order IS NULL OR black = w.member AND finish_order IS NULL)
                    ) AS running
             FROM waits w CROSS JOIN members_with_people members ON members.id = w.member WHERE ",
            $filter,
            " ORDER BY w.since, w.id"
        ))
    };
}

impl Db {
    pub async fn wait(&mut self, id: WaitId) -> Result<Option<Wait>> {
        Ok(waits!("w.id = +?").bind(id).fetch_optional(self.sql()).await?)
    }

    /// Longest first, with those that are paused or have all the games that they want.
    pub async fn waits_in(&mut self, club: ClubId) -> Result<Vec<Wait>> {
        Ok(waits!("w.club = +?").bind(club).fetch_all(self.sql()).await?)
    }

    /// At most one for a single game, and one that keeps games going.
    pub async fn waits_of(&mut self, member: MemberId) -> Result<Vec<Wait>> {
        Ok(waits!("w.member = +?").bind(member).fetch_all(self.sql()).await?)
    }

    /// The member's running games against members, and their last twenty finished ones.
    pub async fn encounters(&mut self, member: MemberId) -> Result<Vec<Encounter>> {
        let sql = "SELECT iif(white = ?1, black, white) AS opponent, white = ?1 AS was_white, finished_at
                   FROM games WHERE id IN (
                       SELECT id FROM games WHERE white = +?1 AND finish_order IS NULL AND black != 0
                       UNION ALL
                       SELECT id FROM games WHERE black = +?1 AND finish_order IS NULL AND white != 0
                       UNION ALL
                       SELECT id FROM (
                           SELECT id, finish_order FROM games WHERE white = +?1 AND finish_order > 0 AND black != 0
                           UNION ALL
                           SELECT id, finish_order FROM games WHERE black = +?1 AND finish_order > 0 AND white != 0
                           ORDER BY finish_order DESC LIMIT 20))
                   ORDER BY finish_order";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_wait(&mut self, wait: &Wait) -> Result<WaitId> {
        let sql = "INSERT INTO waits (club, member, terms, keep, channel, since, expires_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql)
            .bind(wait.club)
            .bind(wait.member.id)
            .bind(Json(wait.terms))
            .bind(wait.keep)
            .bind(wait.channel)
            .bind(wait.since)
            .bind(wait.expires_at);
        self.returning(add).await
    }

    pub async fn save_wait(&mut self, wait: &Wait) -> Result<()> {
        let sql =
            "UPDATE waits SET keep = ?, since = ?, is_paused = ?, pinged_role = ? WHERE id = +?";
        let save = query(sql).bind(wait.keep).bind(wait.since).bind(wait.is_paused);
        save.bind(wait.pinged_role).bind(wait.id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn delete_wait(&mut self, id: WaitId) -> Result<()> {
        query("DELETE FROM waits WHERE id = +?").bind(id).execute(self.sql()).await?;
        Ok(())
    }

    /// False if the server's role was pinged less than `rest` ago.
    pub async fn claim_role_ping(&mut self, club: ClubId, now: Time, rest: Span) -> Result<bool> {
        let sql = "UPDATE clubs SET role_pinged_at = ?1 WHERE id = +?2 AND abs(?1 - role_pinged_at) >= ?3";
        let claim = query(sql).bind(now).bind(club).bind(rest.0);
        Ok(claim.execute(self.sql()).await?.rows_affected() > 0)
    }
}
