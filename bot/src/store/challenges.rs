use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use super::{Db, Result, Tx, rows};
use crate::model::{Challenge, ChallengeId, Member, MemberId, ServerId, Time, UserId};

impl FromRow<'_, SqliteRow> for Challenge {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("challenge")?,
            server: row.try_get("server")?,
            challenger: Member::from_row(row)?,
            opponent: row.try_get("opponent")?,
            terms: rows::json(row, "terms")?,
            colour: rows::colour(row, "colour")?,
            channel: row.try_get("channel")?,
            expires_at: row.try_get("expires_at")?,
        })
    }
}

macro_rules! open_challenges {
    ($filter:literal) => {
        concat!(
            "SELECT c.id AS challenge, opponent, terms, colour, channel, expires_at, members.*
             FROM challenges c JOIN members ON members.id = challenger
             WHERE expires_at > ?1 AND ",
            $filter
        )
    };
}

impl Db {
    /// The challenge, unless it has been answered or has expired.
    pub async fn challenge(&mut self, id: ChallengeId, now: Time) -> Result<Option<Challenge>> {
        let challenge = query_as(open_challenges!("c.id = ?2")).bind(now).bind(id);
        Ok(challenge.fetch_optional(self.sql()).await?)
    }

    pub async fn challenges_by(&mut self, member: MemberId, now: Time) -> Result<Vec<Challenge>> {
        let challenges = query_as(open_challenges!("challenger = ?2 ORDER BY c.id"));
        Ok(challenges.bind(now).bind(member).fetch_all(self.sql()).await?)
    }

    pub async fn challenges_to(
        &mut self,
        server: ServerId,
        user: UserId,
        now: Time,
    ) -> Result<Vec<Challenge>> {
        let challenges =
            query_as(open_challenges!("c.server = ?2 AND opponent = ?3 ORDER BY c.id"));
        Ok(challenges.bind(now).bind(server).bind(user).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_challenge(&mut self, challenge: &Challenge) -> Result<ChallengeId> {
        let sql = "INSERT INTO challenges (server, challenger, opponent, terms, colour, channel, expires_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql)
            .bind(challenge.server)
            .bind(challenge.challenger.id)
            .bind(challenge.opponent)
            .bind(Json(challenge.terms))
            .bind(rows::colour_code(challenge.colour))
            .bind(challenge.channel)
            .bind(challenge.expires_at);
        self.returning(add).await
    }

    pub async fn delete_challenge(&mut self, id: ChallengeId) -> Result<()> {
        query("DELETE FROM challenges WHERE id = ?").bind(id).execute(self.sql()).await?;
        Ok(())
    }

    /// Deletes the challenges from and to a user, in one server or in all.
    pub async fn delete_challenges_of(
        &mut self,
        user: UserId,
        server: Option<ServerId>,
    ) -> Result<()> {
        let sql = "DELETE FROM challenges WHERE server = coalesce(?2, server)
                   AND (opponent = ?1 OR challenger IN (SELECT id FROM members WHERE user = ?1))";
        query(sql).bind(user).bind(server).execute(self.sql()).await?;
        Ok(())
    }
}
