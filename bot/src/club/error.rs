use attangle_rules::{Refusal, notation::MoveError, record::RecordError};

use crate::{
    model::{ChallengeId, Game},
    store,
    words::Phrase,
};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Shown to the member alone. Nothing they asked for has happened.
    Refused(Phrase),
    /// The member acted on a board that is no longer the present one.
    Stale(Box<Game>),
    /// The command could mean any of these games.
    WhichGame(Vec<Game>),
    /// The challenge says Rated, but its game would not be.
    WouldBeUnrated(ChallengeId),
    /// This interaction has already taken effect.
    Repeated,
    /// The database is full or locked.
    Unavailable(store::Error),
    /// Our own fault, which is logged.
    Fault(anyhow::Error),
}

/// An [`Error::Refused`] with this phrase.
macro_rules! refusal {
    ($($phrase:tt)*) => { $crate::club::Error::Refused($crate::words::phrase!($($phrase)*)) };
}

/// Returns a refusal.
macro_rules! refuse {
    ($($phrase:tt)*) => { return Err($crate::club::refusal!($($phrase)*)) };
}

pub(crate) use refusal;
pub(crate) use refuse;

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        if error.is_unavailable() { Self::Unavailable(error) } else { Self::Fault(error.into()) }
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(error)
    }
}

impl From<Refusal> for Error {
    fn from(error: Refusal) -> Self {
        Self::Refused(error.into())
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        Self::Refused(error.into())
    }
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Self {
        Self::Refused(error.into())
    }
}

/// For logs.
impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Refused(phrase) => write!(f, "refused: {}", phrase.key),
            Self::Stale(_) => f.write_str("the board has changed"),
            Self::WhichGame(_) => f.write_str("no game was chosen"),
            Self::WouldBeUnrated(_) => f.write_str("the game would be unrated"),
            Self::Repeated => f.write_str("the interaction was repeated"),
            Self::Unavailable(error) => write!(f, "the database is unavailable: {error}"),
            Self::Fault(error) => write!(f, "{error:#}"),
        }
    }
}
