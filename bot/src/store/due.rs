//! What has fallen due. Each part of the query has an index, as it runs twice a second.

use sqlx::{query_scalar, types::Json};

use super::{Db, Result};
use crate::model::{Arena, Club, Due, Time, Tournament, Week};

impl Db {
    /// Games' alarms come first. Nothing begins in a server that has removed the bot, as nobody
    /// there would hear of it.
    pub async fn due(
        &mut self,
        now: Time,
        limit: usize,
        has_global_club: bool,
    ) -> Result<Vec<Due>> {
        let sql = "
            SELECT json_object(what, id) FROM (
                SELECT 'alarm' AS what, id FROM games WHERE alarm_at <= ?1
                UNION ALL SELECT 'expire_challenge', id FROM challenges
                    WHERE (outcome IS NULL) = 1 AND expires_at <= ?1
                UNION ALL SELECT 'expire_wait', id FROM waits WHERE expires_at <= ?1
                UNION ALL SELECT 'remind_of_arena', id FROM tournaments
                    WHERE phase = 'sign_up' AND starts_at <= ?8 AND minutes IS NOT NULL AND NOT is_reminded
                      AND (SELECT removed_at IS NULL AND (club != 0 OR ?7) FROM clubs WHERE clubs.id = club)
                UNION ALL SELECT 'start_tournament', id FROM tournaments
                    WHERE phase = 'sign_up' AND starts_at <= ?1
                    AND (SELECT removed_at IS NULL AND (club != 0 OR ?7) FROM clubs WHERE clubs.id = club)
                UNION ALL SELECT 'lapse_sign_up', id FROM tournaments
                    WHERE phase = 'sign_up' AND starts_at IS NULL AND created_at <= ?2
                UNION ALL SELECT 'begin_edition', id FROM leagues
                    WHERE phase = 'active' AND next_at <= ?1
                    AND (SELECT removed_at IS NULL AND (club != 0 OR ?7) FROM clubs WHERE clubs.id = club)
                UNION ALL SELECT iif(minutes IS NULL, 'end_edition', 'end_arena'), id FROM tournaments
                    WHERE phase = 'running' AND ends_at <= ?1
                UNION ALL SELECT 'arena_wave', id FROM tournaments WHERE wave_at <= ?1
                UNION ALL SELECT 'end_season', id FROM seasons WHERE closed_at IS NULL AND ends_at <= ?1
                UNION ALL SELECT 'daily_puzzle', id FROM clubs WHERE puzzle_posted_day < ?3
                    AND removed_at IS NULL AND settings ->> 'puzzle_channel' IS NOT NULL
                UNION ALL SELECT 'digest', id FROM clubs WHERE digest_week < ?4
                    AND removed_at IS NULL AND settings ->> 'digest_channel' IS NOT NULL
                UNION ALL SELECT 'crowd_game', id FROM clubs
                    WHERE settings ->> '$.weekly_crowd.next' <= ?1 AND removed_at IS NULL
                UNION ALL SELECT 'purge', id FROM clubs WHERE removed_at <= ?5
                    AND NOT EXISTS (SELECT 1 FROM jobs WHERE queue = json_object('purge', clubs.id))
            ) LIMIT +?6";
        let due = query_scalar(sql)
            .bind(now)
            .bind(now - Tournament::SIGN_UP_LIFETIME)
            .bind(now.day())
            .bind(Week::number(now))
            .bind(now - Club::KEPT_AFTER_REMOVAL)
            .bind(limit as i64)
            .bind(has_global_club)
            .bind(now + Arena::REMINDER);
        Ok(due.fetch_all(self.sql()).await?.into_iter().map(|Json(due)| due).collect())
    }
}
