//! The week's results.

use attangle_rules::Variant;
use sqlx::{query, query_as, query_scalar};

use crate::{
    model::{ClubId, Game, LadderId, Member, Time, Week, text::Notation},
    store::{Db, Result, Tx},
};

/// What a week did to one of a member's all-time ratings.
#[derive(sqlx::FromRow)]
pub struct Climb {
    #[sqlx(flatten)]
    pub member: Member,
    #[sqlx(try_from = "Notation")]
    pub variant: Variant,
    pub gain: i64,
}

impl Db {
    /// How many games between members were decided in the week.
    pub async fn week_game_count(&mut self, club: ClubId, week: Week) -> Result<u32> {
        let sql = "SELECT count(*) FROM games WHERE club = +? AND finish_order > ?
                   AND finish_order <= ? AND white > 0 AND black > 0 AND winner IS NOT NULL";
        let count = query_scalar(sql).bind(club).bind(week.after).bind(week.last);
        Ok(count.fetch_one(self.sql()).await?)
    }

    /// The newest `limit` of those that were more than walkovers.
    pub async fn week_games(&mut self, club: ClubId, week: Week, limit: u32) -> Result<Vec<Game>> {
        let sql = "SELECT * FROM games_with_players WHERE club = +? AND finish_order > ?
                   AND finish_order <= ? AND white > 0 AND black > 0 AND winner IS NOT NULL
                   AND ending != 'walkover' ORDER BY finish_order DESC LIMIT +?";
        let games = query_as(sql).bind(club).bind(week.after).bind(week.last).bind(limit);
        Ok(games.fetch_all(self.sql()).await?)
    }

    /// The largest gains, of members who are still here.
    pub async fn week_climbs(
        &mut self,
        club: ClubId,
        ladder: LadderId,
        week: Week,
        limit: u32,
    ) -> Result<Vec<Climb>> {
        let sql = "SELECT members.*, variant, gain FROM (
                       SELECT member, variant, CAST(round(sum(after - before)) AS INTEGER) AS gain
                       FROM games CROSS JOIN rating_changes changes ON ladder = +?2
                            AND member IN (white, black) AND changes.finish_order = games.finish_order
                       WHERE club = +?1 AND games.finish_order > ?3 AND games.finish_order <= ?4
                       GROUP BY member, variant
                   ) CROSS JOIN members_with_people members ON id = member
                   WHERE gain > 0 AND user IS NOT NULL AND left_at IS NULL
                   ORDER BY gain DESC, id LIMIT +?5";
        let climbs = query_as(sql).bind(club).bind(ladder).bind(week.after).bind(week.last);
        Ok(climbs.bind(limit).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// The results since the last digest, which are marked as told.
    pub async fn claim_digest(&mut self, club: ClubId, now: Time) -> Result<Week> {
        let orders = query_as("SELECT digest_order, last_finish_order FROM clubs WHERE id = +?");
        let (after, last) = orders.bind(club).fetch_one(self.sql()).await?;
        self.begin_digest_week(club, now).await?;
        Ok(Week { after, last, ended_at: now })
    }

    /// The next digest will tell of the results from now on.
    pub async fn begin_digest_week(&mut self, club: ClubId, now: Time) -> Result<()> {
        let sql =
            "UPDATE clubs SET digest_week = ?, digest_order = last_finish_order WHERE id = +?";
        query(sql).bind(Week::number(now)).bind(club).execute(self.sql()).await?;
        Ok(())
    }
}
