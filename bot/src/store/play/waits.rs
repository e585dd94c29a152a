//! Members who wait for a game.

use sqlx::{query, query_as, query_scalar, types::Json};

use super::games::games;
use crate::{
    model::{ClubId, Game, GameId, MemberId, Rating, Span, Time, Wait, WaitId},
    store::{Db, Result, Tx},
};

macro_rules! waits {
    ($($filter:expr),+) => {
        query_as(concat!(
            "SELECT w.id AS wait, w.terms, keep, channel, w.since, expires_at, is_paused, pinged_role,
                    members.*,
                    (SELECT json_group_array(user) FROM json_each(pinged_members) CROSS JOIN members pinged
                     WHERE pinged.id = value AND user IS NOT NULL) AS pinged_users,
                    (SELECT rating FROM ratings
                     WHERE ladder = (SELECT id FROM ladders WHERE club = w.club AND season IS NULL AND live)
                       AND variant = w.terms ->> 'variant' AND member = w.member) AS rating,
                    (SELECT count(*) FROM games WHERE +tournament IS NULL AND (
                         white = w.member AND finish_order IS NULL AND +black > 0
                         OR black = w.member AND finish_order IS NULL AND +white > 0)) AS playing,
                    (SELECT count(*) FROM games WHERE
                         white = w.member AND finish_order IS NULL AND +black <= 0
                         OR black = w.member AND finish_order IS NULL AND +white <= 0) AS computer_games
             FROM waits w CROSS JOIN members_with_people members ON members.id = w.member WHERE ",
            $($filter),+,
            " ORDER BY w.since, w.id"
        ))
    };
}

pub(super) use waits;

impl Db {
    pub async fn game_of_wait(&mut self, id: WaitId) -> Result<Option<Game>> {
        let game = games!("id = (SELECT game FROM served_waits WHERE wait = +?)");
        Ok(game.bind(id).fetch_optional(self.sql()).await?)
    }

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
}

impl Tx {
    /// Nothing finds it until it is saved.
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

    /// Also files it for searches, and for pairing to look at. One that has just fallen short of a
    /// game has waited from `now`.
    pub async fn save_wait(&mut self, wait: &Wait, now: Time) -> Result<()> {
        let sql = "UPDATE waits SET keep = $1, is_paused = $2, pinged_role = $3, strength = $4, is_short = $5,
                       ready_at = $6, since = iif($5 AND NOT is_short, $7, $8), due_at = iif($5, max($6, $7), NULL)
                   WHERE id = +$9";
        let save = query(sql)
            .bind(wait.keep)
            .bind(wait.is_paused)
            .bind(wait.pinged_role)
            .bind(wait.rating.unwrap_or(Rating::INITIAL))
            .bind(wait.is_short_of_a_game())
            .bind(wait.ready_at(now))
            .bind(now)
            .bind(wait.since)
            .bind(wait.id);
        save.execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_game_of_wait(&mut self, id: WaitId, game: GameId) -> Result<()> {
        query("REPLACE INTO served_waits VALUES (?, ?)")
            .bind(id)
            .bind(game)
            .execute(self.sql())
            .await?;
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
