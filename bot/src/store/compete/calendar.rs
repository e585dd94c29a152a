//! What falls due by the date, and the week's results.

use attangle_rules::Variant;
use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{Appointment, Game, LadderId, Member, ServerId, Subject, Time, Week},
    store::{Db, Result, Tx, rows},
};

/// What a week did to one of a member's all-time ratings.
pub struct Climb {
    pub member: Member,
    pub variant: Variant,
    pub gain: i64,
}

impl Db {
    /// Nothing begins in a server that has removed the bot, as nobody there would hear of it.
    pub async fn appointments_due(&mut self, now: Time) -> Result<Vec<(ServerId, Appointment)>> {
        let sql = "SELECT server, json_object(what, due.id) FROM (
                       SELECT server, 'start_tournament' AS what, id FROM tournaments
                       WHERE phase = 'sign_up' AND starts_at <= ?1
                       UNION ALL SELECT server, 'begin_edition', id FROM leagues
                       WHERE phase = 'active' AND next_at <= ?1
                       UNION ALL SELECT server, 'end_edition', id FROM tournaments
                       WHERE phase = 'running' AND ends_at <= ?1
                       UNION ALL SELECT server, 'end_season', id FROM seasons
                       WHERE closed_at IS NULL AND ends_at <= ?1
                   ) due CROSS JOIN servers ON servers.id = server
                   WHERE removed_at IS NULL OR what LIKE 'end%'";
        let due: Vec<(_, Json<_>)> = query_as(sql).bind(now).fetch_all(self.sql()).await?;
        Ok(due.into_iter().map(|(server, Json(appointment))| (server, appointment)).collect())
    }

    /// Those of `subjects` that have a live message.
    pub async fn shown_subjects(&mut self, subjects: &[Subject]) -> Result<Vec<Subject>> {
        let sql = "SELECT value FROM json_each(?)
                   WHERE EXISTS (SELECT 1 FROM live_messages WHERE subject = value)";
        let shown: Vec<Json<_>> =
            query_scalar(sql).bind(Json(subjects)).fetch_all(self.sql()).await?;
        Ok(shown.into_iter().map(|Json(subject)| subject).collect())
    }

    /// How many games between members were decided in the week.
    pub async fn week_game_count(&mut self, server: ServerId, week: Week) -> Result<u32> {
        let sql = "SELECT count(*) FROM games WHERE server = +? AND finish_order > ?
                   AND finish_order <= ? AND white > 0 AND black > 0 AND winner IS NOT NULL";
        let count = query_scalar(sql).bind(server).bind(week.after).bind(week.last);
        Ok(count.fetch_one(self.sql()).await?)
    }

    /// The newest `limit` of those that were more than walkovers.
    pub async fn week_games(
        &mut self,
        server: ServerId,
        week: Week,
        limit: u32,
    ) -> Result<Vec<Game>> {
        let sql = "SELECT * FROM games_with_players WHERE server = +? AND finish_order > ?
                   AND finish_order <= ? AND white > 0 AND black > 0 AND winner IS NOT NULL
                   AND ending != 'walkover' ORDER BY finish_order DESC LIMIT +?";
        let games = query_as(sql).bind(server).bind(week.after).bind(week.last).bind(limit);
        Ok(games.fetch_all(self.sql()).await?)
    }

    /// The largest gains, of members who are still here.
    pub async fn week_climbs(
        &mut self,
        server: ServerId,
        ladder: LadderId,
        week: Week,
        limit: u32,
    ) -> Result<Vec<Climb>> {
        let sql = "SELECT members.*, variant, gain FROM (
                       SELECT member, variant, CAST(round(sum(after - before)) AS INTEGER) AS gain
                       FROM games CROSS JOIN rating_changes changes ON ladder = +?2
                            AND member IN (white, black) AND changes.finish_order = games.finish_order
                       WHERE server = +?1 AND games.finish_order > ?3 AND games.finish_order <= ?4
                       GROUP BY member, variant
                   ) CROSS JOIN members ON id = member
                   WHERE gain > 0 AND user IS NOT NULL AND left_at IS NULL
                   ORDER BY gain DESC, id LIMIT +?5";
        let climbs = query(sql).bind(server).bind(ladder).bind(week.after).bind(week.last);
        let climbs = climbs.bind(limit).try_map(|row: SqliteRow| {
            Ok(Climb {
                member: Member::from_row(&row)?,
                variant: rows::parsed(&row, "variant")?,
                gain: row.try_get("gain")?,
            })
        });
        Ok(climbs.fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// The servers that want a digest and have had none this week, which are marked as having.
    pub async fn claim_digests(&mut self, now: Time) -> Result<Vec<(ServerId, Week)>> {
        let sql = "SELECT id, digest_order, last_finish_order FROM servers WHERE digest_week < ?
                   AND removed_at IS NULL AND settings ->> 'digest_channel' IS NOT NULL";
        let due: Vec<_> = query_as(sql).bind(Week::number(now)).fetch_all(self.sql()).await?;
        let mut weeks = Vec::new();
        for (server, after, last) in due {
            self.begin_digest_week(server, now).await?;
            weeks.push((server, Week { after, last, ended_at: now }));
        }
        Ok(weeks)
    }

    /// The next digest will tell of the results from now on.
    pub async fn begin_digest_week(&mut self, server: ServerId, now: Time) -> Result<()> {
        let sql =
            "UPDATE servers SET digest_week = ?, digest_order = last_finish_order WHERE id = +?";
        query(sql).bind(Week::number(now)).bind(server).execute(self.sql()).await?;
        Ok(())
    }
}
