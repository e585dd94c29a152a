//! Why a move is good or bad, as facts that can be drawn on the board.
//!
//! A reason is true of the position, but is no verdict: a poor move may have a merit and the best
//! move a flaw. Ask for one once a search or the solver has judged the move.
//!
//! ```
//! use attangle_engine::reasons::{self, Merit};
//! use attangle_rules::Position;
//!
//! let position: Position = "classic ..../...../....../b..w..b/....../...../.... w".parse()?;
//! let Some(Merit::Stops { threat }) = reasons::merit(&position, "d2".parse()?) else { panic!() };
//! assert_eq!(threat.capture, "d1,d7-d4".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! All but [`refutation`] take microseconds.

mod flaw;
mod merit;
mod refutation;
mod threat;

pub use flaw::{Flaw, flaw};
pub use merit::{Merit, merit};
pub use refutation::{Refutation, refutation};
pub(crate) use threat::recapture;
pub use threat::{Stake, Threat, threats};
