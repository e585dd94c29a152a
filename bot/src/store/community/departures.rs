//! Who has left their server.

use sqlx::{query, query_as, query_scalar};

use crate::{
    model::{ClubId, MemberId, Time},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn left_at(&mut self, member: MemberId) -> Result<Option<Time>> {
        let left = query_scalar("SELECT left_at FROM members WHERE id = +?").bind(member);
        Ok(left.fetch_optional(self.sql()).await?.flatten())
    }
}

impl Tx {
    pub async fn set_left_at(&mut self, member: MemberId, time: Option<Time>) -> Result<()> {
        let set = query("UPDATE members SET left_at = ? WHERE id = +? AND user IS NOT NULL");
        set.bind(time).bind(member).execute(self.sql()).await?;
        Ok(())
    }

    /// Marks as checked up to `limit` members who were last checked `before`, and returns those whose
    /// leaving would matter.
    pub async fn claim_membership_checks(
        &mut self,
        now: Time,
        before: Time,
        limit: u32,
    ) -> Result<Vec<(ClubId, MemberId)>> {
        let sql = "UPDATE members SET checked_at = ?1 WHERE id IN (
                       SELECT id FROM members INDEXED BY members_by_check
                       WHERE user IS NOT NULL AND left_at IS NULL AND checked_at <= ?2
                       ORDER BY checked_at LIMIT +?3)
                   RETURNING club, id,
                       club != 0 AND (SELECT removed_at IS NULL FROM clubs WHERE clubs.id = members.club) AND (
                       EXISTS (SELECT 1 FROM waits WHERE member = members.id)
                       OR EXISTS (SELECT 1 FROM games WHERE white = members.id AND finish_order IS NULL)
                       OR EXISTS (SELECT 1 FROM games WHERE black = members.id AND finish_order IS NULL)
                       OR EXISTS (SELECT 1 FROM solvers WHERE user = members.user)
                       OR lobby_pinged_at IS NOT NULL
                       OR EXISTS (SELECT 1 FROM entrants WHERE member = members.id)
                       OR EXISTS (SELECT 1 FROM league_players WHERE member = members.id)
                       OR EXISTS (SELECT 1 FROM ladders CROSS JOIN rating_changes ON ladder = ladders.id
                                  WHERE ladders.club = members.club AND member = members.id))";
        let claimed: Vec<(_, _, bool)> =
            query_as(sql).bind(now).bind(before).bind(limit).fetch_all(self.sql()).await?;
        Ok(claimed
            .into_iter()
            .filter_map(|(club, member, matters)| matters.then_some((club, member)))
            .collect())
    }
}
