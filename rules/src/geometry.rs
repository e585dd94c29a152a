//! The two boards' lines and symmetries, worked out at compile time.

use crate::{
    Cell, CellSet,
    ring::{CaptureSets, GrandRing, SmallRing},
};

/// The steps, as `(column, row)`, that lead to later names. Their opposites lead to earlier ones.
pub(crate) const STEPS: [(i8, i8); 3] = [(1, 0), (0, 1), (1, 1)];

pub(crate) static SMALL: Board = Board::new(3);
pub(crate) static GRAND: Board = Board::new(4);

/// A hexagon of points.
pub(crate) struct Board {
    shape: Hexagon,
    pub points: CellSet,
    /// 64 entries, so that a masked index needs no bounds check.
    rays: [Rays; 64],
}

/// The points along the six lines from one point.
#[derive(Clone, Copy)]
struct Rays {
    ascending: [u64; 3],
    descending: [u64; 3],
}

/// Converts names to and from axial `(column, row)` coordinates, with `(0, 0)` at the centre.
#[derive(Clone, Copy)]
pub(crate) struct Hexagon {
    pub radius: i8,
}

impl Hexagon {
    const fn first_column(self, row: i8) -> i8 {
        if row > 0 { row - self.radius } else { -self.radius }
    }

    pub const fn coordinates(self, cell: Cell) -> (i8, i8) {
        let row = cell.row() as i8 - self.radius;
        (self.first_column(row) + cell.number() as i8 - 1, row)
    }

    pub const fn cell(self, (column, row): (i8, i8)) -> Option<Cell> {
        let radius = self.radius;
        if column.abs() > radius || row.abs() > radius || (column - row).abs() > radius {
            return None;
        }
        Cell::new((row + radius) as u8, (column - self.first_column(row) + 1) as u8)
    }

    const fn ray(self, (mut column, mut row): (i8, i8), step: (i8, i8)) -> u64 {
        let mut bits = 0;
        loop {
            column += step.0;
            row += step.1;
            let Some(cell) = self.cell((column, row)) else { return bits };
            bits |= 1 << cell.index();
        }
    }
}

impl Board {
    const fn new(radius: i8) -> Self {
        let shape = Hexagon { radius };
        let mut points = 0;
        let mut rays = [Rays { ascending: [0; 3], descending: [0; 3] }; 64];
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            let origin = shape.coordinates(cell);
            if shape.cell(origin).is_some() {
                points |= 1 << index;
                let mut axis = 0;
                while axis < STEPS.len() {
                    let (across, up) = STEPS[axis];
                    rays[index].ascending[axis] = shape.ray(origin, (across, up));
                    rays[index].descending[axis] = shape.ray(origin, (-across, -up));
                    axis += 1;
                }
            }
            index += 1;
        }
        Self { shape, points: CellSet(points), rays }
    }

    pub const fn rows(&self) -> u8 {
        2 * self.shape.radius as u8 + 1
    }

    /// The first point of `occupied` along each line from `from`.
    #[inline]
    pub fn seen_from(&self, from: Cell, occupied: CellSet) -> CellSet {
        let rays = &self.rays[from.index() % 64];
        let mut seen = 0;
        // Indices rise or fall steadily along a ray, so the nearest stack is an end bit.
        for ray in rays.ascending {
            let stacks = ray & occupied.0;
            seen |= stacks & stacks.wrapping_neg();
        }
        for ray in rays.descending {
            let stacks = ray & occupied.0;
            seen |= stacks & 1 << (stacks | 1).ilog2();
        }
        CellSet(seen)
    }

    /// The targets that at least two attackers see, whatever their heights.
    #[inline]
    pub fn seen_twice(&self, sets: CaptureSets) -> CellSet {
        if self.shape.radius == 3 {
            SmallRing::seen_twice(sets)
        } else {
            GrandRing::seen_twice(sets)
        }
    }

    #[inline]
    pub fn count_captures(&self, sets: CaptureSets) -> u32 {
        if self.shape.radius == 3 {
            SmallRing::count_captures(sets)
        } else {
            GrandRing::count_captures(sets)
        }
    }

    /// The points strictly between two others, if they share a line.
    #[inline]
    pub fn between(&self, a: Cell, b: Cell) -> Option<CellSet> {
        let (low, high) = (a.min(b), a.max(b));
        let rising = self.rays[low.index()].ascending;
        let axis = rising.iter().position(|&ray| CellSet(ray).contains(high))?;
        Some(CellSet(rising[axis] & self.rays[high.index()].descending[axis]))
    }

    /// The image of `cells` under one of the hexagon's symmetries, numbered from 0 to 11.
    pub fn transform(&self, cells: CellSet, symmetry: u8) -> CellSet {
        let image = |cell| {
            let (column, row) = self.shape.coordinates(cell);
            let mirrored = if symmetry < 6 { (column, row) } else { (row, column) };
            let turned =
                (0..symmetry % 6).fold(mirrored, |(column, row), _| (column - row, column));
            self.shape.cell(turned)
        };
        cells.iter().filter_map(image).collect()
    }
}
