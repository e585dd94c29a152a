use sqlx::{query, query_as, query_scalar, types::Json};

use crate::{
    model::{ClubId, Member, MemberId, Time, UserId, WaitId},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn wants_lobby_pings(&mut self, member: MemberId) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM members WHERE id = +? AND lobby_pinged_at IS NOT NULL)";
        Ok(query_scalar(sql).bind(member).fetch_one(self.sql()).await?)
    }

    /// Of those who have asked, the ones who were pinged longest ago, and not after `before`.
    pub async fn due_a_lobby_ping(&mut self, club: ClubId, before: Time) -> Result<Vec<Member>> {
        let sql = "SELECT * FROM members_with_people m
                   WHERE club = +? AND lobby_pinged_at <= ? AND left_at IS NULL
                     AND NOT EXISTS (SELECT 1 FROM bars WHERE club = m.club AND user = m.user)
                   ORDER BY lobby_pinged_at LIMIT 200";
        Ok(query_as(sql).bind(club).bind(before).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn set_lobby_pings(&mut self, member: MemberId, is_wanted: bool) -> Result<()> {
        let sql = "UPDATE members SET lobby_pinged_at = iif(?, coalesce(lobby_pinged_at, 0), NULL) WHERE id = +?";
        query(sql).bind(is_wanted).bind(member).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn note_lobby_pings(
        &mut self,
        wait: WaitId,
        members: &[MemberId],
        now: Time,
    ) -> Result<()> {
        let sql =
            "UPDATE members SET lobby_pinged_at = $1 WHERE id IN (SELECT value FROM json_each($2));
                   UPDATE waits SET pinged_members = $2 WHERE id = +$3";
        query(sql).bind(now).bind(Json(members)).bind(wait).execute(self.sql()).await?;
        Ok(())
    }

    /// Moves the pings that are held for the user, in every club. One that has failed keeps its pause.
    pub async fn reschedule_pings(&mut self, user: UserId, due: Time) -> Result<()> {
        // A guest can be owed only the ping for a challenge.
        let sql = "UPDATE jobs INDEXED BY pings_by_member SET due_at = $1
                   WHERE task ->> '$.ping.member' IN (SELECT +id FROM members WHERE user = +$2) AND attempts = 0;
                   UPDATE jobs INDEXED BY pings_by_member SET due_at = $1
                   WHERE task ->> '$.ping.member' = $3 AND attempts = 0
                     AND task ->> '$.ping.about.challenge' IN (SELECT id FROM challenges WHERE opponent = +$2)";
        query(sql).bind(due).bind(user).bind(MemberId::GUEST).execute(self.sql()).await?;
        Ok(())
    }
}
