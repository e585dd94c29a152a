//! Answering a puzzle, and giving up. Either does nothing to an attempt that has moved on.

use attangle_engine::{
    reasons::{Refutation, refutation},
    solver,
};
use attangle_rules::{Cell, Move, Position};

use crate::{
    club::{Change, Club, PuzzleView, Result, Visit, refusal},
    model::{Attempt, Line, MemberId, Progress},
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

impl Club {
    /// Accepts any move that still wins in time, and answers it with the toughest defence.
    pub async fn answer_puzzle(
        &self,
        visit: &Visit,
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
        let defence = self.search.run(Priority::Reply, visit.actor.user, judge).await?;

        let (mut change, mut attempt) = self.change_attempt(visit, seen).await?;
        if !attempt.is_open_at(seen.attempt.moves.len()) {
            return PuzzleView::of(attempt);
        }
        match defence {
            None => attempt.count_mistake(mv),
            Some(Some(defence)) => attempt.moves.0.extend([mv, defence]),
            Some(None) => {
                attempt.moves.0.push(mv);
                attempt.progress = Progress::Solved;
                change.count_solved(visit.me.id, &attempt).await?;
                change.rate_practice(visit.me.id, &attempt, seen).await?;
            }
        }
        change.save_attempt(attempt).await
    }

    /// What came of answering `mv` after `played` moves. `None` if something else has happened since.
    pub async fn verdict(
        &self,
        visit: &Visit,
        shown: &PuzzleView,
        played: usize,
        mv: Move,
    ) -> Result<Option<Verdict>> {
        let attempt = &shown.attempt;
        Ok(match (attempt.moves.get(played..), attempt.progress, attempt.day) {
            (Some([]), Progress::Open, _) => {
                let (position, left) = (shown.position, shown.moves_left());
                let refute = move |_: &_| refutation(&position, mv, left);
                Some(Verdict::Wrong(
                    self.search.run(Priority::Reply, visit.actor.user, refute).await?,
                ))
            }
            (Some(&[own, defence]), Progress::Open, _) if own == mv => Some(Verdict::GoOn(defence)),
            (_, Progress::Solved, None) => Some(Verdict::Practised(
                self.read().await?.learner(visit.me.id).await?.puzzle_rating.round() as i64,
            )),
            (_, Progress::Solved, Some(day)) => {
                Some(Verdict::Solved(self.streak_made(visit.me.id, day).await?))
            }
            _ => None,
        })
    }

    pub async fn give_up_puzzle(&self, visit: &Visit, seen: &PuzzleView) -> Result<PuzzleView> {
        let (mut change, mut attempt) = self.change_attempt(visit, seen).await?;
        if !attempt.is_open_at(seen.attempt.moves.len()) {
            return PuzzleView::of(attempt);
        }
        attempt.progress = Progress::GivenUp;
        change.rate_practice(visit.me.id, &attempt, seen).await?;
        if let Some(day) = attempt.day {
            change.tx.count_given_up(visit.me.id, day).await?;
        }
        change.save_attempt(attempt).await
    }

    /// The point on which a winning move ends. A daily puzzle has no hints.
    pub async fn puzzle_hint(&self, visit: &Visit, seen: &PuzzleView) -> Result<Cell> {
        let first = self.solution(visit, seen).await?.first().copied();
        let first = first.filter(|_| seen.attempt.day.is_none()).ok_or_else(|| refusal!("gone"))?;
        let (change, mut attempt) = self.change_attempt(visit, seen).await?;
        attempt.is_hinted |= attempt.progress == Progress::Open;
        change.save_attempt(attempt).await?;
        Ok(first.target())
    }

    /// A winning line from where a puzzle that was given up stands.
    pub async fn solution(&self, visit: &Visit, given_up: &PuzzleView) -> Result<Line> {
        let position = given_up.position;
        let left = given_up.moves_left();
        let search = move |_: &_| solve(position, left);
        Ok(self.search.run(Priority::Reply, visit.actor.user, search).await?)
    }

    async fn change_attempt(
        &self,
        visit: &Visit,
        seen: &PuzzleView,
    ) -> Result<(Change<'_>, Attempt)> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let attempt = change.tx.attempt(me.id, seen.attempt.id).await?;
        Ok((change, attempt.ok_or_else(|| refusal!("gone"))?))
    }
}

impl Change<'_> {
    async fn rate_practice(
        &mut self,
        member: MemberId,
        ended: &Attempt,
        seen: &PuzzleView,
    ) -> Result<()> {
        if ended.day.is_some() {
            return Ok(());
        }
        let mut learner = self.tx.learner(member).await?;
        learner.rate_puzzle(ended, seen.puzzle.wins_in);
        Ok(self.tx.save_learner(member, &learner).await?)
    }

    async fn save_attempt(mut self, attempt: Attempt) -> Result<PuzzleView> {
        self.tx.save_attempt(&attempt).await?;
        self.tx.mark_shown(attempt.id, self.now).await?;
        self.commit().await?;
        PuzzleView::of(attempt)
    }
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
