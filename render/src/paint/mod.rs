//! Drawing tools that know nothing of the game.
//!
//! A [`Sketch`] takes slow, smooth vector drawing and is frozen into a [`Sprite`], which a
//! [`Canvas`] of palette indices stamps quickly. Only arithmetic and square roots are used,
//! as those alone give the same result on every machine.

mod cache;
mod canvas;
pub mod palette;
pub mod shape;
mod sketch;
mod sprite;
mod text;
mod wood;

pub use cache::Cache;
pub use canvas::{Canvas, Scale, Stamp};
pub use sketch::Sketch;
pub use sprite::Sprite;
pub use text::Type;
pub use wood::Wood;

/// A place in a picture, in pixels at full scale.
pub type Spot = tiny_skia::Point;

pub const fn spot(x: f32, y: f32) -> Spot {
    Spot { x, y }
}
