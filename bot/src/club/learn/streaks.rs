//! Runs of daily puzzles that were each solved on their day.

use crate::{
    club::{Change, Club, Result},
    model::{Attempt, MemberId, Span, Time},
};

/// Someone who is still thinking at midnight keeps their streak.
const GRACE: Span = Span::hours(1);

fn is_in_time(day: i64, now: Time) -> bool {
    day >= (now - GRACE).day()
}

impl Club {
    /// Whether solving the attempt's puzzle now would add to a streak.
    pub fn counts_for_streak(&self, attempt: &Attempt) -> bool {
        attempt.day.is_some_and(|day| is_in_time(day, self.now()))
    }

    /// The streak that solving `day`'s puzzle made, if it was in time.
    pub(super) async fn streak_made(&self, member: MemberId, day: i64) -> Result<Option<u32>> {
        let mut db = self.read().await?;
        match db.streak(member, day).await? {
            0 => Ok(None),
            streak => Ok(Some(streak.max(db.streak(member, day + 1).await?))),
        }
    }
}

impl Change<'_> {
    pub(super) async fn count_solved(&mut self, member: MemberId, attempt: &Attempt) -> Result<()> {
        let Some(day) = attempt.day else { return Ok(()) };
        self.tx.count_solved(member, attempt.mistakes).await?;
        if !is_in_time(day, self.now) {
            return Ok(());
        }
        let streak = self.tx.streak(member, day - 1).await? + 1;
        self.tx.save_streak(member, day, streak).await?;
        // In the grace hour the next day's may have been solved first.
        if self.tx.streak(member, day + 1).await? > 0 {
            self.tx.save_streak(member, day + 1, streak + 1).await?;
        }
        Ok(())
    }
}
