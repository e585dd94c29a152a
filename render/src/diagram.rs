//! Stacks and marks, set out on a grid in the order in which they cover each other.

use attangle_rules::{Cell, Move, Stack};

use crate::art::{Art, Mark, Pile, Purpose};
use crate::grid::Grid;
use crate::paint::palette::INK;
use crate::paint::{Canvas, Spot, Type};

pub struct Diagram {
    grid: Grid,
    piles: [Option<Pile>; Cell::COUNT],
    marks: Vec<(Cell, Mark, Purpose)>,
}

impl Diagram {
    pub fn new(grid: Grid, stacks: impl IntoIterator<Item = (Cell, Stack)>) -> Self {
        let mut piles = [None; Cell::COUNT];
        let tower_height = grid.variant.tower_height();
        let pitch = grid.pitch;
        for (cell, Stack { owner, height }) in stacks {
            piles[cell.index()] = Some(Pile { colour: owner, height, tower_height, pitch });
        }
        Self { grid, piles, marks: Vec::new() }
    }

    /// Rings a point, or the stack on it.
    pub fn ring(&mut self, cell: Cell, purpose: Purpose) {
        self.mark(cell, self.piles[cell.index()].map_or(Mark::Target, Mark::Ring), purpose);
    }

    /// Rings the point where a move ends, and draws an arrow from each attacker.
    pub fn show(&mut self, mv: Move, purpose: Purpose) {
        self.ring(mv.target(), purpose);
        if let Move::Capture { attackers, target } = mv {
            for attacker in attackers {
                self.arrow(attacker, target, purpose);
            }
        }
    }

    pub fn arrow(&mut self, from: Cell, to: Cell, purpose: Purpose) {
        let path = self.grid.path(from, to).unwrap_or_default();
        let [_, next, ..] = path[..] else { return };
        let step = self.grid.step(from, next);
        for &cell in &path[..path.len() - 1] {
            self.mark(cell, Mark::Shaft(step), purpose);
            if cell != from && !self.grid.variant.is_void(cell) {
                self.mark(cell, Mark::Crossing, purpose);
            }
        }
        self.mark(from, self.piles[from.index()].map_or(Mark::Origin, Mark::Ring), purpose);
        self.mark(to, Mark::Head(step), purpose);
        // Only a stack's name rises as far as the head of an arrow that leads away from the viewer.
        let in_the_way = |pile: &Pile| pile.height > 1 && next == to && to.row() > from.row();
        if let Some(pile) = self.piles[from.index()].filter(in_the_way) {
            self.mark(from, Mark::Face(pile), purpose);
        }
    }

    fn mark(&mut self, cell: Cell, mark: Mark, purpose: Purpose) {
        if self.grid.points.contains(cell) {
            self.marks.push((cell, mark, purpose));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_marks(canvas, |_, mark| matches!(mark, Mark::Shaft(_) | Mark::Crossing));
        self.draw_marks(canvas, |_, mark| matches!(mark, Mark::Origin | Mark::Target));
        // From the back row to the front, since a tall pile stands before the row behind it.
        let piles = || {
            let cells = (0..Cell::COUNT).rev().filter_map(Cell::from_index);
            cells.filter_map(|cell| Some((cell, self.piles[cell.index()]?)))
        };
        for (cell, pile) in piles() {
            canvas.stamp(Art::Pile(pile), self.grid.centre(cell));
            self.draw_marks(canvas, |at, mark| at == cell && matches!(mark, Mark::Ring(_)));
        }
        for (cell, pile) in piles().filter(|(_, pile)| pile.height > 1) {
            canvas.stamp(Art::Badge(pile), self.grid.centre(cell));
        }
        self.draw_marks(canvas, |_, mark| matches!(mark, Mark::Head(_) | Mark::Face(_)));
        // Last, so that nothing hides a name or a height.
        for (cell, pile) in piles() {
            self.write_name_and_height(canvas, cell, pile);
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, wanted: impl Fn(Cell, Mark) -> bool) {
        for &(cell, mark, purpose) in self.marks.iter().filter(|(at, mark, _)| wanted(*at, *mark)) {
            canvas.stamp(Art::Mark(mark, purpose, self.grid.pitch), self.grid.centre(cell));
            if matches!(mark, Mark::Origin | Mark::Target) {
                self.grid.name(canvas, cell, Spot::zero(), INK);
            }
        }
    }

    fn write_name_and_height(&self, canvas: &mut Canvas, cell: Cell, pile: Pile) {
        self.grid.name(canvas, cell, pile.face(), pile.ink());
        if pile.height > 1 {
            let badge = self.grid.centre(cell) + pile.badge();
            let numeral = Type::new(self.grid.pitch.times(0.12) + 18.0, pile.badge_ink());
            numeral.write_centred(canvas, &pile.height.to_string(), badge);
        }
    }
}
