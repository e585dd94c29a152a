use std::{io, time::Duration};

/// Why the sandbox could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Another program listens on that port.
    #[error("port {0} is already in use")]
    PortTaken(u16),
    /// Listening failed for another reason.
    #[error("cannot listen on 127.0.0.1:{port}: {cause}")]
    Listen { port: u16, cause: io::Error },
    /// The file that `DISCORD_OPENAPI` names is unusable.
    #[error("cannot use the file that DISCORD_OPENAPI names: {0}")]
    OpenApi(String),
}

/// Why a member's action or a wait came to nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Discord's client would not have sent this, so the bot heard nothing.
    #[error("{0}")]
    NotSent(String),
    /// The bot has no gateway session for this server, or interactions go to an endpoint URL, so
    /// it heard nothing.
    #[error("The application is offline.")]
    Offline,
    /// The deadline passed without a first response. The bot may still have acted.
    #[error("The application did not respond within {0:?}.")]
    NoResponse(Duration),
    /// The bot deferred, then neither edited its response nor followed up.
    #[error("The application deferred, then said nothing for {0:?}.")]
    NeverCompleted(Duration),
    /// The awaited condition did not come true.
    #[error("Nothing of the kind happened within {0:?}.")]
    TimedOut(Duration),
}

pub(crate) fn not_sent<T>(reason: impl Into<String>) -> Result<T, Error> {
    Err(Error::NotSent(reason.into()))
}
