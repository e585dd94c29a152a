//! Getting a card to its audience: threads, fallbacks, direct messages and tracked messages.

mod audiences;
mod borrowed_tokens;
mod problem;
mod sending;
mod threads;
mod tracking;

pub use borrowed_tokens::BorrowedTokens;
use parking_lot::Mutex;
pub use problem::warning;
pub use sending::PlaceOwner;
pub use tracking::Drawn;

use crate::{
    club::{self, App, Receipt, outbox},
    discord::{Bot, GameLock, api::ApiError},
    model::{Club, Game, GameId, Job},
};

/// One job's means of posting.
pub struct Delivery<'a> {
    pub bot: &'a Bot,
    pub app: &'a App,
    pub club: Club,
    job: &'a Job,
    /// Kept until the job's receipts are stored, so that whoever posts next knows of its messages.
    locks: Mutex<Vec<GameLock<'a>>>,
}

pub enum Failure {
    /// Discord may take it later.
    Later(ApiError),
    /// No place will take it.
    Never(ApiError),
    Ours(club::Error),
}

impl<E: Into<club::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Ours(error.into())
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        if error.cause().is_some() { Self::Never(error) } else { Self::Later(error) }
    }
}

/// What is to be stored as the job is settled.
pub type Delivered = Result<Vec<Receipt>, Failure>;

impl<'a> Delivery<'a> {
    pub fn new(bot: &'a Bot, job: &'a Job, club: Club) -> Self {
        Self { bot, app: &bot.app, club, job, locks: Mutex::default() }
    }

    /// Takes the game's lock, and returns the game as it then is, unless the job has been replaced.
    pub async fn lock_game(&self, id: GameId) -> Result<Option<Game>, Failure> {
        let lock = self.bot.game_locks.async_lock(id).await;
        self.locks.lock().push(lock);
        Ok(outbox::game_for_job(self.app, self.job.id, id).await?)
    }
}

pub fn unless_refused(answer: Result<(), ApiError>) -> Result<(), Failure> {
    match answer {
        Ok(()) | Err(ApiError::Refused { .. }) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
