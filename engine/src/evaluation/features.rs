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
/// Seen by no, one or several opposing singles, and by an opposing middle stack or not.
const PRESSURES: usize = 6;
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

/// Where each group of rows starts within a variant's block.
const OUTPUT_ROW: usize = 2 * WIDTH;
const RACE_ROWS: usize = OUTPUT_ROW + 1;
const STOCK_ROWS: usize = RACE_ROWS + MOST_TOWERS * MOST_TOWERS;
const ROWS_PER_VARIANT: usize = STOCK_ROWS + 3 * (MOST_STOCK + 1);

/// The number of rows in a network.
pub const ROWS: usize = ROLES * ROWS_PER_ROLE + Variant::ALL.len() * ROWS_PER_VARIANT;

/// The rows that combine the stacks into one value.
pub struct Head {
    /// The first of two rows for each hidden unit, which weigh the mover's and opponent's stacks.
    pub mixers: usize,
    /// Added to the hidden units: the race for towers, both stocks and the lead in stock.
    pub biases: [usize; 4],
    /// Weighs the hidden units.
    pub output: usize,
}

/// The head for a position.
pub fn head(position: &Position) -> Head {
    let first = ROLES * ROWS_PER_ROLE + position.variant() as usize * ROWS_PER_VARIANT;
    let sides = [position.turn(), !position.turn()];
    let needs = sides.map(|side| usize::from(towers_needed(position, side).saturating_sub(1)));
    let [ours, theirs] = sides.map(|side| usize::from(position.stock(side).unwrap_or(0)));
    let lead = (MOST_STOCK / 2 + ours).saturating_sub(theirs);
    let stock = |group, count: usize| STOCK_ROWS + group * (MOST_STOCK + 1) + count.min(MOST_STOCK);
    let race = RACE_ROWS + needs[0] * MOST_TOWERS + needs[1];
    let biases = [race, stock(0, ours), stock(1, theirs), stock(2, lead)].map(|row| first + row);
    Head { mixers: first, biases, output: first + OUTPUT_ROW }
}

/// Describes each stack but the towers. `visit` gets 0 for the mover's or 1 for the opponent's,
/// then a row for each line, one for its place and one for how exposed it is.
#[inline]
pub fn for_each_stack(position: &Position, mut visit: impl FnMut(usize, [usize; 8])) {
    let variant = position.variant() as usize;
    let points = &POINTS[variant];
    let movable = position.occupied() - position.at_level(Level::Tower);
    let (middles, theirs) = (position.at_level(Level::Middle), position.stacks(!position.turn()));

    // One past the last bit is where `trailing_zeros` points once a set is used up.
    let mut states = [TOWER; u64::BITS as usize + 1];
    states[u64::BITS as usize] = EDGE;
    let mut sights = [CellSet::EMPTY; Cell::COUNT];
    for cell in movable {
        let seen = position.seen_from(cell);
        let enemies = seen & movable & if theirs.contains(cell) { !theirs } else { theirs };
        let singles = enemies - middles;
        let pressure = u8::from(!singles.is_empty())
            + u8::from(singles.has_several())
            + 3 * u8::from(enemies != singles);
        let role = 2 * u8::from(theirs.contains(cell)) + u8::from(middles.contains(cell));
        states[cell.index()] = role * PRESSURES as u8 + pressure;
        sights[cell.index()] = seen;
    }

    for cell in movable {
        let Point { neighbours, place } = points[cell.index()];
        let state = usize::from(states[cell.index()]);
        let (role, pressure) = (state / PRESSURES, state % PRESSURES);
        let first = role * ROWS_PER_ROLE;
        let mut rows = [0; 8];
        let mut seen = sights[cell.index()].bits();
        for row in &mut rows[..6] {
            let adjacent = seen & seen.wrapping_neg() & neighbours.bits() != 0;
            let state = states[seen.trailing_zeros() as usize];
            *row = first + 2 * usize::from(state) + usize::from(adjacent);
            seen &= seen.wrapping_sub(1);
        }
        let openness = (neighbours - position.occupied()).len();
        rows[6] = first + PLACE_ROWS + variant * PLACES + place;
        rows[7] = first + EXPOSURE_ROWS + pressure * OPENNESS + openness;
        visit(role / 2, rows);
    }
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
        Self { neighbours: variant.seen_from(cell, playable), place: 3 * offsets[2] + offsets[0] }
    }
}
