//! One interaction, from its arrival to its answer.

mod context;
mod declaration;
pub mod dispatch;
pub mod flood;
pub mod option;
mod options;
mod request;
mod responder;

pub use context::Cx;
pub(crate) use declaration::command;
pub use declaration::{Declaration, Field, GameList, Suggestions, registration};
pub use option::{Named, NamedRole};
pub use options::{Options, leading_number};
pub use request::{Input, Request, Surroundings};
pub use responder::Responder;
