//! Each board as tables with a byte for every cell, which fill one 64-byte vector.

use std::{array, sync::LazyLock};

use attangle_rules::{Cell, Variant};

/// A byte for each cell, by its index.
pub type Plane = [u8; 64];

/// The index, which no cell has, where every line ends.
pub const OFF_BOARD: u8 = 63;

/// Classes of points that are alike under the hexagon's symmetries, in each variant.
pub const PLACES: usize = 15 * Variant::ALL.len();

/// As `(column, row)`. Each is opposite the one three further on.
const DIRECTIONS: [(i32, i32); 6] = [(1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1)];

#[repr(align(64))]
pub struct Geometry {
    /// In each direction, the nearest point that is not void.
    pub next: [Plane; 6],
    /// And the one after that.
    pub after_next: [Plane; 6],
    pub places: Plane,
}

impl Geometry {
    #[inline(always)]
    pub fn of(variant: Variant) -> &'static Self {
        static ALL: LazyLock<[Geometry; 3]> = LazyLock::new(|| Variant::ALL.map(Geometry::new));
        &ALL[variant as usize]
    }

    fn new(variant: Variant) -> Self {
        let plane = |byte: &dyn Fn(Cell) -> u8| -> Plane {
            array::from_fn(|index| {
                Cell::from_index(index)
                    .filter(|&cell| variant.contains(cell))
                    .map_or(OFF_BOARD, byte)
            })
        };
        let next = DIRECTIONS.map(|direction| plane(&|cell| next(variant, cell, direction)));
        let after_next = next.map(|next| next.map(|index| next[usize::from(index)]));
        Self { next, after_next, places: plane(&|cell| place(variant, cell)) }
    }
}

/// As `(column, row)`, from the centre.
fn coordinates(variant: Variant, cell: Cell) -> (i32, i32) {
    let radius = i32::from(variant.rows() / 2);
    let row = i32::from(cell.row()) - radius;
    (i32::from(cell.number()) - 1 + row.max(0) - radius, row)
}

fn next(variant: Variant, from: Cell, direction: (i32, i32)) -> u8 {
    let (column, row) = coordinates(variant, from);
    let wanted = (column + direction.0, row + direction.1);
    match variant.points().find(|&cell| coordinates(variant, cell) == wanted) {
        Some(cell) if variant.is_void(cell) => next(variant, cell, direction),
        Some(cell) => cell.index() as u8,
        None => OFF_BOARD,
    }
}

fn place(variant: Variant, cell: Cell) -> u8 {
    // How far each of the three lines through the point passes from the centre.
    let (column, row) = coordinates(variant, cell);
    let mut offsets = [row, column, column - row].map(|offset| offset.unsigned_abs() as u8);
    offsets.sort_unstable();
    variant as u8 * (PLACES / Variant::ALL.len()) as u8 + 3 * offsets[2] + offsets[0]
}
