//! The heartbeat, and what an outage does to running games.

use sqlx::{query, query_as, query_scalar, types::Json};

use super::{Db, Result, Tx};
use crate::model::{ClubId, GameId, Span, Time};

impl Db {
    /// Until when clocks have been made up for, and for how long the bot had then been unreachable.
    pub async fn heartbeat(&mut self) -> Result<Option<(Time, Span)>> {
        let beat = query_as("SELECT at, outage FROM heartbeat").fetch_optional(self.sql()).await?;
        Ok(beat.map(|(at, outage)| (at, Span(outage))))
    }

    /// The running games, in one club or in all, whose time may run out `before` then.
    pub async fn games_running_out(
        &mut self,
        club: Option<ClubId>,
        before: Time,
    ) -> Result<Vec<GameId>> {
        let sql = "SELECT games.id FROM clubs CROSS JOIN games ON club = clubs.id AND finish_order IS NULL
                   WHERE (?1 IS NULL OR clubs.id = ?1)
                     AND since + min(turn ->> '$.banks[0]', turn ->> '$.banks[1]') < ?2";
        Ok(query_scalar(sql).bind(club).bind(before).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn save_heartbeat(&mut self, now: Time, outage: Span) -> Result<()> {
        let save = query("REPLACE INTO heartbeat VALUES (1, ?, ?)");
        save.bind(now).bind(outage.0).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn put_off_alarm(&mut self, game: GameId, until: Time) -> Result<()> {
        let put_off = query("UPDATE games SET alarm_at = ? WHERE id = +?");
        put_off.bind(until).bind(game).execute(self.sql()).await?;
        Ok(())
    }

    /// As [`Self::give_back_time`], in each of these clubs from its own time.
    pub async fn give_back_time_in(&mut self, clubs: &[(ClubId, Time)], to: Time) -> Result<()> {
        let sql = "UPDATE games SET since = since + ?2 - max(since, value ->> 1) FROM json_each(?1)
                   WHERE club = value ->> 0 AND finish_order IS NULL AND +alarm_at IS NOT NULL
                     AND max(since, value ->> 1) < ?2";
        query(sql).bind(Json(clubs)).bind(to).execute(self.sql()).await?;
        let sql = "UPDATE tournaments SET ends_at = ends_at + ?2 - (value ->> 1) FROM json_each(?1)
                   WHERE club = value ->> 0 AND +phase = 'running' AND +ends_at IS NOT NULL AND value ->> 1 < ?2";
        query(sql).bind(Json(clubs)).bind(to).execute(self.sql()).await?;
        Ok(())
    }
}
