//! Which roles go with a title, who should hold them, and who was given them.

use sqlx::{query, query_as, query_scalar};

use crate::{
    model::{ChampionRole, ClubId, EventKind, LeagueId, MemberId, RoleId, UserId},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn champion_roles(&mut self, club: ClubId) -> Result<Vec<ChampionRole>> {
        let roles = query_as("SELECT * FROM champion_roles WHERE club = +?").bind(club);
        Ok(roles.fetch_all(self.sql()).await?)
    }

    /// The winners of the latest event that had any, but for those who have gone.
    pub async fn champions(&mut self, club: ClubId, of: ChampionRole) -> Result<Vec<UserId>> {
        // Tournaments overlap. Of editions and seasons, a straggler must not outrank a later one.
        let sql = "SELECT DISTINCT user FROM honours CROSS JOIN members ON id = member
                   WHERE kind = +?2 AND medal = 0 AND division = 0
                     AND user IS NOT NULL AND left_at IS NULL AND event = (
                       SELECT event FROM honours INDEXED BY honours_by_server
                       WHERE club = +?1 AND kind = +?2 AND league IS ?3 AND medal = 0 AND division = 0
                       ORDER BY iif(kind = 'tournament', at, 0) DESC, event DESC LIMIT 1)";
        let champions = query_scalar(sql).bind(club).bind(of.kind).bind(of.league);
        Ok(champions.fetch_all(self.sql()).await?)
    }

    pub async fn confirmed_role_holders(&mut self, club: ClubId) -> Result<Vec<(RoleId, UserId)>> {
        let holders =
            query_as("SELECT role, user FROM role_holders WHERE club = +? AND is_confirmed");
        Ok(holders.bind(club).fetch_all(self.sql()).await?)
    }

    pub async fn role_holders(&mut self, club: ClubId) -> Result<Vec<(RoleId, UserId)>> {
        let holders = query_as("SELECT role, user FROM role_holders WHERE club = +?");
        Ok(holders.bind(club).fetch_all(self.sql()).await?)
    }

    /// It is known even once they have been erased.
    pub async fn club_of(&mut self, member: MemberId) -> Result<Option<ClubId>> {
        let club = query_scalar("SELECT club FROM members WHERE id = +?").bind(member);
        Ok(club.fetch_optional(self.sql()).await?.flatten())
    }

    pub async fn roles_given_to(&mut self, member: MemberId) -> Result<Vec<RoleId>> {
        let sql = "SELECT role FROM members JOIN role_holders USING (club, user) WHERE id = +?";
        Ok(query_scalar(sql).bind(member).fetch_all(self.sql()).await?)
    }

    /// Whether the server has, or has lately had, a role to pass on.
    pub async fn has_champion_roles(&mut self, club: ClubId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM champion_roles WHERE club = +?1)
                       OR EXISTS (SELECT 1 FROM role_holders WHERE club = +?1)";
        Ok(query_scalar(sql).bind(club).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    /// A title has at most one role, and a role goes with one title.
    pub async fn set_champion_role(
        &mut self,
        club: ClubId,
        kind: EventKind,
        league: Option<LeagueId>,
        role: Option<RoleId>,
    ) -> Result<()> {
        let sql = "DELETE FROM champion_roles WHERE club = +$1 AND kind = +$2 AND league IS $3;
                   REPLACE INTO champion_roles SELECT $1, $4, $2, $3 WHERE $4 IS NOT NULL";
        query(sql).bind(club).bind(kind).bind(league).bind(role).execute(self.sql()).await?;
        Ok(())
    }

    /// For one user, or for all.
    pub async fn doubt_role_holders(&mut self, club: ClubId, user: Option<UserId>) -> Result<()> {
        let sql = "UPDATE role_holders SET is_confirmed = 0 WHERE club = +?1 AND user = coalesce(?2, user)";
        query(sql).bind(club).bind(user).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_role_holder(
        &mut self,
        club: ClubId,
        (role, user): (RoleId, UserId),
        holds: bool,
    ) -> Result<()> {
        let sql = if holds {
            "REPLACE INTO role_holders (club, role, user, is_confirmed) VALUES (?, ?, ?, 1)"
        } else {
            "DELETE FROM role_holders WHERE club = +? AND role = +? AND user = +?"
        };
        query(sql).bind(club).bind(role).bind(user).execute(self.sql()).await?;
        Ok(())
    }
}
