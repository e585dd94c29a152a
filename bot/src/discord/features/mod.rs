//! One module for each thing that members do: its commands, its handlers and its views.
//!
//! A view is a function from state to a card. It reads no database and calls no handler, so
//! deliveries use the same ones.

pub mod community;
pub mod compete;
pub mod learn;
pub mod play;
pub mod router;
mod routing;
