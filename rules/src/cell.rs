use std::{fmt, str::FromStr};

use crate::excerpt::excerpt;

/// The index of each row's first point on the largest board, then the number of points.
const ROW_STARTS: [u8; 10] = [0, 5, 11, 18, 26, 35, 43, 50, 56, 61];

/// The name of a point, such as `d4`.
///
/// Every name on the small board is also one on the Grand board, so a cell needs no variant.
/// Cells are ordered by name. [`Variant::points`](crate::Variant::points) lists a board's cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The number of cells, and so the length of a table indexed by [`Cell::index`].
    pub const COUNT: usize = 61;

    /// The point in `row` (0 is a) with this `number` (from 1), if any board has it.
    pub const fn new(row: u8, number: u8) -> Option<Self> {
        let row = row as usize;
        if row + 1 < ROW_STARTS.len()
            && number >= 1
            && number <= ROW_STARTS[row + 1] - ROW_STARTS[row]
        {
            Some(Self(ROW_STARTS[row] + number - 1))
        } else {
            None
        }
    }

    /// The inverse of [`Cell::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// For a bit of a [`CellSet`](crate::CellSet), which is always a cell.
    #[inline]
    pub(crate) const fn from_bit(bit: u32) -> Self {
        Self(bit as u8)
    }

    /// The cell's place, from 0, among the Grand board's points in name order.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, counted from the bottom: 0 is a.
    pub const fn row(self) -> u8 {
        let mut row = 0;
        while ROW_STARTS[row + 1] <= self.0 {
            row += 1;
        }
        row as u8
    }

    /// The number within the row, from 1 at the left.
    pub const fn number(self) -> u8 {
        self.0 - ROW_STARTS[self.row() as usize] + 1
    }

    pub(crate) const fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [row @ b'a'..=b'z', number @ b'1'..=b'9'] => Self::new(row - b'a', number - b'0'),
            _ => None,
        }
    }
}

pub(crate) fn row_letter(row: u8) -> char {
    char::from(b'a' + row)
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", row_letter(self.row()), self.number())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not the name of a point on any board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not the name of a point, such as d4")]
pub struct ParseCellError(String);

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_name(text).ok_or_else(|| ParseCellError(excerpt(text)))
    }
}
