//! Answering a puzzle, and giving up. Either does nothing to an attempt that has moved on.

use attangle_engine::solver;
use attangle_rules::{Move, Position};

use crate::{
    club::{Change, Club, PuzzleView, Result, Visit, refusal},
    model::{Attempt, Line, Progress},
    search::Priority,
};

pub enum Verdict {
    Wrong,
    /// The move still wins in time, and the defence has answered with this.
    GoOn(Move),
    /// With the streak, for a daily puzzle that was solved in time.
    Solved(Option<u32>),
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
            }
        }
        change.save_attempt(attempt).await
    }

    /// What came of answering `mv` after `played` moves. `None` if something else has happened since.
    pub async fn verdict(
        &self,
        visit: &Visit,
        attempt: &Attempt,
        played: usize,
        mv: Move,
    ) -> Result<Option<Verdict>> {
        Ok(match (attempt.moves.get(played..), attempt.progress, attempt.day) {
            (Some([]), Progress::Open, _) => Some(Verdict::Wrong),
            (Some(&[own, defence]), Progress::Open, _) if own == mv => Some(Verdict::GoOn(defence)),
            (_, Progress::Solved, None) => Some(Verdict::Solved(None)),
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
        if let Some(day) = attempt.day {
            change.tx.count_given_up(visit.me.id, day).await?;
        }
        change.save_attempt(attempt).await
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
