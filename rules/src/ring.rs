//! Finds and counts captures for all targets at once, without a branch for each stack.
//!
//! Name order packs rows of different lengths, so a step up the board is no fixed shift. Here the
//! rows are laid round a ring of bits instead, where a step in any direction is one rotation and
//! whole sets of stacks slide together.

use crate::{
    Cell, CellSet,
    geometry::{Hexagon, STEPS},
};

/// The stacks that matter to one player's captures.
#[derive(Clone, Copy)]
pub(crate) struct Sides {
    pub occupied: CellSet,
    /// The player's stacks and the opponent's, both without towers.
    pub attackers: CellSet,
    pub targets: CellSet,
    /// Both players' middle stacks.
    pub middles: CellSet,
}

/// For each of the six directions, the targets that an attacker reaches by sliding that way.
type Reach = [u64; 6];

/// A hexagon on a ring of `BITS` bits, on which the point above any other is `STRIDE` bits on.
pub(crate) struct Ring<const RADIUS: i8, const BITS: u32, const STRIDE: i32>;

/// Seven rows of a byte each.
pub(crate) type SmallRing = Ring<3, 64, 8>;
/// Nine rows cannot be evenly spaced in 64 bits, but with this stride they fill 61 exactly.
pub(crate) type GrandRing = Ring<4, 61, 13>;

impl<const RADIUS: i8, const BITS: u32, const STRIDE: i32> Ring<RADIUS, BITS, STRIDE> {
    const SHAPE: Hexagon = Hexagon { radius: RADIUS };

    /// Each row's cells, and how far left they rotate in a word to reach their place on the ring.
    const ROWS: [(u64, u32); 9] = {
        let mut rows = [(0, 0); 9];
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            if Self::SHAPE.cell(Self::SHAPE.coordinates(cell)).is_some() {
                let row = &mut rows[cell.row() as usize];
                *row = (row.0 | 1 << index, (Self::bit(cell) + 64 - index as u32) % 64);
            }
            index += 1;
        }
        rows
    };

    /// Each direction's rotation, and the points that a step that way can land on.
    const DIRECTIONS: [(u32, u64); 6] = {
        let mut directions = [(0, 0); 6];
        let mut index = 0;
        while index < 6 * Cell::COUNT {
            let (direction, cell) = (index % 6, Cell::from_bit(index as u32 / 6));
            let sign = if direction < 3 { 1 } else { -1 };
            let step = (sign * STEPS[direction % 3].0, sign * STEPS[direction % 3].1);
            let (column, row) = Self::SHAPE.coordinates(cell);
            directions[direction].0 = Self::distance(step);
            if Self::SHAPE.cell((column, row)).is_some()
                && Self::SHAPE.cell((column - step.0, row - step.1)).is_some()
            {
                directions[direction].1 |= 1 << Self::bit(cell);
            }
            index += 1;
        }
        directions
    };

    const fn distance((columns, rows): (i8, i8)) -> u32 {
        (columns as i32 + STRIDE * rows as i32).rem_euclid(BITS as i32) as u32
    }

    /// Counted from a1, so that no row straddles the ring's ends.
    const fn bit(cell: Cell) -> u32 {
        let (column, row) = Self::SHAPE.coordinates(cell);
        Self::distance((column + RADIUS, row + RADIUS))
    }

    #[inline(always)]
    fn lay_out(cells: CellSet) -> u64 {
        Self::ROWS.iter().fold(0, |bits, &(row, turn)| bits | (cells.0 & row).rotate_left(turn))
    }

    #[inline(always)]
    fn gather(bits: u64) -> CellSet {
        CellSet(
            Self::ROWS.iter().fold(0, |cells, &(row, turn)| cells | bits.rotate_right(turn) & row),
        )
    }

    /// Leaves stray bits beyond the ring, which every caller masks.
    #[inline(always)]
    fn rotate(bits: u64, distance: u32) -> u64 {
        bits << (distance % BITS) | bits >> (BITS - distance % BITS)
    }

    /// Where `stacks` arrive by sliding over `empty` points, in strides that double.
    #[inline(always)]
    fn slide(mut stacks: u64, empty: u64, direction: usize) -> u64 {
        let (step, landings) = Self::DIRECTIONS[direction];
        let mut open = empty & landings;
        for stride in [step, 2 * step, 4 * step] {
            stacks |= open & Self::rotate(stacks, stride);
            open &= Self::rotate(open, stride);
        }
        Self::rotate(stacks, step) & landings
    }

    #[inline(always)]
    fn reach(stacks: u64, empty: u64, targets: u64) -> Reach {
        // Written out, so that each direction's rotations are constants.
        [
            Self::slide(stacks, empty, 0) & targets,
            Self::slide(stacks, empty, 1) & targets,
            Self::slide(stacks, empty, 2) & targets,
            Self::slide(stacks, empty, 3) & targets,
            Self::slide(stacks, empty, 4) & targets,
            Self::slide(stacks, empty, 5) & targets,
        ]
    }

    /// The targets that at least two attackers see, whatever their heights.
    pub fn seen_twice(sides: Sides) -> CellSet {
        let [occupied, attackers, targets] =
            [sides.occupied, sides.attackers, sides.targets].map(Self::lay_out);
        let [_, twos, fours] = tally(Self::reach(attackers, !occupied, targets));
        Self::gather(twos | fours)
    }

    pub fn count_captures(sides: Sides) -> u32 {
        let empty = !Self::lay_out(sides.occupied);
        let targets = Self::lay_out(sides.targets);
        let by_singles =
            Self::reach(Self::lay_out(sides.attackers - sides.middles), empty, targets);
        if (sides.attackers & sides.middles).is_empty() {
            return count_pairs(by_singles);
        }
        // At most one of a capture's three stacks may be above a single.
        let middles = Self::lay_out(sides.middles - sides.targets);
        let by_middles = Self::reach(middles, empty, Self::lay_out(sides.targets - sides.middles));
        let by_any = std::array::from_fn(|direction| by_singles[direction] | by_middles[direction]);
        count_pairs(by_any) - count_pairs(by_middles)
    }
}

/// Each target's number of attackers, as its three binary digits, lowest first.
#[inline(always)]
fn tally([a, b, c, d, e, f]: Reach) -> [u64; 3] {
    let add = |x: u64, y: u64, z: u64| (x ^ y ^ z, x & y | z & (x ^ y));
    let ((ones_a, twos_a), (ones_b, twos_b)) = (add(a, b, c), add(d, e, f));
    let (twos, fours) = add(twos_a, twos_b, ones_a & ones_b);
    [ones_a ^ ones_b, twos, fours]
}

/// The number of ways to choose a target and two of its attackers.
#[inline(always)]
fn count_pairs(reach: Reach) -> u32 {
    let [ones, twos, fours] = tally(reach);
    // Two to six attackers make 1, 3, 6, 10 and 15 pairs. Counting bits is slow, so skip zeros.
    let mut pairs = 0;
    if twos != 0 {
        pairs += twos.count_ones() + 2 * (ones & twos).count_ones();
    }
    if fours != 0 {
        pairs += 6 * fours.count_ones()
            + 4 * (fours & ones).count_ones()
            + 8 * (fours & twos).count_ones();
    }
    pairs
}
