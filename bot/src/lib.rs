//! The Attangle bot. This library exists for the binary, its tests and its benchmarks, and makes no
//! promise of stability. `docs/architecture.md` is the map.

mod caretaker;
pub mod cli;
pub mod club;
mod discord;
mod jobs;
pub mod model;
mod search;
mod service;
mod settings;
pub mod store;
mod words;

pub use service::Service;
pub use settings::Settings;
