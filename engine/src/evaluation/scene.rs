//! What each point sees along its lines, worked out for the whole board at once.
//!
//! A point is described only by what it sees and how central it is, so the description is the same
//! under every symmetry and means the same on both boards.
//!
//! Everything is inlined so that it is compiled for the caller's kind of processor.

use attangle_rules::{Cell, CellSet, Level, Position};
use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::{
    geometry::{Geometry, OFF_BOARD, Plane},
    layout::{AXIS_ROWS, EXPOSURE_ROWS, LINE_ROWS, PLACE_ROWS},
};

/// What a point holds: the mover's single or middle stack, the opponent's likewise, or nothing.
pub const ROLES: usize = 5;
/// The role of a point that holds nothing.
pub const VACANT: usize = 4;

/// A point's view: it sees no, one or several of the mover's singles, likewise the opponent's,
/// and a middle stack of each or not.
pub(super) const VIEWS: usize = 3 * 3 * 2 * 2;
/// From none to six lines have room for a new piece.
pub(super) const OPENNESS: usize = 7;

/// A stack's state is its role and what matters of its view: 18 for a single and 9 for a middle
/// stack, which an opposing one cannot attack.
const STATES_PER_SIDE: u8 = 27;
const TOWER: u8 = 2 * STATES_PER_SIDE;
const EDGE: u8 = TOWER + 1;
/// What a line can end at.
pub(super) const STATES: usize = EDGE as usize + 1;
/// No, one or several vacant points lie before that.
pub(super) const GAPS: usize = 3;

/// A coarser state, which keeps only a stack's role and its attackers. Towers and the edge share
/// the last.
const DANGERS: usize = 17;
/// The pairs of those that can face each other across a point.
pub(super) const AXES: usize = DANGERS * (DANGERS + 1) / 2;

/// Marks for the four roles of stack. Over six lines, the singles' add up within three bits each.
const MARKS: [u8; 4] = [1, 64, 8, 128];

/// Builds a table at compile time, where closures cannot run.
macro_rules! plane {
    ($index:ident => $byte:expr) => {{
        let mut plane = [0; 64];
        let mut $index = 0_u8;
        while $index < 64 {
            plane[$index as usize] = $byte;
            $index += 1;
        }
        plane
    }};
}

const INDICES: Plane = plane!(index => index);
const VIEW_OF_SINGLES: Plane = plane!(marks => up_to_two(marks % 8) + 3 * up_to_two(marks / 8));
const STATE_OF_VIEW: [Plane; 4] = [
    plane!(view => state(0, view)),
    plane!(view => state(1, view)),
    plane!(view => state(2, view)),
    plane!(view => state(3, view)),
];
const DANGER_OF_STATE: Plane = plane!(state => danger(state));
const TRIANGULAR: Plane = plane!(n => (n as u32 * (n as u32 + 1) / 2) as u8);

const fn up_to_two(count: u8) -> u8 {
    if count < 2 { count } else { 2 }
}

const fn state(role: u8, view: u8) -> u8 {
    let side = role as usize / 2;
    let singles = [view % 3, view / 3 % 3];
    let middles = [view / 9 % 2, view / 18 % 2];
    let kind = if role % 2 == 1 { 2 } else { middles[1 - side] };
    side as u8 * STATES_PER_SIDE + 9 * kind + 3 * singles[side] + singles[1 - side]
}

const fn danger(state: u8) -> u8 {
    if state >= TOWER {
        return DANGERS as u8 - 1;
    }
    let attackers = state % 3;
    let within_side = match state % STATES_PER_SIDE / 9 {
        0 => attackers,
        1 => 3 + (attackers > 0) as u8,
        _ => 5 + attackers,
    };
    state / STATES_PER_SIDE * 8 + within_side
}

/// The points in each role.
#[inline(always)]
pub fn roles(position: &Position) -> [CellSet; ROLES] {
    let ours = position.stacks(position.turn());
    let theirs = position.stacks(!position.turn());
    let singles = position.at_level(Level::Single);
    let middles = position.at_level(Level::Middle);
    [ours & singles, ours & middles, theirs & singles, theirs & middles, position.vacant()]
}

/// Every point's description.
#[repr(align(64))]
pub struct Scene {
    /// The state at the end of each line, and the gap before it.
    lines: [Plane; 6],
    /// The dangers at the two ends of each axis, which tell what a piece here blocks.
    axes: [Plane; 3],
    /// The view and the openness.
    exposures: Plane,
    places: Plane,
}

impl Scene {
    /// Looks along the lines of every point.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, position: &Position) -> Self {
        let geometry = Geometry::of(position.variant());
        let seen = lines_of_sight(simd, geometry, position.occupied());
        let roles = roles(position);
        let views = views(simd, &roles, &seen);

        let towers = mask(simd, position.at_level(Level::Tower));
        let mut states = towers.select(splat(simd, TOWER), splat(simd, EDGE));
        for (cells, table) in roles.into_iter().zip(&STATE_OF_VIEW) {
            states = mask(simd, cells).select(load(simd, table).swizzle_dyn(views), states);
        }

        let mut scene = Self {
            lines: [[0; 64]; 6],
            axes: [[0; 64]; 3],
            exposures: [0; 64],
            places: geometry.places,
        };
        let zero = splat(simd, 0);
        let one = splat(simd, 1);
        let first_gaps = states * GAPS as u8;
        let mut exposures = views * OPENNESS as u8;
        for (direction, &ends) in seen.iter().enumerate() {
            let adjacent = ends.simd_eq(load(simd, &geometry.next[direction]));
            let near = ends.simd_eq(load(simd, &geometry.after_next[direction]));
            let gaps = adjacent.select(zero, near.select(one, splat(simd, 2)));
            scene.lines[direction] = (first_gaps.swizzle_dyn(ends) + gaps).to_array();
            exposures += adjacent.select(zero, one);
        }
        scene.exposures = exposures.to_array();

        let dangers = load(simd, &DANGER_OF_STATE).swizzle_dyn(states);
        for axis in 0..3 {
            let ahead = dangers.swizzle_dyn(seen[axis]);
            let behind = dangers.swizzle_dyn(seen[axis + 3]);
            let pairs = load(simd, &TRIANGULAR).swizzle_dyn(ahead.max(behind)) + ahead.min(behind);
            scene.axes[axis] = pairs.to_array();
        }
        scene
    }

    /// The rows of a block that describe a point briefly.
    #[inline(always)]
    pub fn outline(&self, cell: Cell) -> [usize; 5] {
        let at = |plane: &Plane| usize::from(plane[cell.index() % 64]);
        [
            AXIS_ROWS + at(&self.axes[0]),
            AXIS_ROWS + at(&self.axes[1]),
            AXIS_ROWS + at(&self.axes[2]),
            EXPOSURE_ROWS + at(&self.exposures),
            PLACE_ROWS + at(&self.places),
        ]
    }

    /// The rows of a block that add what ends each of a point's lines.
    #[inline(always)]
    pub fn lines(&self, cell: Cell) -> [usize; 6] {
        let row =
            |direction: usize| LINE_ROWS + usize::from(self.lines[direction][cell.index() % 64]);
        [row(0), row(1), row(2), row(3), row(4), row(5)]
    }
}

/// In each direction, the index of the first stack that each point sees, or [`OFF_BOARD`].
#[inline(always)]
fn lines_of_sight<S: Simd>(simd: S, geometry: &Geometry, occupied: CellSet) -> [u8x64<S>; 6] {
    let occupied = mask(simd, occupied);
    let mut seen = [splat(simd, OFF_BOARD); 6];
    for (seen, next) in seen.iter_mut().zip(&geometry.next) {
        // A stack points at itself and a vacant point at the next. Following all the pointers at
        // once doubles their reach, and no line is longer than nine.
        let next = load(simd, next);
        let mut pointers = occupied.select(load(simd, &INDICES), next);
        for _ in 0..3 {
            pointers = pointers.swizzle_dyn(pointers);
        }
        *seen = pointers.swizzle_dyn(next);
    }
    seen
}

#[inline(always)]
fn views<S: Simd>(simd: S, roles: &[CellSet; ROLES], seen: &[u8x64<S>; 6]) -> u8x64<S> {
    let zero = splat(simd, 0);
    let mut marks = zero;
    for (&cells, mark) in roles.iter().zip(MARKS) {
        marks = mask(simd, cells).select(splat(simd, mark), marks);
    }
    let mut sum = zero;
    let mut union = zero;
    for &ends in seen {
        let marks = marks.swizzle_dyn(ends);
        sum += marks;
        union |= marks;
    }
    let our_middle = (union & MARKS[1]).simd_eq(zero).select(zero, splat(simd, 9));
    let their_middle = (union & MARKS[3]).simd_eq(zero).select(zero, splat(simd, 18));
    load(simd, &VIEW_OF_SINGLES).swizzle_dyn(sum & 63) + our_middle + their_middle
}

#[inline(always)]
fn load<S: Simd>(simd: S, plane: &Plane) -> u8x64<S> {
    u8x64::load_array_ref(simd, plane)
}

#[inline(always)]
fn splat<S: Simd>(simd: S, byte: u8) -> u8x64<S> {
    u8x64::splat(simd, byte)
}

#[inline(always)]
fn mask<S: Simd>(simd: S, cells: CellSet) -> mask8x64<S> {
    mask8x64::from_bitmask(simd, cells.bits())
}

#[cfg(test)]
mod tests {
    use attangle_rules::Variant;
    use fastrand::Rng;
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn every_point_sees_what_the_rules_say() {
        let mut rng = Rng::with_seed(0);
        for variant in Variant::ALL.repeat(5) {
            let geometry = Geometry::of(variant);
            let mut position = Position::new(variant);
            while let Some(mv) = rng.choice(position.legal_moves()) {
                position = position.play_unchecked(mv);
                let seen = dispatch!(Level::new(), simd => {
                    lines_of_sight(simd, geometry, position.occupied()).map(|ends| ends.to_array())
                });
                for cell in variant.points() {
                    let ends =
                        seen.iter().filter_map(|ends| Cell::from_index(ends[cell.index()].into()));
                    assert_eq!(
                        ends.collect::<CellSet>(),
                        position.seen_from(cell),
                        "{position} {cell}"
                    );
                }
            }
        }
    }
}
