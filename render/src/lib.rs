//! Pictures of Attangle: boards, replays, lessons, charts and crosstables.
//!
//! Each is made to be read 350 pixels wide and without colour, and is the same on every machine.
//!
//! ```
//! use attangle_render::Board;
//! use attangle_rules::{Position, Variant};
//!
//! let opening = "d4".parse()?;
//! let position = Position::new(Variant::Classic).play(opening)?;
//! let png = Board::new(position).last_move(Some(opening)).png();
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod animation;
mod art;
mod board;
mod chart;
mod crosstable;
mod diagram;
mod grid;
mod labels;
mod lesson;
mod paint;
mod picture;
mod plaque;

pub use animation::animation;
pub use board::Board;
pub use chart::{advantage_chart, rating_chart};
pub use crosstable::{CrosstableRow, Score, crosstable};
pub use labels::Labels;
pub use lesson::{blocked_picture, captures_picture};
#[doc(hidden)]
pub use paint::forget_bands;
pub use picture::Picture;
