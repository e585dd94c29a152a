//! What the network is told about a position: lists of rows of its weights.
//!
//! A stack is described only by what it sees along its lines and how central it is, so the
//! description is the same under every symmetry and means the same on both boards.

use std::{array, sync::LazyLock};

use attangle_rules::{Cell, CellSet, Level, Position, Variant};

use super::WIDTH;
use crate::tactics::towers_needed;

/// The mover's or the opponent's, single or middle.
const ROLES: usize = 4;
/// The policy rates stacks in those roles, and vacant points.
const VACANT: usize = ROLES;
const CHOICES: usize = ROLES + 1;
/// A stack is seen by no, one or several opposing singles, likewise by its owner's singles, and
/// by an opposing middle stack or not.
const PRESSURES: usize = 3 * 3 * 2;
/// A role under some pressure.
const STATES: usize = ROLES * PRESSURES;
/// What else a line can end at, numbered after the states.
const TOWER: u8 = STATES as u8;
const EDGE: u8 = TOWER + 1;
/// Each of those is either adjacent or across a gap, where a piece could block.
const SIGHTS: usize = 2 * (STATES + 2);
/// Classes of points that are alike under the hexagon's symmetries.
const PLACES: usize = 15;
/// From none to six lines have room for a new piece.
const OPENNESS: usize = 7;

/// Where each group of rows starts within a role's block.
const PLACE_ROWS: usize = SIGHTS;
const EXPOSURE_ROWS: usize = PLACE_ROWS + Variant::ALL.len() * PLACES;
const ROWS_PER_ROLE: usize = EXPOSURE_ROWS + PRESSURES * OPENNESS;

const MOST_TOWERS: usize = 5;
/// Larger stocks count as this, and larger leads in stock as half of it.
const MOST_STOCK: usize = 16;

/// Rows for the race for towers, then for both stocks and the lead in stock.
const STOCK_ROWS: usize = MOST_TOWERS * MOST_TOWERS;
const SITUATIONS: usize = STOCK_ROWS + 3 * (MOST_STOCK + 1);

/// The weights are a block for each role's value and each choice's policy, a head for each
/// variant, and each choice's situations and output.
const FIRST_HEAD_ROW: usize = (ROLES + CHOICES) * ROWS_PER_ROLE;
const MIXERS: usize = 2 * WIDTH;
const ROWS_PER_HEAD: usize = MIXERS + SITUATIONS + 1;
const FIRST_POLICY_ROW: usize = FIRST_HEAD_ROW + Variant::ALL.len() * ROWS_PER_HEAD;
const ROWS_PER_CHOICE: usize = SITUATIONS + 1;

/// The number of rows in a network.
pub const ROWS: usize = FIRST_POLICY_ROW + CHOICES * ROWS_PER_CHOICE;

/// The rows that combine the stacks into one value.
pub struct Head {
    /// The first of two rows for each hidden unit, which weigh the mover's and opponent's stacks.
    pub mixers: usize,
    /// Added to the hidden units: the race for towers, both stocks and the lead in stock.
    pub biases: [usize; 4],
    /// Weighs the hidden units.
    pub output: usize,
}

impl Head {
    /// The head for a position's variant and situation.
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        let mixers = FIRST_HEAD_ROW + position.variant() as usize * ROWS_PER_HEAD;
        let biases = situation(position).map(|row| mixers + MIXERS + row);
        Self { mixers, biases, output: mixers + MIXERS + SITUATIONS }
    }
}

#[inline(always)]
fn situation(position: &Position) -> [usize; 4] {
    let sides = [position.turn(), !position.turn()];
    let needs = sides.map(|side| usize::from(towers_needed(position, side).saturating_sub(1)));
    let [ours, theirs] = sides.map(|side| position.stock(side).map_or(MOST_STOCK, usize::from));
    let lead = (MOST_STOCK / 2 + ours).saturating_sub(theirs);
    let stock = |group, count: usize| STOCK_ROWS + group * (MOST_STOCK + 1) + count.min(MOST_STOCK);
    [needs[0] * MOST_TOWERS + needs[1], stock(0, ours), stock(1, theirs), stock(2, lead)]
}

/// What every stack but the towers sees, from which any point can be described.
pub struct Scene<'a> {
    position: &'a Position,
    points: &'static [Point; Cell::COUNT],
    /// By cell. One past the last bit is where `trailing_zeros` points once a set is used up.
    states: [u8; u64::BITS as usize + 1],
    sights: [CellSet; Cell::COUNT],
}

// Everything is inlined so that it is compiled for the caller's kind of processor.
impl<'a> Scene<'a> {
    /// Looks along the lines of every stack that can still move.
    #[inline(always)]
    pub fn new(position: &'a Position) -> Self {
        let mut scene = Self {
            position,
            points: &POINTS[position.variant() as usize],
            states: [TOWER; _],
            sights: [CellSet::EMPTY; _],
        };
        scene.states[u64::BITS as usize] = EDGE;
        let middles = position.at_level(Level::Middle);
        for side in 0..2 {
            for cell in scene.movable(side) {
                let seen = position.seen_from(cell);
                let enemies = seen & scene.movable(1 - side);
                let friends = seen & scene.movable(side);
                let pressure = up_to_two(enemies - middles)
                    + 3 * up_to_two(friends - middles)
                    + 9 * u8::from(!(enemies & middles).is_empty());
                let role = 2 * side as u8 + u8::from(middles.contains(cell));
                scene.states[cell.index()] = role * PRESSURES as u8 + pressure;
                scene.sights[cell.index()] = seen;
            }
        }
        scene
    }

    /// The stacks, towers aside, of side 0 (the mover) or 1.
    #[inline(always)]
    pub fn movable(&self, side: usize) -> CellSet {
        let owner = if side == 0 { self.position.turn() } else { !self.position.turn() };
        self.position.stacks(owner) - self.position.at_level(Level::Tower)
    }

    /// Describes a movable stack, for the value of the position.
    #[inline(always)]
    pub fn stack(&self, cell: Cell) -> [usize; 8] {
        let (role, pressure) = self.role_and_pressure(cell);
        self.describe(role, cell, self.sights[cell.index()], pressure)
    }

    /// Describes each of `cells`, vacant or movable, for the policy: the rows to sum, then the row
    /// that weighs the sum.
    #[inline(always)]
    pub fn for_each_choice(&self, cells: CellSet, mut visit: impl FnMut(Cell, [usize; 10], usize)) {
        let lanes = self.lanes();
        let [race, stock, ..] = situation(self.position);
        for cell in cells {
            let (role, seen, pressure) = if self.position.occupied().contains(cell) {
                let (role, pressure) = self.role_and_pressure(cell);
                (role, self.sights[cell.index()], pressure)
            } else {
                let [capture, tower, own] = lanes.map(|lane| usize::from(lane.contains(cell)));
                (VACANT, self.position.seen_from(cell), capture + tower + 3 * own)
            };
            let extra = FIRST_POLICY_ROW + role * ROWS_PER_CHOICE;
            let mut rows = [extra + race; 10];
            rows[1] = extra + stock;
            rows[2..].copy_from_slice(&self.describe(ROLES + role, cell, seen, pressure));
            visit(cell, rows, extra + SITUATIONS);
        }
    }

    /// The points where a piece would block an attacker: of any capture by the opponent, of one
    /// that builds them a tower, and of any capture by the mover.
    #[inline(always)]
    fn lanes(&self) -> [CellSet; 3] {
        let mut lanes = [CellSet::EMPTY; 3];
        for side in 0..2 {
            for target in self.movable(side) {
                let attackers = self.sights[target.index()] & self.movable(1 - side);
                let taking_part = attackers | target.into();
                let tall = !(taking_part & self.position.at_level(Level::Middle)).is_empty();
                for attacker in if attackers.has_several() { attackers } else { CellSet::EMPTY } {
                    let path = self.position.variant().between(attacker, target);
                    lanes[2 * side] |= path.unwrap_or_default();
                    lanes[1] |= path.filter(|_| tall && side == 0).unwrap_or_default();
                }
            }
        }
        lanes
    }

    #[inline(always)]
    fn role_and_pressure(&self, cell: Cell) -> (usize, usize) {
        let state = usize::from(self.states[cell.index()]);
        (state / PRESSURES, state % PRESSURES)
    }

    /// Within a block: a row for each line, one for the place and one for how exposed it is.
    #[inline(always)]
    fn describe(&self, block: usize, cell: Cell, seen: CellSet, pressure: usize) -> [usize; 8] {
        let Point { neighbours, place } = self.points[cell.index()];
        let first = block * ROWS_PER_ROLE;
        let mut rows = [0; 8];
        let mut seen = seen.bits();
        for row in &mut rows[..6] {
            let adjacent = seen & seen.wrapping_neg() & neighbours.bits() != 0;
            let state = self.states[seen.trailing_zeros() as usize];
            *row = first + 2 * usize::from(state) + usize::from(adjacent);
            seen &= seen.wrapping_sub(1);
        }
        let openness = (neighbours - self.position.occupied()).len();
        rows[6] = first + PLACE_ROWS + place;
        rows[7] = first + EXPOSURE_ROWS + pressure * OPENNESS + openness;
        rows
    }
}

#[inline(always)]
fn up_to_two(cells: CellSet) -> u8 {
    u8::from(!cells.is_empty()) + u8::from(cells.has_several())
}

#[derive(Clone, Copy, Default)]
struct Point {
    /// The nearest point that is not void on each line.
    neighbours: CellSet,
    place: usize,
}

static POINTS: LazyLock<[[Point; Cell::COUNT]; 3]> = LazyLock::new(|| {
    Variant::ALL.map(|variant| {
        array::from_fn(|index| {
            let cell = Cell::from_index(index).filter(|&cell| variant.contains(cell));
            cell.map(|cell| Point::new(variant, cell)).unwrap_or_default()
        })
    })
});

impl Point {
    fn new(variant: Variant, cell: Cell) -> Self {
        let playable = variant.points().filter(|&point| !variant.is_void(point)).collect();
        // How far each of the three lines through the point passes from the centre.
        let radius = i32::from(variant.rows() / 2);
        let row = i32::from(cell.row()) - radius;
        let column = i32::from(cell.number()) - 1 + row.max(0) - radius;
        let mut offsets = [row, column, column - row].map(|offset| offset.unsigned_abs() as usize);
        offsets.sort_unstable();
        let place = variant as usize * PLACES + 3 * offsets[2] + offsets[0];
        Self { neighbours: variant.seen_from(cell, playable), place }
    }
}
