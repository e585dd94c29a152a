//! Runs of daily puzzles that were each solved on their day.

use crate::{
    club::{App, Caller, Result, Transaction},
    model::{Attempt, Solver, Span, Time, UserId},
};

/// Someone who is still thinking at midnight keeps their streak.
const GRACE: Span = Span::hours(1);

fn is_in_time(day: i64, now: Time) -> bool {
    day >= (now - GRACE).day()
}

/// Whether solving the attempt's puzzle now would add to a streak.
pub fn counts_for_streak(app: &App, attempt: &Attempt) -> bool {
    attempt.day.is_some_and(|day| is_in_time(day, app.now()))
}

/// The streak that solving `day`'s puzzle made, if it was in time.
pub(super) async fn streak_made(app: &App, user: UserId, day: i64) -> Result<Option<u32>> {
    let mut db = app.read().await?;
    match db.streak(user, day).await? {
        0 => Ok(None),
        streak => Ok(Some(streak.max(db.streak(user, day + 1).await?))),
    }
}

pub(super) async fn count_solved(
    tx: &mut Transaction<'_>,
    user: UserId,
    attempt: &Attempt,
) -> Result<()> {
    let Some(day) = attempt.day else { return Ok(()) };
    tx.db.count_solved(user, attempt.mistakes).await?;
    if !is_in_time(day, tx.now) {
        return Ok(());
    }
    let streak = tx.db.streak(user, day - 1).await? + 1;
    tx.db.save_streak(user, day, streak).await?;
    // In the grace hour the next day's may have been solved first.
    if tx.db.streak(user, day + 1).await? > 0 {
        tx.db.save_streak(user, day + 1, streak + 1).await?;
    }
    Ok(())
}

/// The best `limit` and the caller, and how many have solved today's puzzle.
pub async fn solvers(app: &App, caller: &Caller, limit: u32) -> Result<(Vec<Solver>, u32)> {
    let (mut db, club, today) = (app.browse().await?, caller.club.id, app.now().day());
    Ok((db.solvers(club, today, limit, caller.me.id).await?, db.solver_count(club, today).await?))
}
