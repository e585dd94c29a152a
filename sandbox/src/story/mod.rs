//! The people's side: servers, members, and what they do and see.

mod action;
mod controls;
mod deed;
mod doing;
pub mod line;
mod member;
mod payload;
mod reply;
pub mod resolve;
mod roles;
mod server;
mod slash;
mod stage;
mod trouble;

pub use action::Action;
pub use member::{Member, Profile};
pub use reply::Reply;
pub use server::Server;
