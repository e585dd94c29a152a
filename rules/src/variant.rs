use std::{fmt, str::FromStr};

use crate::{
    Cell, CellSet, Level,
    excerpt::excerpt,
    geometry::{Board, GRAND, SMALL},
};

/// A set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// The game of 2006: unlimited pieces, and three towers five high to win.
    #[default]
    Classic,
    /// The rules of 2008: a void centre, 18 pieces each, and three towers three high to win.
    Modern,
    /// Grand Attangle: 61 points with seven voids, 27 pieces each, and five towers to win.
    Grand,
}

/// Everything that differs between variants.
pub(crate) struct Rules {
    name: &'static str,
    pub board: &'static Board,
    pub voids: CellSet,
    /// White's and Black's pieces on the board at the start.
    pub setup: [CellSet; 2],
    /// Where there is a stock, each capture returns one piece to it.
    stock: Option<u8>,
    /// The height of each [`Level`].
    heights: [u8; 3],
    towers_to_win: u8,
}

static RULES: [Rules; 3] = [
    Rules {
        name: "classic",
        board: &SMALL,
        voids: CellSet::EMPTY,
        setup: [CellSet::EMPTY; 2],
        stock: None,
        heights: [1, 3, 5],
        towers_to_win: 3,
    },
    Rules {
        name: "modern",
        board: &SMALL,
        voids: cells(&["d4"]),
        setup: [CellSet::EMPTY; 2],
        stock: Some(18),
        heights: [1, 2, 3],
        towers_to_win: 3,
    },
    Rules {
        name: "grand",
        board: &GRAND,
        voids: cells(&["b3", "c6", "d2", "e5", "f7", "g2", "h4"]),
        setup: [cells(&["b4", "f2", "g6"]), cells(&["c2", "d7", "h3"])],
        stock: Some(24),
        heights: [1, 2, 3],
        towers_to_win: 5,
    },
];

const fn cells(names: &[&str]) -> CellSet {
    let [name, rest @ ..] = names else { return CellSet::EMPTY };
    CellSet(1 << Cell::from_name(name).expect("the name of a point").index() | cells(rest).0)
}

impl Variant {
    /// Every variant, the default first.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Modern, Self::Grand];

    #[inline]
    pub(crate) const fn rules(self) -> &'static Rules {
        &RULES[self as usize]
    }

    /// `classic`, `modern` or `grand`.
    pub const fn name(self) -> &'static str {
        self.rules().name
    }

    /// The number of rows: 7 or 9.
    pub const fn rows(self) -> u8 {
        self.rules().board.rows()
    }

    /// The number of points in `row` (0 is a), voids included; 0 beyond the last row.
    pub const fn row_length(self, row: u8) -> u8 {
        let rows = self.rows();
        if row < rows { rows - row.abs_diff(rows / 2) } else { 0 }
    }

    /// The board's points in name order, voids included.
    pub fn points(self) -> crate::Cells {
        self.rules().board.points.iter()
    }

    /// Whether `cell` is a point of this board, void or not.
    pub const fn contains(self, cell: Cell) -> bool {
        self.rules().board.points.contains(cell)
    }

    /// Whether `cell` is a point that lines cross but nothing may stand on.
    pub const fn is_void(self, cell: Cell) -> bool {
        self.rules().voids.contains(cell)
    }

    /// The number of pieces in a stack of this level.
    pub const fn height(self, level: Level) -> u8 {
        self.rules().heights[level as usize]
    }

    /// The number of pieces in a tower.
    pub const fn tower_height(self) -> u8 {
        self.height(Level::Tower)
    }

    /// How many towers win the game.
    #[inline]
    pub const fn towers_to_win(self) -> u8 {
        self.rules().towers_to_win
    }

    /// The pieces that each player has in stock at the start, or `None` if they are unlimited.
    #[inline]
    pub const fn starting_stock(self) -> Option<u8> {
        self.rules().stock
    }

    /// The first point of `occupied` along each of the six lines from `from`.
    ///
    /// This is [`Position::seen_from`](crate::Position::seen_from) for an imagined board.
    #[inline]
    pub fn seen_from(self, from: Cell, occupied: CellSet) -> CellSet {
        self.rules().board.seen_from(from, occupied)
    }

    /// The points strictly between `a` and `b`, or `None` if no line joins them.
    #[inline]
    pub fn between(self, a: Cell, b: Cell) -> Option<CellSet> {
        self.rules().board.between(a, b)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a variant: choose classic, modern or grand")]
pub struct ParseVariantError(String);

impl FromStr for Variant {
    type Err = ParseVariantError;

    /// Reads a variant's name, in any letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|variant| variant.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseVariantError(excerpt(text)))
    }
}
