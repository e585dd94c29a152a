use std::{sync::atomic::AtomicBool, time::Duration};

use attangle_rules::{Move, Position, Variant};

use crate::{Limits, casual::Casual, style::Style};

/// One of five strengths of opponent, from a first lesson to the engine's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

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
        self.style(position.variant()).choose(position, seed, stop)
    }

    /// The move of this level with `times` its nodes. For the crate's own tools: it may change in
    /// any release.
    #[doc(hidden)]
    pub fn choose_with_more_nodes(
        self,
        times: u64,
        position: &Position,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let mut style = self.style(position.variant());
        if let Style::Search { limits, .. } = &mut style {
            limits.nodes = limits.nodes.saturating_mul(times);
        }
        style.choose(position, seed, stop)
    }

    pub(crate) fn style(self, variant: Variant) -> Style {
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
