use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{ChannelId, Club, ClubId, Focus, Member, MemberId, Time, UserId, fold},
    store::{Db, Result, Tx, rows},
};

/// What is stored of a user in a server.
#[derive(Default)]
pub struct StoredCaller {
    pub club: Option<Club>,
    pub member: Option<Member>,
    pub focus: Option<Focus>,
    pub left_at: Option<Time>,
}

impl Db {
    pub async fn member(&mut self, id: MemberId) -> Result<Option<Member>> {
        let member = query_as("SELECT * FROM members WHERE id = +?").bind(id);
        Ok(member.fetch_optional(self.sql()).await?)
    }

    pub async fn member_for(&mut self, club: ClubId, user: UserId) -> Result<Option<Member>> {
        let member = query_as("SELECT * FROM members WHERE club = +? AND user = +?");
        Ok(member.bind(club).bind(user).fetch_optional(self.sql()).await?)
    }

    /// What every interaction needs, in one query.
    pub async fn club_and_member(&mut self, club: ClubId, user: UserId) -> Result<StoredCaller> {
        let sql = "SELECT reported_language, settings, removed_at, members.* FROM clubs
                   LEFT JOIN members ON club = clubs.id AND user = +?2 WHERE clubs.id = +?1";
        let both = query(sql).bind(club).bind(user).try_map(|row: SqliteRow| {
            let is_member = row.try_get::<Option<MemberId>, _>("id")?.is_some();
            let member = is_member.then(|| Member::from_row(&row)).transpose()?;
            let focus: Option<Json<Focus>> = row.try_get("focus")?;
            Ok(StoredCaller {
                club: Some(rows::club(&row, club)?),
                member,
                focus: focus.map(|Json(focus)| focus),
                left_at: row.try_get("left_at")?,
            })
        });
        Ok(both.fetch_optional(self.sql()).await?.unwrap_or_default())
    }

    /// The user's member in every server.
    pub async fn memberships(&mut self, user: UserId) -> Result<Vec<(ClubId, Member)>> {
        let members = query("SELECT * FROM members WHERE user = +? ORDER BY id")
            .bind(user)
            .try_map(|row: SqliteRow| Ok((row.try_get("club")?, Member::from_row(&row)?)));
        Ok(members.fetch_all(self.sql()).await?)
    }

    pub async fn direct_channel(&mut self, member: MemberId) -> Result<Option<ChannelId>> {
        let channel = query_scalar("SELECT direct_channel FROM members WHERE id = +?").bind(member);
        Ok(channel.fetch_optional(self.sql()).await?.flatten())
    }

    pub async fn is_barred(&mut self, club: ClubId, user: UserId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM bars WHERE club = +? AND user = +?)";
        Ok(query_scalar(sql).bind(club).bind(user).fetch_one(self.sql()).await?)
    }

    pub async fn clubs_barring(&mut self, user: UserId) -> Result<Vec<ClubId>> {
        let clubs = query_scalar("SELECT club FROM bars WHERE user = +?").bind(user);
        Ok(clubs.fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// Adds the member, or updates their name and language.
    pub async fn enrol(&mut self, club: ClubId, member: &Member) -> Result<MemberId> {
        let sql =
            "INSERT INTO members (club, user, name, language, name_key) VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET name = ?3, language = ?4, name_key = ?5 RETURNING id";
        let enrol = query_scalar(sql).bind(club).bind(member.user);
        self.returning(enrol.bind(&member.name).bind(member.language).bind(fold(&member.name)))
            .await
    }

    /// Saves the member's preferences and vacation.
    pub async fn save_member(&mut self, member: &Member) -> Result<()> {
        let save = query("UPDATE members SET preferences = ?, vacation = ? WHERE id = +?");
        let save = save.bind(Json(&member.preferences)).bind(Json(member.vacation));
        save.bind(member.id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_direct_channel(
        &mut self,
        member: MemberId,
        channel: ChannelId,
    ) -> Result<()> {
        let save =
            query("UPDATE members SET direct_channel = ? WHERE id = +? AND user IS NOT NULL");
        save.bind(channel).bind(member).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_focus(&mut self, member: MemberId, focus: Focus) -> Result<()> {
        let save = query("UPDATE members SET focus = ? WHERE id = +? AND user IS NOT NULL");
        save.bind(Json(focus)).bind(member).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn set_barred(&mut self, club: ClubId, user: UserId, barred: bool) -> Result<()> {
        let sql = if barred {
            "INSERT OR IGNORE INTO bars (club, user) VALUES (?, ?)"
        } else {
            "DELETE FROM bars WHERE club = +? AND user = +?"
        };
        query(sql).bind(club).bind(user).execute(self.sql()).await?;
        Ok(())
    }

    /// Leaves a nameless row for games and ratings to refer to, and nothing else.
    pub async fn erase_member(&mut self, id: MemberId) -> Result<()> {
        for sql in [
            "DELETE FROM reviews WHERE (club, number) IN
                 (SELECT club, number FROM imports WHERE member = +?)",
            "DELETE FROM imports WHERE member = +?",
            "DELETE FROM studies WHERE member = +?",
            "DELETE FROM attempts WHERE member = +?",
"DELETE FROM notebooks WHERE member = +?",
"DELETE FROM learners WHERE member = +?",
            "UPDATE members SET user = NULL, name = '', name_key = '', language = 'en', preferences = '{}',
                 vacation = '{}', direct_channel = NULL, focus = NULL, left_at = NULL WHERE id = +?",
        ] {
            query(sql).bind(id).execute(self.sql()).await?;
        }
        Ok(())
    }
}
