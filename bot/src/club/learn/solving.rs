//! Answering a puzzle, and giving up. Either does nothing to an attempt that has moved on.

use attangle_engine::{
    reasons::{Refutation, refutation},
    solver,
};
use attangle_rules::{Cell, Move, Position};

use crate::{
    club::{App, Caller, Result, Transaction, learn, learn::PuzzleView, refusal},
    model::{Attempt, Line, Progress, UserId},
    search::Priority,
};

pub enum Verdict {
    Wrong(Option<Refutation>),
    /// The move still wins in time, and the defence has answered with this.
    GoOn(Move),
    /// With the streak, for a daily puzzle that was solved in time.
    Solved(Option<u32>),
    /// With the member's puzzle rating.
    Practised(i64),
}

/// Accepts any move that still wins in time, and answers it with the toughest defence.
pub async fn answer_puzzle(
    app: &App,
    caller: &Caller,
    seen: &PuzzleView,
    mv: Move,
) -> Result<PuzzleView> {
    let position = seen.position;
    let left = seen.moves_left();
    let next = position.play(mv)?;
    let judge = move |_: &_| {
        let wins = solver::winning_moves(&position, left).contains(&mv);
        wins.then(|| solver::toughest_defence(&next, left - 1))
    };
    let defence = app.search.run(Priority::Reply, caller.actor.user, judge).await?;

    let (mut tx, mut attempt) = begin_with_attempt(app, caller, seen).await?;
    if !attempt.is_open_at(seen.attempt.moves.len()) {
        return PuzzleView::of(attempt);
    }
    match defence {
        None => attempt.count_mistake(mv),
        Some(Some(defence)) => attempt.moves.0.extend([mv, defence]),
        Some(None) => {
            attempt.moves.0.push(mv);
            attempt.progress = Progress::Solved;
            learn::count_solved(&mut tx, caller.actor.user, &attempt).await?;
            rate_practice(&mut tx, caller.actor.user, &attempt, seen).await?;
        }
    }
    commit_attempt(tx, attempt).await
}

/// What came of answering `mv` after `played` moves. `None` if something else has happened since.
pub async fn verdict(
    app: &App,
    caller: &Caller,
    shown: &PuzzleView,
    played: usize,
    mv: Move,
) -> Result<Option<Verdict>> {
    let attempt = &shown.attempt;
    Ok(match (attempt.moves.get(played..), attempt.progress, attempt.day) {
        (Some([]), Progress::Open, _) => {
            let (position, left) = (shown.position, shown.moves_left());
            let refute = move |_: &_| refutation(&position, mv, left);
            Some(Verdict::Wrong(app.search.run(Priority::Reply, caller.actor.user, refute).await?))
        }
        (Some(&[own, defence]), Progress::Open, _) if own == mv => Some(Verdict::GoOn(defence)),
        (_, Progress::Solved, None) => Some(Verdict::Practised(
            app.read().await?.learner(caller.actor.user).await?.puzzle_rating.round() as i64,
        )),
        (_, Progress::Solved, Some(day)) => {
            Some(Verdict::Solved(learn::streak_made(app, caller.actor.user, day).await?))
        }
        _ => None,
    })
}

pub async fn give_up_puzzle(app: &App, caller: &Caller, seen: &PuzzleView) -> Result<PuzzleView> {
    let (mut tx, mut attempt) = begin_with_attempt(app, caller, seen).await?;
    if !attempt.is_open_at(seen.attempt.moves.len()) {
        return PuzzleView::of(attempt);
    }
    attempt.progress = Progress::GivenUp;
    rate_practice(&mut tx, caller.actor.user, &attempt, seen).await?;
    if let Some(day) = attempt.day {
        tx.db.count_given_up(caller.actor.user, day).await?;
    }
    commit_attempt(tx, attempt).await
}

/// The point on which a winning move ends. A daily puzzle has no hints.
pub async fn puzzle_hint(app: &App, caller: &Caller, seen: &PuzzleView) -> Result<Cell> {
    let first = solution(app, caller, seen).await?.first().copied();
    let first = first.filter(|_| seen.attempt.day.is_none()).ok_or_else(|| refusal!("gone"))?;
    let (tx, mut attempt) = begin_with_attempt(app, caller, seen).await?;
    attempt.is_hinted |= attempt.progress == Progress::Open;
    commit_attempt(tx, attempt).await?;
    Ok(first.target())
}

/// A winning line from where a puzzle that was given up stands.
pub async fn solution(app: &App, caller: &Caller, given_up: &PuzzleView) -> Result<Line> {
    let position = given_up.position;
    let left = given_up.moves_left();
    let search = move |_: &_| solve(position, left);
    Ok(app.search.run(Priority::Reply, caller.actor.user, search).await?)
}

async fn begin_with_attempt<'a>(
    app: &'a App,
    caller: &Caller,
    seen: &PuzzleView,
) -> Result<(Transaction<'a>, Attempt)> {
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let attempt = tx.db.attempt(caller.actor.user, seen.attempt.id).await?;
    Ok((tx, attempt.ok_or_else(|| refusal!("gone"))?))
}

async fn rate_practice(
    tx: &mut Transaction<'_>,
    user: UserId,
    ended: &Attempt,
    seen: &PuzzleView,
) -> Result<()> {
    if ended.day.is_some() {
        return Ok(());
    }
    let mut learner = tx.db.learner(user).await?;
    learner.rate_puzzle(ended, seen.puzzle.wins_in);
    Ok(tx.db.save_learner(user, &learner).await?)
}

async fn commit_attempt(mut tx: Transaction<'_>, attempt: Attempt) -> Result<PuzzleView> {
    tx.db.save_attempt(&attempt).await?;
    tx.db.mark_shown(attempt.id, tx.now).await?;
    tx.commit().await?;
    PuzzleView::of(attempt)
}

fn solve(mut position: Position, moves: u8) -> Line {
    let mut line = Line::default();
    for left in (1..=moves).rev() {
        let quickest = solver::wins_in(&position, left).unwrap_or(left);
        let Some(&mv) = solver::winning_moves(&position, quickest).first() else { break };
        position = position.play_unchecked(mv);
        line.0.push(mv);
        let Some(defence) = solver::toughest_defence(&position, left - 1) else { break };
        position = position.play_unchecked(defence);
        line.0.push(defence);
    }
    line
}
