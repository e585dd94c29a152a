use std::{
    fmt,
    ops::{Deref, DerefMut},
    str::FromStr,
};

use arrayvec::ArrayVec;

use crate::{Cell, excerpt::excerpt};

/// A turn, which may or may not be legal. Written `c3` or `d1,d5-d3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A new piece goes on an empty point.
    Place(Cell),
    /// Two stacks slide onto one of the opponent's. Build it with [`Move::capture`].
    Capture {
        /// Where the two stacks come from, in name order.
        attackers: [Cell; 2],
        /// Where they meet.
        target: Cell,
    },
}

impl Move {
    /// The capture of `target` from `a` and `b`, given in either order.
    #[inline]
    pub fn capture(a: Cell, b: Cell, target: Cell) -> Self {
        Self::Capture { attackers: [a.min(b), a.max(b)], target }
    }

    /// The point on which the move ends.
    #[inline]
    pub const fn target(self) -> Cell {
        match self {
            Self::Place(target) | Self::Capture { target, .. } => target,
        }
    }

    /// Whether this is a capture rather than a placement.
    #[inline]
    pub const fn is_capture(self) -> bool {
        matches!(self, Self::Capture { .. })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => write!(f, "{point}"),
            Self::Capture { attackers: [a, b], target } => write!(f, "{a},{b}-{target}"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a move in standard notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a move, such as c3 or d1,d5-d3")]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    /// Reads standard notation only, with the attackers in either order.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let capture = || {
            let (attackers, target) = text.split_once('-')?;
            let (a, b) = attackers.split_once(',')?;
            Some(Self::capture(Cell::from_name(a)?, Cell::from_name(b)?, Cell::from_name(target)?))
        };
        let placement = Cell::from_name(text).map(Self::Place);
        placement.or_else(capture).ok_or_else(|| ParseMoveError(excerpt(text)))
    }
}

/// Enough for any arrangement of stacks. At most 135 pairs see each other (54 stacks on Grand's 27
/// lines), and a target that sees `k` attackers has `k(k - 1)/2 <= 2.5k` captures. So there are
/// at most 337 captures, besides at most 54 placements.
const MAX_MOVES: usize = 337 + 54;

/// A position's legal moves, held without allocating. Use it as a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(pub(crate) ArrayVec<Move, MAX_MOVES>);

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = IntoMoves;

    #[inline]
    fn into_iter(self) -> IntoMoves {
        IntoMoves(self.0.into_iter())
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct IntoMoves(arrayvec::IntoIter<Move, MAX_MOVES>);

impl Iterator for IntoMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for IntoMoves {}

#[cfg(test)]
mod tests {
    use super::MAX_MOVES;
    use crate::{CellSet, Variant};

    /// A full board has the most lines of sight, since removing a stack never adds to them.
    #[test]
    fn the_list_has_room_for_the_bound_of_every_board() {
        for variant in Variant::ALL {
            let full: CellSet = variant.points().filter(|&point| !variant.is_void(point)).collect();
            let sightings: usize =
                full.iter().map(|from| variant.seen_from(from, full).len()).sum();
            let captures = sightings / 2 * 5 / 2;
            assert!(captures + full.len() <= MAX_MOVES, "{variant} may have {captures} captures");
        }
    }
}
