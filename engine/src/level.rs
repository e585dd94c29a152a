use std::{sync::atomic::AtomicBool, time::Duration};

use attangle_rules::{Move, Position, Variant};

use crate::{Engine, Limits, casual::Casual};

/// While the board holds fewer stacks than this, Grand's six aside, the engine varies its play.
const OPENING_STACKS: usize = 4;

/// The most, in points, that the engine gives up for a change of opening.
const OPENING_VARIETY: i32 = 30;

/// One of five strengths of opponent, from a first lesson to the engine's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

enum Style {
    Casual(Casual),
    Search { megabytes: usize, limits: Limits, variety: i32 },
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// From 1, the weakest, to 5.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The inverse of [`Level::number`].
    pub const fn from_number(number: u8) -> Option<Self> {
        if matches!(number, 1..=5) { Some(Self(number)) } else { None }
    }

    /// This level's move, or `None` if the game is over.
    ///
    /// Level 5 thinks for up to two seconds. The others take milliseconds, and always choose alike
    /// for one position and seed.
    pub fn choose(self, position: &Position, seed: u64, stop: &AtomicBool) -> Option<Move> {
        match self.style(position.variant()) {
            Style::Casual(player) => player.choose(position, seed),
            Style::Search { megabytes, limits, variety } => {
                if let [only] = *position.legal_moves() {
                    return Some(only);
                }
                let variety = variety.max(if is_opening(position) { OPENING_VARIETY } else { 0 });
                let mut engine = Engine::new(megabytes, seed).with_variety(variety);
                engine.search(position, limits, stop).map(|analysis| analysis.best)
            }
        }
    }

    fn style(self, variant: Variant) -> Style {
        let limits = Limits::default();
        match self.0 {
            1 => Style::Casual(Casual {
                plies: 2,
                sees_own: 0.65,
                sees_reply: 0.25,
                per_point: 0.75,
                whim: 70,
            }),
            2 => Style::Casual(Casual {
                plies: 3,
                sees_own: 1.0,
                sees_reply: 0.9,
                per_point: 0.93,
                whim: 10,
            }),
            // People have beaten these levels, so they must not grow with the engine. Matches set
            // each variety to keep the strength of release 0.1.0: see docs/engine.md.
            3 => {
                let variety = match variant {
                    Variant::Classic => 520,
                    Variant::Modern => 525,
                    Variant::Grand => 360,
                };
                Style::Search { megabytes: 1, limits: limits.depth(1), variety }
            }
            4 => {
                let variety = match variant {
                    Variant::Classic => 148,
                    Variant::Modern => 142,
                    Variant::Grand => 140,
                };
                Style::Search { megabytes: 1, limits: limits.nodes(1_500), variety }
            }
            _ => Style::Search {
                megabytes: 14,
                limits: limits.time(Duration::from_secs(2)),
                variety: 0,
            },
        }
    }
}

fn is_opening(position: &Position) -> bool {
    position.occupied().len() < Position::new(position.variant()).occupied().len() + OPENING_STACKS
}
