//! One module for each thing that members do: its commands, handlers, views and posts.
//!
//! A view is a function from state to a card. It reads no database and calls no handler, so
//! posts use the same ones.

pub mod community;
pub mod compete;
pub mod learn;
pub mod play;
pub mod redraw;
pub mod router;
pub mod scope;
