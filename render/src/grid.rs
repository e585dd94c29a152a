//! Where the points lie, and the lines and hollows that mark them in the wood.

use attangle_rules::{Cell, CellSet, Variant};

use crate::{
    art::{Art, Carving, Pitch},
    paint::{
        Canvas, Spot, Type,
        palette::{INK, Rgb},
        shape, spot,
    },
};

/// A board's points, or some of them, laid out in a picture.
#[derive(Clone, Copy)]
pub struct Grid {
    pub variant: Variant,
    pub pitch: Pitch,
    pub points: CellSet,
    /// Where the middle of the whole board lies.
    middle: Spot,
}

impl Grid {
    /// Lays out `points` evenly around `centre`.
    pub fn new(variant: Variant, points: CellSet, pitch: Pitch, centre: Spot) -> Self {
        let grid = Self { variant, pitch, points, middle: Spot::zero() };
        let midway = |along: fn(Spot) -> f32| {
            let places = points.iter().map(|cell| along(grid.centre(cell)));
            (places.clone().fold(f32::MAX, f32::min) + places.fold(f32::MIN, f32::max)) / 2.0
        };
        Self { middle: centre - spot(midway(|at| at.x), midway(|at| at.y)), ..grid }
    }

    pub fn centre(&self, cell: Cell) -> Spot {
        let row_length = f32::from(self.variant.row_length(cell.row()));
        let right = f32::from(cell.number()) - (row_length + 1.0) / 2.0;
        let down = f32::from(self.variant.rows() / 2) - f32::from(cell.row());
        let row_height = self.pitch.times(shape::TRIANGLE_HEIGHT).round();
        self.middle + spot(self.pitch.times(right), down * row_height)
    }

    /// The points from one to another, both included, if a line joins them.
    pub fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let path = self.variant.between(from, to)? | from.into() | to.into();
        let mut cells: Vec<Cell> = path.iter().collect();
        if from > to {
            cells.reverse();
        }
        (path - self.points).is_empty().then_some(cells)
    }

    /// Writes a point's name, this far from the point.
    pub fn name(&self, canvas: &mut Canvas, cell: Cell, offset: Spot, colour: Rgb) {
        let size = self.pitch.times(0.2) + 13.0;
        Type::new(size, colour).write_centred(
            canvas,
            &cell.to_string(),
            self.centre(cell) + offset,
        );
    }

    /// The offset from a point to its neighbour, in whole pixels.
    pub fn step(&self, from: Cell, to: Cell) -> [i16; 2] {
        let step = self.centre(to) - self.centre(from);
        [step.x as i16, step.y as i16]
    }

    /// Draws the lines, and every point empty with its name.
    pub fn engrave(&self, canvas: &mut Canvas) {
        for from in self.points {
            let neighbours = self.variant.seen_from(from, !CellSet::EMPTY) & self.points;
            for to in neighbours.iter().filter(|&to| from < to) {
                let groove = Carving::Groove(self.step(from, to));
                canvas.stamp(Art::Carving(groove, self.pitch), self.centre(from));
            }
        }
        for cell in self.points {
            let carving = if self.variant.is_void(cell) { Carving::Void } else { Carving::Hollow };
            canvas.stamp(Art::Carving(carving, self.pitch), self.centre(cell));
            self.name(canvas, cell, Spot::zero(), INK);
        }
    }
}
