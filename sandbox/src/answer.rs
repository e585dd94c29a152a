use crate::{Choice, Message, Modal};

/// What the member got to see.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// A new message, or the updated one.
    Message(Message),
    Modal(Modal),
    Choices(Vec<Choice>),
    /// The bot deferred, then deleted its response or was not waited for.
    Nothing,
}
