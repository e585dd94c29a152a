use std::sync::atomic::AtomicBool;

use attangle_rules::{Move, Position, Variant};
use fastrand::Rng;

use crate::{Level, style::Style};

const PER_LEVEL: u16 = 100;

/// How many times level 4's nodes are doubled on the way to the two seconds of level 5.
const DOUBLINGS: f32 = 11.0;

/// How well the computer plays, in hundredths of a [`Level`]: 0 moves at random, 100 is level 1,
/// 250 lies between levels 2 and 3, and 500 is level 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u16);

impl Strength {
    /// Level 5.
    pub const MAX: Self = Self(5 * PER_LEVEL);

    /// The strength of this many hundredths of a level, or [`Strength::MAX`] if that is less.
    pub const fn from_hundredths(hundredths: u16) -> Self {
        if hundredths < Self::MAX.0 { Self(hundredths) } else { Self::MAX }
    }

    /// From 0 to 500.
    pub const fn hundredths(self) -> u16 {
        self.0
    }

    /// A move of this strength, or `None` if the game is over.
    ///
    /// Up to level 4 it takes milliseconds, and is always the same for one position and seed. From
    /// there the time grows to level 5's two seconds.
    pub fn choose(self, position: &Position, seed: u64, stop: &AtomicBool) -> Option<Move> {
        let (below, beyond) = ((self.0 / PER_LEVEL) as u8, self.0 % PER_LEVEL);
        if below == 4 && beyond > 0 {
            let share = f32::from(beyond) / f32::from(PER_LEVEL);
            return towards_the_top(position.variant(), share).choose(position, seed, stop);
        }
        // The lower levels think too differently to blend, so each move is left to one of the two.
        // The key is rotated so that this draw tells nothing of those that the level makes.
        let mut rng = Rng::with_seed(seed ^ position.key().rotate_left(32));
        match Level::from_number(below + u8::from(rng.u16(..PER_LEVEL) < beyond)) {
            Some(level) => level.choose(position, seed, stop),
            None => rng.choice(position.legal_moves()),
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(u16::from(level.number()) * PER_LEVEL)
    }
}

/// The search that lies `share` of the way from level 4's to level 5's.
fn towards_the_top(variant: Variant, share: f32) -> Style {
    let [.., fourth, fifth] = Level::ALL.map(|level| level.style(variant));
    let (Style::Search { limits: least, variety, .. }, Style::Search { megabytes, limits, .. }) =
        (fourth, fifth)
    else {
        return fourth;
    };
    Style::Search {
        megabytes: (megabytes as f32).powf(share) as usize,
        limits: limits.nodes((least.nodes as f32 * (share * DOUBLINGS).exp2()) as u64),
        variety: (variety as f32 * (1.0 - share)) as i32,
    }
}
