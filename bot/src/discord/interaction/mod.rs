//! One interaction, from its arrival to its answer.

mod context;
mod declaration;

mod drafts;
pub mod flood;
pub mod option;
mod options;
mod placing;
mod request;
mod responder;

pub use context::Cx;
pub(crate) use declaration::command;
pub use declaration::{Command, Field, GameList, Handler, Suggestions, registration};
pub use option::Named;
pub use options::{Options, leading_number};
pub use request::{CurrentChannel, Input, Request};
pub use responder::Responder;
