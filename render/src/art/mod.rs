//! The small drawings from which pictures are put together, each painted once.

mod carving;
mod cue;
mod icon;
mod mark;
mod pile;
mod slab;

use std::sync::Arc;

pub use carving::Carving;
pub use cue::{Attack, Cue};
pub use icon::Icon;
pub use mark::{Mark, Purpose};
pub use pile::{Pile, ink_on};
pub use slab::{card, panel, slab};

use crate::paint::{Cache, Scale, Sketch, Sprite, Stamp, spot};

/// The distance between neighbouring points, which sets the size of all that stands on them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pitch(u8);

impl Pitch {
    pub const SMALL: Self = Self(116);
    pub const GRAND: Self = Self(92);

    pub fn times(self, share: f32) -> f32 {
        f32::from(self.0) * share
    }

    /// The radius of the hollow that marks a point.
    pub fn hollow(self) -> f32 {
        self.times(0.275)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    Pile(Pile),
    Badge(Pile),
    Mark(Mark, Purpose, Pitch),
    Cue(Cue, Pitch),
    Icon(Icon),
    Carving(Carving, Pitch),
}

impl Stamp for Art {
    fn sprite(self, scale: Scale) -> Arc<Sprite> {
        static SPRITES: Cache<(Art, Scale), Sprite> = Cache::new();
        SPRITES.get((self, scale), || {
            let mut sketch = Sketch::new(spot(-225.0, -130.0), spot(225.0, 130.0), scale);
            match self {
                Self::Pile(pile) => pile.paint(&mut sketch),
                Self::Badge(pile) => pile.paint_badge(&mut sketch),
                Self::Mark(mark, purpose, pitch) => mark.paint(&mut sketch, purpose, pitch),
                Self::Cue(cue, pitch) => cue.paint(&mut sketch, pitch),
                Self::Icon(icon) => icon.paint(&mut sketch),
                Self::Carving(carving, pitch) => carving.paint(&mut sketch, pitch),
            }
            sketch.finish()
        })
    }
}
