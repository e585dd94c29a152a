//! Searches of the lobby. Each walks an index, and stops once it has a few whom the asker could play.

use sqlx::{query, query_as, query_scalar, types::Json};

use super::{challenges::challenges, waits::waits};
use crate::{
    model::{
        Challenge, ClubId, Encounter, Member, MemberId, Rating, Terms, Time, UserId, Wait, WaitId,
    },
    store::{Db, Result, Tx},
};

/// Who is looking for an opponent.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub club: ClubId,
    pub member: &'a Member,
    pub now: Time,
}

/// What a member's aborts have left them owing.
#[derive(Clone, Copy, Default, sqlx::FromRow)]
pub struct Aborts {
    pub aborted_black_at: Option<Time>,
    pub rests_until: Option<Time>,
}

/// Binds an [`Asker`] as `$1` to `$5`.
macro_rules! asked_by {
    ($asker:expr, $query:expr) => {
        $query
            .bind($asker.club)
            .bind($asker.now)
            .bind($asker.member.id)
            .bind($asker.member.user)
            .bind(Json(&$asker.member.preferences.blocked))
    };
}

/// That `members` is free, and neither blocks, is blocked by, nor is playing the asker.
macro_rules! may_meet {
    () => {
        " AND members.club = +$1 AND members.id != $3
          AND coalesce(vacation ->> 'until', 0) <= $2 AND coalesce(rests_until, 0) <= $2
          AND members.user NOT IN (SELECT value FROM json_each($5))
          AND NOT EXISTS (SELECT 1 FROM json_each(preferences, '$.blocked') WHERE value = $4)
          AND members.id NOT IN (SELECT black FROM games WHERE white = +$3 AND finish_order IS NULL
                                 UNION ALL SELECT white FROM games WHERE black = +$3 AND finish_order IS NULL) "
    };
}

/// That the variant and the clock are those of the terms in `$6`.
macro_rules! alike {
    () => {
        " AND terms ->> 'variant' = $6 ->> 'variant' AND terms ->> 'pace' = $6 ->> 'pace'"
    };
}

/// The ids of the first few waits in an index.
macro_rules! first_waits {
    ($index:literal, $($filter:expr),+; $order:literal) => {
        concat!("SELECT * FROM (SELECT waits.id FROM waits INDEXED BY ", $index,
            " CROSS JOIN members_with_people members ON members.id = member
              WHERE waits.club = +$1 AND ready_at <= $2 AND coalesce(expires_at > $2, TRUE) AND ",
            $($filter),+, may_meet!(), $order, ")")
    };
}

/// As `first_waits`, for challenges that anyone may accept, oldest first. In the global club, one
/// is only for those in the chat where it was made.
macro_rules! first_challenges {
    ($index:literal, $($filter:expr),+; $limit:literal) => {
        concat!("c.id IN (SELECT challenges.id FROM challenges INDEXED BY ", $index,
            " CROSS JOIN members_with_people members ON members.id = challenger
              WHERE challenges.club = +$1 AND $1 != 0
                AND outcome IS NULL AND opponent IS NULL AND $1 != 0 AND expires_at > $2",
            $($filter),+, may_meet!(), "ORDER BY challenges.id ", $limit, ")")
    };
}

impl Db {
    /// On any terms.
    pub async fn longest_waits(&mut self, asker: Asker<'_>, limit: u32) -> Result<Vec<Wait>> {
        let waits = waits!(
            "w.id IN (",
            first_waits!("waits_by_length", "is_short = 1"; "ORDER BY since LIMIT +$6"),
            ")"
        );
        Ok(asked_by!(asker, waits).bind(limit).fetch_all(self.sql()).await?)
    }

    /// On these terms: those who have waited longest and those nearest in rating, with the nearest
    /// who will want a game once one of theirs ends.
    pub async fn likely_waits(
        &mut self,
        asker: Asker<'_>,
        terms: Terms,
        rating: Option<f64>,
    ) -> Result<Vec<Wait>> {
        let waits = waits!(
            "w.id IN (",
            first_waits!("waits_by_terms", "is_short = 1", alike!(); "ORDER BY since LIMIT 8"),
            " UNION ALL ",
            first_waits!("waits_by_strength", "is_short = 1 AND strength >= $7", alike!(); "ORDER BY strength LIMIT 6"),
            " UNION ALL ",
            first_waits!("waits_by_strength", "is_short = 1 AND strength < $7", alike!(); "ORDER BY strength DESC LIMIT 6"),
            " UNION ALL ",
            first_waits!("waits_by_strength", "is_short = 0 AND strength >= $7", alike!(); "ORDER BY strength LIMIT 4"),
            " UNION ALL ",
            first_waits!("waits_by_strength", "is_short = 0 AND strength < $7", alike!(); "ORDER BY strength DESC LIMIT 4"),
            ")"
        );
        let waits =
            asked_by!(asker, waits).bind(Json(terms)).bind(rating.unwrap_or(Rating::INITIAL));
        Ok(waits.fetch_all(self.sql()).await?)
    }

    /// `member`'s waits, if the asker could play them.
    pub async fn waits_open_to(&mut self, asker: Asker<'_>, member: MemberId) -> Result<Vec<Wait>> {
        let waits = waits!("w.member = +$6", may_meet!());
        Ok(asked_by!(asker, waits).bind(member).fetch_all(self.sql()).await?)
    }

    /// The user's own, in every club.
    pub async fn waits_everywhere(&mut self, user: UserId) -> Result<Vec<Wait>> {
        let waits = waits!("w.member IN (SELECT id FROM members WHERE user = +?)");
        Ok(waits.bind(user).fetch_all(self.sql()).await?)
    }

    pub async fn oldest_challenges(
        &mut self,
        asker: Asker<'_>,
        limit: u32,
    ) -> Result<Vec<Challenge>> {
        let challenges = challenges!(first_challenges!("open_challenges", ""; "LIMIT +$6"));
        Ok(asked_by!(asker, challenges).bind(limit).fetch_all(self.sql()).await?)
    }

    /// The oldest on these terms that leave the colours open.
    pub async fn likely_challenges(
        &mut self,
        asker: Asker<'_>,
        terms: Terms,
    ) -> Result<Vec<Challenge>> {
        let challenges = challenges!(first_challenges!(
            "open_challenges_by_terms",
            alike!(),
            " AND terms ->> 'unrated' IS $6 ->> 'unrated' AND colour IS NULL AND terms ->> 'start' IS NULL";
            "LIMIT 10"
        ));
        Ok(asked_by!(asker, challenges).bind(Json(terms)).fetch_all(self.sql()).await?)
    }

    /// How many waits and open challenges others have. It reads no waits, only their index.
    pub async fn lobby_size(&mut self, asker: Asker<'_>) -> Result<u32> {
        let sql = "SELECT (SELECT count(*) FROM waits INDEXED BY waits_by_length
                           WHERE club = +$1 AND is_short = 1 AND ready_at <= $2
                             AND coalesce(expires_at > $2, TRUE) AND member != $3)
                        + (SELECT count(*) FROM challenges INDEXED BY open_challenges
                           WHERE club = +$1 AND $1 != 0 AND outcome IS NULL AND opponent IS NULL AND $1 != 0
                             AND expires_at > $2 AND challenger != $3)";
        let size = query_scalar(sql).bind(asker.club).bind(asker.now).bind(asker.member.id);
        Ok(size.fetch_one(self.sql()).await?)
    }

    /// The first few that pairing has yet to look at, or to look at again.
    pub async fn due_waits(&mut self, club: ClubId, now: Time) -> Result<Vec<Wait>> {
        let waits = waits!(
            "w.id IN (SELECT id FROM waits WHERE club = +? AND due_at <= ? ORDER BY due_at LIMIT 4)"
        );
        Ok(waits.bind(club).bind(now).fetch_all(self.sql()).await?)
    }

    pub async fn next_wait_due(&mut self, club: ClubId) -> Result<Option<Time>> {
        let sql = "SELECT min(due_at) FROM waits WHERE club = +? AND due_at IS NOT NULL";
        Ok(query_scalar(sql).bind(club).fetch_one(self.sql()).await?)
    }

    /// The member's running games against members, and their last twenty rated ones, oldest first.
    pub async fn encounters(&mut self, member: MemberId) -> Result<Vec<Encounter>> {
        let sql = "SELECT iif(white = ?1, black, white) AS opponent, white = ?1 AS was_white, started_at, finished_at,
                          terms ->> 'unrated' IS NULL AND moves LIKE '% %' AS is_binding,
                          terms ->> 'unrated' IS NULL AND turn ->> 'origin' IS 'lobby' AS is_dealt
                   FROM games WHERE id IN (
                       SELECT id FROM games WHERE white = +?1 AND finish_order IS NULL AND black > 0
                       UNION ALL SELECT id FROM games WHERE black = +?1 AND finish_order IS NULL AND white > 0
                       UNION ALL SELECT id FROM (
                           SELECT id, finish_order FROM games
                           WHERE white = +?1 AND finish_order > 0 AND black > 0 AND rated
                           UNION ALL SELECT id, finish_order FROM games
                           WHERE black = +?1 AND finish_order > 0 AND white > 0 AND rated
                           ORDER BY finish_order DESC LIMIT 20))
                   ORDER BY finish_order";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }

    pub async fn aborts(&mut self, member: MemberId) -> Result<Aborts> {
        let aborts = query_as("SELECT aborted_black_at, rests_until FROM members WHERE id = +?");
        Ok(aborts.bind(member).fetch_optional(self.sql()).await?.unwrap_or_default())
    }
}

impl Tx {
    /// With `None`, it is next looked at when it is saved, though others may find it meanwhile.
    pub async fn put_off_wait(&mut self, id: WaitId, until: Option<Time>) -> Result<()> {
        query("UPDATE waits SET due_at = ? WHERE id = +?")
            .bind(until)
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn save_aborts(&mut self, member: MemberId, aborts: Aborts) -> Result<()> {
        let save = query("UPDATE members SET aborted_black_at = ?, rests_until = ? WHERE id = +?");
        save.bind(aborts.aborted_black_at)
            .bind(aborts.rests_until)
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
