//! An Attangle engine: search, opponents of any strength, fair starts, lessons, hints with reasons,
//! game review, puzzles and an exact solver.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use attangle_engine::{Engine, Limits, solver};
//! use attangle_rules::Position;
//!
//! let position: Position = "classic b.../w3.b5.b/....b5./.w5...../b.w5.wb/b..../wwwb w".parse()?;
//! let stop = AtomicBool::new(false);
//! let analysis = Engine::new(1, 0).search(&position, Limits::default().nodes(10_000), &stop);
//!
//! assert_eq!(analysis.unwrap().best, "g2".parse()?);
//! assert_eq!(solver::wins_in(&position, 3), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every call runs on the caller's thread. Setting its `stop` flag from another ends it early
//! with the best answer so far.

#![warn(missing_docs)]

mod casual;
mod engine;
#[doc(hidden)]
pub mod evaluation;
mod handicap;
mod hint;
mod lesson;
mod level;
mod limits;
mod matcher;
mod opening;
mod puzzle;
pub mod reasons;
pub mod review;
mod score;
mod search;
pub mod solver;
mod strength;
mod style;
mod tactics;
pub mod ugi;

pub use engine::{Analysis, Engine};
pub use handicap::{MAX_HANDICAP, handicap, suggested_handicap, suggested_handicap_at};
pub use hint::{Hint, Reason, hint};
pub use lesson::{Goal, Lesson, Miss, lessons};
pub use level::Level;
pub use limits::Limits;
pub use matcher::Matcher;
pub use opening::even_opening;
#[doc(hidden)]
pub use opening::even_openings;
pub use puzzle::{Puzzle, puzzles};
pub use score::Score;
#[doc(hidden)]
pub use search::Parameters;
pub use strength::Strength;
