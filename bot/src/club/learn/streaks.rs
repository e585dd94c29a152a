//! Runs of daily puzzles that were each solved on their day.

use attangle_rules::Variant;

use crate::{
    club::{App, Caller, Result, Transaction, learn::PuzzleView, refuse},
    model::{Attempt, AttemptId, ClubId, Progress, Solver, Span, Subject, Time, UserId},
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
    for (club, _) in tx.db.memberships(user).await? {
        redraw_daily_post(tx, club, day).await?;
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

/// In whichever variant it was posted.
pub(in crate::club) async fn redraw_daily_post(
    tx: &mut Transaction<'_>,
    club: ClubId,
    day: i64,
) -> Result<()> {
    let posts = tx
        .db
        .shown_subjects(&Variant::ALL.map(|variant| Subject::Puzzle(club, day, variant)))
        .await?;
    tx.redraw_all(posts.into_iter().map(|post| (club, post))).await
}

/// How many of the club's members solved the day's puzzle in time, and whether that is final.
pub async fn solver_count(app: &App, club: ClubId, day: i64) -> Result<(u32, bool)> {
    Ok((app.browse().await?.solver_count(club, day).await?, !is_in_time(day, app.now())))
}

/// A daily puzzle that the caller has solved, with the streak that it made.
pub async fn solved_puzzle(app: &App, caller: &Caller, id: AttemptId) -> Result<(PuzzleView, u32)> {
    let (mut db, user) = (app.read().await?, caller.actor.user);
    let attempt = db.attempt(user, id).await?.filter(|it| it.progress == Progress::Solved);
    let Some(attempt @ Attempt { day: Some(day), .. }) = attempt else { refuse!("gone") };
    Ok((PuzzleView::of(attempt)?, db.streak(user, day).await?))
}
