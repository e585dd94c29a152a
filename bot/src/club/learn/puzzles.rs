//! Even-numbered puzzles are the daily ones and odd-numbered ones are for practice, so that
//! practising spoils no day.

use anyhow::Context;
use attangle_engine::{Puzzle, puzzles, solver};
use attangle_rules::{Move, Position};

use crate::{
    club::{Change, Club, Result, Visit, refusal, refuse},
    model::{Attempt, AttemptId, Line, Member, Progress, Span},
    search::Priority,
};

/// Someone who is still thinking at midnight keeps their streak.
const STREAK_GRACE: Span = Span::hours(1);

pub struct PuzzleView {
    pub attempt: Attempt,
    pub puzzle: &'static Puzzle,
    pub position: Position,
}

pub enum Verdict {
    Wrong,
    /// The move still wins in time, and the defence has answered.
    GoOn,
    /// With the streak, for a daily puzzle.
    Solved(Option<u32>),
}

fn daily_index(day: i64) -> usize {
    2 * day.rem_euclid(puzzles().len().div_ceil(2) as i64) as usize
}

pub fn daily_puzzle(day: i64) -> &'static Puzzle {
    &puzzles()[daily_index(day)]
}

impl PuzzleView {
    fn of(attempt: Attempt) -> Result<Self> {
        let puzzle = puzzles().get(attempt.puzzle).ok_or_else(|| refusal!("gone"))?;
        Ok(Self { position: attempt.moves.replay(puzzle.position)?, attempt, puzzle })
    }

    /// The moves that White has left to win in.
    pub fn moves_left(&self) -> u8 {
        self.puzzle.wins_in.saturating_sub((self.attempt.moves.len() / 2) as u8)
    }

    /// Fails unless the attempt is still open, with `played` moves made.
    pub fn require_open_at(&self, played: usize) -> Result<()> {
        if self.attempt.progress != Progress::Open {
            refuse!("puzzle-is-over");
        } else if self.attempt.moves.len() != played {
            refuse!("puzzle-moved-on");
        }
        Ok(())
    }
}

impl Club {
    /// Today's puzzle or, given a number of moves, one to practise on. An open attempt is resumed.
    pub async fn open_puzzle(&self, visit: &Visit, wins_in: Option<u8>) -> Result<PuzzleView> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let earlier = change.tx.attempts(me.id).await?;
        let day = wins_in.is_none().then_some(change.now.day());
        let fits = |index: usize| {
            puzzles().get(index).is_some_and(|puzzle| Some(puzzle.wins_in) == wins_in)
        };
        let resumed = earlier.iter().find(|attempt| {
            attempt.day == day
                && (day.is_some() || attempt.progress == Progress::Open && fits(attempt.puzzle))
        });
        let attempt = if let Some(attempt) = resumed {
            attempt.clone()
        } else {
            let tries =
                |index: &usize| earlier.iter().filter(|attempt| attempt.puzzle == *index).count();
            let practice = (1..puzzles().len()).step_by(2).filter(|&index| fits(index));
            let least_tried = || practice.min_by_key(|index| (tries(index), fastrand::u32(..)));
            let puzzle =
                day.map(daily_index).or_else(least_tried).ok_or_else(|| refusal!("gone"))?;
            let id = change.tx.add_attempt(me.id, puzzle, day).await?;
            Attempt {
                id,
                puzzle,
                day,
                moves: Line::default(),
                mistakes: 0,
                progress: Progress::Open,
            }
        };
        change.tx.save_attempt(&attempt, change.now).await?;
        change.commit().await?;
        PuzzleView::of(attempt)
    }

    pub async fn puzzle(&self, visit: &Visit, id: AttemptId) -> Result<PuzzleView> {
        PuzzleView::of(
            self.read().await?.attempt(visit.me.id, id).await?.ok_or_else(|| refusal!("gone"))?,
        )
    }

    /// The puzzle that a typed answer is for.
    pub async fn last_puzzle(&self, visit: &Visit) -> Result<PuzzleView> {
        let attempts = self.read().await?.attempts(visit.me.id).await?;
        PuzzleView::of(attempts.into_iter().next().ok_or_else(|| refusal!("puzzle-none-open"))?)
    }

    /// Accepts any move that still wins in time, and answers it with the toughest defence.
    pub async fn answer_puzzle(
        &self,
        visit: &Visit,
        seen: &PuzzleView,
        mv: Move,
    ) -> Result<(PuzzleView, Verdict)> {
        let position = seen.position;
        let left = seen.moves_left();
        let next = position.play(mv)?;
        let judge = move |_: &_| {
            let wins = solver::winning_moves(&position, left).contains(&mv);
            wins.then(|| solver::toughest_defence(&next, left - 1))
        };
        let defence = self.search.run(Priority::Reply, visit.me.id, judge).await?;

        let (mut change, me, mut attempt) = self.change_attempt(visit, seen).await?;
        let verdict = match defence {
            None => {
                attempt.mistakes += 1;
                Verdict::Wrong
            }
            Some(Some(defence)) => {
                attempt.moves.0.extend([mv, defence]);
                Verdict::GoOn
            }
            Some(None) => {
                attempt.moves.0.push(mv);
                attempt.progress = Progress::Solved;
                Verdict::Solved(change.extend_streak(&me, &attempt).await?)
            }
        };
        change.tx.save_attempt(&attempt, change.now).await?;
        change.commit().await?;
        Ok((PuzzleView::of(attempt)?, verdict))
    }

    /// Ends the attempt, and returns a winning line from where it stood.
    pub async fn give_up_puzzle(
        &self,
        visit: &Visit,
        seen: &PuzzleView,
    ) -> Result<(PuzzleView, Line)> {
        let position = seen.position;
        let left = seen.moves_left();
        let solution =
            self.search.run(Priority::Reply, visit.me.id, move |_| solve(position, left)).await?;
        let (mut change, _, mut attempt) = self.change_attempt(visit, seen).await?;
        attempt.progress = Progress::GivenUp;
        change.tx.save_attempt(&attempt, change.now).await?;
        change.commit().await?;
        Ok((PuzzleView::of(attempt)?, solution))
    }

    async fn change_attempt(
        &self,
        visit: &Visit,
        seen: &PuzzleView,
    ) -> Result<(Change<'_>, Member, Attempt)> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let attempt =
            change.tx.attempt(me.id, seen.attempt.id).await?.context("the attempt has gone")?;
        let present = PuzzleView::of(attempt)?;
        present.require_open_at(seen.attempt.moves.len())?;
        Ok((change, me, present.attempt))
    }
}

impl Change<'_> {
    async fn extend_streak(&mut self, member: &Member, attempt: &Attempt) -> Result<Option<u32>> {
        let is_in_time = |&day: &i64| day >= (self.now - STREAK_GRACE).day();
        let Some(day) = attempt.day.filter(is_in_time) else { return Ok(None) };
        let streak = self.tx.streak(member.id, day - 1).await? + 1;
        self.tx.save_streak(attempt.id, streak).await?;
        Ok(Some(streak))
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
