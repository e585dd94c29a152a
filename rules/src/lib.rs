//! The rules and notation of Attangle, Dieter Stein's stacking game.
//!
//! ```
//! use attangle_rules::{Position, Variant};
//!
//! let mut position = Position::new(Variant::Classic);
//! assert_eq!(position.legal_moves().len(), 37);
//!
//! for mv in ["d1", "d3", "d5", "a1", "d1,d5-d3"] {
//!     position = position.play(mv.parse()?)?;
//! }
//! assert_eq!(position.to_string(), "classic ..../...../....../..w3..../....../...../b... b");
//!
//! let refusal = position.play("d3".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "d3 is occupied");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod cell;
mod cell_set;
mod excerpt;
mod geometry;
mod movegen;
mod moves;
pub mod notation;
mod position;
mod position_text;
pub mod record;
mod refusal;
mod ring;
mod stack;
mod variant;

pub use cell::{Cell, ParseCellError};
pub use cell_set::{CellSet, Cells};
pub use moves::{IntoMoves, Move, MoveList, ParseMoveError};
pub use position::{Outcome, Position, Win};
pub use position_text::ParsePositionError;
pub use refusal::Refusal;
pub use stack::{Colour, Level, Stack};
pub use variant::{ParseVariantError, Variant};
