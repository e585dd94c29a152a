//! Opening puzzles. Even-numbered ones are the daily ones and odd-numbered ones are for practice,
//! so that practising spoils no day.

use attangle_engine::{Puzzle, puzzles};
use attangle_rules::{Position, Variant};

use crate::{
    club::{App, Caller, Result, Transaction, refusal, refuse},
    model::{Attempt, AttemptId, Progress, Span, UserId},
    store::Durability,
};

/// A member may scroll back to a puzzle for this long, and past this many later ones.
const IN_SIGHT_FOR: Span = Span::days(1);
const MOST_IN_SIGHT: u32 = 20;

/// In place of a number of moves: whichever suits the member's puzzle rating.
pub const FITTING: u8 = 0;

pub struct PuzzleView {
    pub attempt: Attempt,
    pub puzzle: &'static Puzzle,
    pub position: Position,
}

/// With no variant, they all take turns, as they did on the posts of 0.1.
fn daily_index(day: i64, variant: Option<Variant>) -> usize {
    let is_suitable =
        |&index: &usize| variant.is_none_or(|it| it == puzzles()[index].position.variant());
    let suitable: Vec<_> = (0..puzzles().len()).step_by(2).filter(is_suitable).collect();
    suitable[day.rem_euclid(suitable.len() as i64) as usize]
}

pub fn daily_puzzle(day: i64, variant: Variant) -> &'static Puzzle {
    &puzzles()[daily_index(day, Some(variant))]
}

impl PuzzleView {
    pub(super) fn of(attempt: Attempt) -> Result<Self> {
        let puzzle = puzzles().get(attempt.puzzle).ok_or_else(|| refusal!("gone"))?;
        Ok(Self { position: attempt.moves.replay(puzzle.position)?, attempt, puzzle })
    }

    /// The moves that White has left to win in.
    pub fn moves_left(&self) -> u8 {
        self.puzzle.wins_in.saturating_sub((self.attempt.moves.len() / 2) as u8)
    }
}

/// Today's puzzle or, given a number of moves, one to practise on. An open attempt is resumed.
pub async fn open_puzzle(app: &App, caller: &Caller, wins_in: Option<u8>) -> Result<PuzzleView> {
    match wins_in {
        Some(FITTING) => {
            let wins_in = app.read().await?.learner(caller.actor.user).await?.fitting_wins_in();
            open_practice(app, caller, wins_in).await
        }
        Some(wins_in) => open_practice(app, caller, wins_in).await,
        None => open_daily(app, caller, app.now().day(), Some(caller.club.settings.variant)).await,
    }
}

/// A person has one puzzle a day, in the variant in which they first opened it.
pub async fn open_daily(
    app: &App,
    caller: &Caller,
    day: i64,
    variant: Option<Variant>,
) -> Result<PuzzleView> {
    let (mut tx, _) = app.begin_as_member(caller).await?;
    if !(0..=tx.now.day()).contains(&day) {
        refuse!("gone");
    }
    let id = match tx.db.daily_attempt(caller.actor.user, day).await? {
        Some(attempt) => attempt.id,
        None => tx.db.add_attempt(caller.actor.user, daily_index(day, variant), Some(day)).await?,
    };
    show_attempt(tx, caller.actor.user, id).await
}

async fn open_practice(app: &App, caller: &Caller, wins_in: u8) -> Result<PuzzleView> {
    let mut fitting: Vec<_> =
        (1..puzzles().len()).step_by(2).filter(|&it| puzzles()[it].wins_in == wins_in).collect();
    app.rng().shuffle(&mut fitting);
    let fresh = app.browse().await?.freshest_puzzle(caller.actor.user, &fitting).await?;
    let fresh = fresh.ok_or_else(|| refusal!("gone"))?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let open = tx.db.open_practice(caller.actor.user).await?;
    let id = match open.iter().find(|attempt| fitting.contains(&attempt.puzzle)) {
        Some(attempt) => attempt.id,
        None => tx.db.add_attempt(caller.actor.user, fresh, None).await?,
    };
    show_attempt(tx, caller.actor.user, id).await
}

/// A puzzle whose control was used, which makes it the one shown last.
pub async fn look_at_puzzle(app: &App, caller: &Caller, id: AttemptId) -> Result<PuzzleView> {
    let last = app.read().await?.latest_attempts(caller.actor.user, 1).await?.pop();
    // Most taps are on the puzzle that has just been shown, and need no write.
    match last.filter(|last| last.id == id && app.now() - last.shown_at < Span::hours(1)) {
        Some(last) => PuzzleView::of(last),
        None => show_attempt(app.begin(Durability::Lazy).await?, caller.actor.user, id).await,
    }
}

/// The puzzle shown last, even if it is finished.
pub async fn last_puzzle(app: &App, caller: &Caller) -> Result<PuzzleView> {
    let last = app.read().await?.latest_attempts(caller.actor.user, 1).await?.pop();
    PuzzleView::of(last.ok_or_else(|| refusal!("puzzle-none-open"))?)
}

/// The unfinished puzzles that a typed answer could be for, last shown first: the very last,
/// and any that the member may still scroll back to.
pub async fn open_puzzles(app: &App, caller: &Caller) -> Result<Vec<PuzzleView>> {
    let latest = app.read().await?.latest_attempts(caller.actor.user, MOST_IN_SIGHT).await?;
    let since = app.now() - IN_SIGHT_FOR;
    latest
        .into_iter()
        .enumerate()
        .filter(|(index, it)| it.progress == Progress::Open && (*index == 0 || it.shown_at > since))
        .map(|(_, attempt)| PuzzleView::of(attempt))
        .collect()
}

async fn show_attempt(mut tx: Transaction<'_>, user: UserId, id: AttemptId) -> Result<PuzzleView> {
    let attempt = tx.db.attempt(user, id).await?.ok_or_else(|| refusal!("gone"))?;
    tx.db.mark_shown(id, tx.now).await?;
    tx.commit().await?;
    PuzzleView::of(attempt)
}
