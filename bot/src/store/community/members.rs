use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{ChannelId, Club, ClubId, Focus, Language, Member, MemberId, Time, UserId, fold},
    store::{Db, Result, Tx, rows},
};

/// What is stored of a user in a server.
pub struct StoredCaller {
    pub club: Option<Club>,
    /// A guest, if they are no member of the club.
    pub member: Member,
    pub focus: Option<Focus>,
    pub left_at: Option<Time>,
}

impl Db {
    pub async fn member(&mut self, id: MemberId) -> Result<Option<Member>> {
        let member = query_as("SELECT * FROM members_with_people WHERE id = +?").bind(id);
        Ok(member.fetch_optional(self.sql()).await?)
    }

    /// The user's member in each club that they have not left.
    pub async fn seats(&mut self, user: UserId) -> Result<Vec<(ClubId, MemberId)>> {
        let seats = query_as("SELECT club, id FROM members WHERE user = +? AND left_at IS NULL");
        Ok(seats.bind(user).fetch_all(self.sql()).await?)
    }

    /// For an id from a control, which may be another club's. The computer is in all of them.
    pub async fn member_of(&mut self, club: ClubId, id: MemberId) -> Result<Option<Member>> {
        let member = query_as(
            "SELECT * FROM members_with_people WHERE id = +? AND coalesce(club = ?, TRUE)",
        );
        Ok(member.bind(id).bind(club).fetch_optional(self.sql()).await?)
    }

    pub async fn member_for(&mut self, club: ClubId, user: UserId) -> Result<Option<Member>> {
        let member = query_as("SELECT * FROM members_with_people WHERE club = +? AND user = +?");
        Ok(member.bind(club).bind(user).fetch_optional(self.sql()).await?)
    }

    /// What every interaction needs, in one query.
    pub async fn stored_caller(
        &mut self,
        club: ClubId,
        user: UserId,
        channel: ChannelId,
    ) -> Result<StoredCaller> {
        let sql = "SELECT reported_language, settings, removed_at, focus, members.*, coalesce(language, 'en') AS language,
                          coalesce(preferences, '{}') AS preferences, coalesce(vacation, '{}') AS vacation
                   FROM (SELECT 1) LEFT JOIN clubs ON clubs.id = +?1
                   LEFT JOIN members ON club = +?1 AND members.user = +?2
                   LEFT JOIN people ON people.user = +?2
                   LEFT JOIN focus ON focus.user = +?2 AND focus.channel = +?3";
        let stored = query(sql).bind(club).bind(user).bind(channel).try_map(|row: SqliteRow| {
            let is_known = row.try_get::<Option<Language>, _>("reported_language")?.is_some();
            let focus: Option<Json<Focus>> = row.try_get("focus")?;
            Ok(StoredCaller {
                club: is_known.then(|| rows::club(&row, club)).transpose()?,
                member: Member {
                    id: row.try_get::<Option<_>, _>("id")?.unwrap_or(MemberId::GUEST),
                    user: Some(user),
                    name: row.try_get::<Option<_>, _>("name")?.unwrap_or_default(),
                    language: row.try_get("language")?,
                    preferences: rows::json(&row, "preferences")?,
                    vacation: rows::json(&row, "vacation")?,
                },
                focus: focus.map(|Json(focus)| focus),
                left_at: row.try_get("left_at")?,
            })
        });
        Ok(stored.fetch_one(self.sql()).await?)
    }

    /// Someone who is no member here is a guest, whose blocks, quiet hours and vacation still hold.
    pub async fn member_or_guest(&mut self, club: ClubId, user: UserId) -> Result<Member> {
        Ok(self.stored_caller(club, user, ChannelId::NONE).await?.member)
    }

    /// The user's member in every server.
    pub async fn memberships(&mut self, user: UserId) -> Result<Vec<(ClubId, Member)>> {
        let members = query("SELECT * FROM members_with_people WHERE user = +? ORDER BY id")
            .bind(user)
            .try_map(|row: SqliteRow| Ok((row.try_get("club")?, Member::from_row(&row)?)));
        Ok(members.fetch_all(self.sql()).await?)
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
    /// Adds the member and their person, or updates their name and language.
    pub async fn enrol(&mut self, club: ClubId, member: &Member) -> Result<MemberId> {
        let sql = "INSERT INTO people (user, language) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET language = ?2";
        query(sql).bind(member.user).bind(member.language).execute(self.sql()).await?;
        let sql = "INSERT INTO members (club, user, name, name_key) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET name = ?3, name_key = ?4 RETURNING id";
        let enrol = query_scalar(sql).bind(club).bind(member.user).bind(&member.name);
        self.returning(enrol.bind(fold(&member.name))).await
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
            "DELETE FROM free_boards WHERE member = +?",
            "DELETE FROM notebooks WHERE member = +?",
            "UPDATE members SET user = NULL, name = '', name_key = '',  left_at = NULL,
                 aborted_black_at = NULL, rests_until = NULL, lobby_pinged_at = NULL WHERE id = +?",
        ] {
            query(sql).bind(id).execute(self.sql()).await?;
        }
        Ok(())
    }
}
