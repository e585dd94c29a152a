use sqlx::{query, query_as, query_scalar, types::Json};

use crate::{
    model::{Challenge, ChallengeId, ChallengeOutcome, ClubId, MemberId, Time, UserId},
    store::{Db, Result, Tx, rows},
};

macro_rules! challenges {
    ($($filter:expr),+) => {
        query_as(concat!(
            "SELECT c.id AS challenge, opponent, terms, colour, channel, outcome, expires_at, rematch_of,
                    introduction, members.*,
                    (SELECT number FROM games WHERE id = rematch_of) AS rematch_number
             FROM challenges c JOIN members_with_people members ON members.id = challenger WHERE ",
            $($filter),+,
            " ORDER BY c.id"
        ))
    };
}

pub(super) use challenges;

impl Db {
    /// The challenge, open or lately closed.
    pub async fn challenge(&mut self, id: ChallengeId) -> Result<Option<Challenge>> {
        Ok(challenges!("c.id = +?").bind(id).fetch_optional(self.sql()).await?)
    }

    pub async fn challenges_by(&mut self, member: MemberId, now: Time) -> Result<Vec<Challenge>> {
        let challenges = challenges!("outcome IS NULL AND expires_at > ? AND challenger = +?");
        Ok(challenges.bind(now).bind(member).fetch_all(self.sql()).await?)
    }

    /// Those that the member made and that are kept a while after closing.
    pub async fn closed_challenges_by(&mut self, member: MemberId) -> Result<Vec<Challenge>> {
        let challenges = challenges!("outcome IS NOT NULL AND challenger = +?");
        Ok(challenges.bind(member).fetch_all(self.sql()).await?)
    }

    pub async fn challenges_to(
        &mut self,
        club: ClubId,
        user: UserId,
        now: Time,
    ) -> Result<Vec<Challenge>> {
        let challenges =
            challenges!("outcome IS NULL AND expires_at > ? AND c.club = +? AND opponent = +?");
        Ok(challenges.bind(now).bind(club).bind(user).fetch_all(self.sql()).await?)
    }

    /// The challenges from and to a user, in every server, open or not.
    pub async fn challenges_naming(&mut self, user: UserId) -> Result<Vec<Challenge>> {
        Ok(challenges!("opponent = ?1 OR challenger IN (SELECT id FROM members WHERE user = +?1)")
            .bind(user)
            .fetch_all(self.sql())
            .await?)
    }
}

impl Tx {
    pub async fn add_challenge(&mut self, challenge: &Challenge) -> Result<ChallengeId> {
        let sql = "INSERT INTO challenges (club, challenger, opponent, terms, colour, channel,
                                           expires_at, rematch_of,
                    introduction)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql)
            .bind(challenge.club)
            .bind(challenge.challenger.id)
            .bind(challenge.opponent)
            .bind(Json(challenge.terms))
            .bind(rows::colour_code(challenge.colour))
            .bind(challenge.channel)
            .bind(challenge.expires_at)
            .bind(challenge.rematch_of)
            .bind(Json(challenge.introduction));
        self.returning(add).await
    }

    pub async fn close_challenge(
        &mut self,
        id: ChallengeId,
        outcome: ChallengeOutcome,
    ) -> Result<()> {
        let close = query("UPDATE challenges SET outcome = ? WHERE id = +?");
        close.bind(Json(outcome)).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn delete_challenge(&mut self, id: ChallengeId) -> Result<()> {
        query("DELETE FROM challenges WHERE id = +?").bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
