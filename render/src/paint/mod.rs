//! Drawing tools that know nothing of the game.
//!
//! A [`Sketch`] takes slow, smooth vector drawing and is frozen into a [`Sprite`], which a
//! [`Canvas`] stamps quickly. Only arithmetic and square roots are used,
//! as those alone give the same result on every machine.

mod cache;
mod canvas;
mod encode;
pub mod palette;
mod serial;
pub mod shape;
mod sketch;
mod sprite;
mod text;
mod wood;

pub use cache::Cache;
pub use canvas::{Canvas, Scale, Stamp};
pub use encode::{Effort, forget_bands};
use serial::Serial;
pub use sketch::Sketch;
pub use sprite::Sprite;
pub use text::Type;
pub use wood::Wood;

/// A place in a picture, in pixels at full scale.
pub type Spot = tiny_skia::Point;

pub const fn spot(x: f32, y: f32) -> Spot {
    Spot { x, y }
}
