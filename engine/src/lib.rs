//! An Attangle engine: search, five levels of opponent, hints, game review, puzzles and an exact
//! solver.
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
mod hint;
mod level;
mod limits;
mod puzzle;
pub mod review;
mod score;
mod search;
pub mod solver;
mod tactics;
pub mod ugi;

pub use engine::{Analysis, Engine};
pub use hint::{Hint, Reason, hint};
pub use level::Level;
pub use limits::Limits;
pub use puzzle::{Puzzle, puzzles};
pub use score::Score;
#[doc(hidden)]
pub use search::Parameters;
