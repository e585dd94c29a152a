use std::{fmt, ops::Not};

/// One of the two players. White moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The first player.
    White,
    /// The second player.
    Black,
}

impl Colour {
    /// Both colours, in [`Colour::index`] order.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// 0 for White and 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Colour {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::White => "White",
            Self::Black => "Black",
        })
    }
}

/// What stands on a point. A lone piece is a stack of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    /// The colour on top.
    pub owner: Colour,
    /// The number of pieces.
    pub height: u8,
}

/// Which of a variant's three heights a stack has.
///
/// In these terms all variants capture alike: three singles make a middle stack, two singles and
/// a middle stack make a tower, and nothing else combines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// A lone piece.
    Single,
    /// Three high in `classic`, otherwise two.
    Middle,
    /// Five high in `classic`, otherwise three.
    Tower,
}

impl Level {
    /// All levels, lowest first.
    pub const ALL: [Self; 3] = [Self::Single, Self::Middle, Self::Tower];
}
