//! The rules written the obvious way: an array of points, and a walk along each line.
//!
//! Tests hold the crate against it, and the benchmark measures against it. To be a fair rival it
//! looks neighbours up in a table, allocates nothing, and counts leaves without playing them.

use attangle_rules::{Cell, Colour, Move, Position, Stack, Variant};

/// A variant's points, and each point's neighbour in six directions.
pub struct Grid {
    variant: Variant,
    playable: Vec<Cell>,
    neighbours: [[Option<Cell>; 6]; Cell::COUNT],
}

impl Grid {
    pub fn new(variant: Variant) -> Self {
        // As drawn on the page, in rows and half-steps from the left edge.
        let place = |cell: Cell| {
            let indent = variant.rows() - variant.row_length(cell.row());
            (i16::from(indent + 2 * cell.number()), i16::from(cell.row()))
        };
        let mut neighbours = [[None; 6]; Cell::COUNT];
        for cell in variant.points() {
            let (x, y) = place(cell);
            neighbours[cell.index()] = [(2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)]
                .map(|(dx, dy)| variant.points().find(|&other| place(other) == (x + dx, y + dy)));
        }
        let playable = variant.points().filter(|&cell| !variant.is_void(cell)).collect();
        Self { variant, playable, neighbours }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plain {
    stacks: [Option<Stack>; Cell::COUNT],
    stock: [Option<u8>; 2],
    towers: [u8; 2],
    turn: Colour,
}

impl Plain {
    pub fn new(position: &Position) -> Self {
        Self {
            stacks: std::array::from_fn(|index| position.stack(Cell::from_index(index).unwrap())),
            stock: Colour::ALL.map(|colour| position.stock(colour)),
            towers: Colour::ALL.map(|colour| position.towers(colour)),
            turn: position.turn(),
        }
    }

    pub fn for_each_move(&self, grid: &Grid, mut visit: impl FnMut(Move)) {
        if self.towers.iter().any(|&towers| towers >= grid.variant.towers_to_win()) {
            return;
        }
        let stock = self.stock[self.turn.index()];
        let limit = grid.variant.tower_height() + u8::from(stock.is_some());
        for &point in &grid.playable {
            match self.stacks[point.index()] {
                None if stock != Some(0) => visit(Move::Place(point)),
                Some(stack) if stack.owner != self.turn => {
                    self.captures(grid, point, limit - stack.height, &mut visit);
                }
                _ => {}
            }
        }
    }

    /// The captures of `target` by two stacks of at most `room` pieces together.
    fn captures(&self, grid: &Grid, target: Cell, room: u8, visit: &mut impl FnMut(Move)) {
        if room < 2 {
            return;
        }
        let mut attackers = [(target, 0); 6];
        let mut found = 0;
        for direction in 0..6 {
            let Some((cell, stack)) = self.walk(grid, target, direction) else { continue };
            if stack.owner == self.turn {
                for &(other, height) in &attackers[..found] {
                    if height + stack.height <= room {
                        visit(Move::capture(other, cell, target));
                    }
                }
                attackers[found] = (cell, stack.height);
                found += 1;
            }
        }
    }

    fn walk(&self, grid: &Grid, mut cell: Cell, direction: usize) -> Option<(Cell, Stack)> {
        loop {
            cell = grid.neighbours[cell.index()][direction]?;
            if let Some(stack) = self.stacks[cell.index()] {
                return Some((cell, stack));
            }
        }
    }

    pub fn play(mut self, grid: &Grid, mv: Move) -> Self {
        let owner = self.turn;
        let side = self.turn.index();
        let height = match mv {
            Move::Place(_) => {
                self.stock[side] = self.stock[side].map(|stock| stock - 1);
                1
            }
            Move::Capture { attackers: [a, b], target } => {
                let heights =
                    [a, b, target].map(|cell| self.stacks[cell.index()].take().unwrap().height);
                self.stock[side] = self.stock[side].map(|stock| stock + 1);
                heights.iter().sum::<u8>() - u8::from(self.stock[side].is_some())
            }
        };
        self.stacks[mv.target().index()] = Some(Stack { owner, height });
        self.towers[side] += u8::from(height == grid.variant.tower_height());
        Self { turn: !owner, ..self }
    }

    pub fn perft(&self, grid: &Grid, depth: u32) -> u64 {
        let mut count = 0;
        match depth {
            0 => count = 1,
            1 => self.for_each_move(grid, |_| count += 1),
            _ => self.for_each_move(grid, |mv| count += self.play(grid, mv).perft(grid, depth - 1)),
        }
        count
    }
}
