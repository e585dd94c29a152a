//! Finds and counts captures for all targets at once, without a branch for each stack.
//!
//! Name order packs rows of different lengths, so a step up the board is no fixed shift. Here the
//! rows are laid round a ring of bits instead, where a step in any direction is one rotation and
//! whole sets of stacks slide together.
//!
//! Each point's bit, on the small board's ring of 64 and on Grand's ring of 61:
//!
//! ```text
//!                                       i         47  48  49  50  51
//! g       51  52  53  54                h       33  34  35  36  37  38
//! f     42  43  44  45  46              g     19  20  21  22  23  24  25
//! e   33  34  35  36  37  38            f    5   6   7   8   9  10  11  12
//! d 24  25  26  27  28  29  30          e 52  53  54  55  56  57  58  59  60
//! c   16  17  18  19  20  21            d   39  40  41  42  43  44  45  46
//! b      8   9  10  11  12              c     26  27  28  29  30  31  32
//! a        0   1   2   3                b       13  14  15  16  17  18
//!                                       a          0   1   2   3   4
//!
//!          +8   +9                                  +13   +14
//!            \ /                                       \ /
//!       -1 -- o -- +1                             -1 -- o -- +1
//!            / \                                       / \
//!          -9   -8                                  -14   -13
//! ```
//!
//! Grand's rows go round twice, the upper four filling the gaps between the lower five: up and
//! left from e2 is 53 + 13 - 61 = 5, which is f1. A step off the board also lands on some bit, as
//! from a5 (4) rightwards onto f1, so each direction has a mask of the points it can truly reach.

use crate::{
    Cell, CellSet,
    geometry::{Hexagon, STEPS},
};

/// The stacks that matter to one player's captures.
#[derive(Clone, Copy)]
pub(crate) struct CaptureSets {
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
            let direction = index % 6;
            let cell = Cell::from_bit(index as u32 / 6);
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
    fn onto_ring(cells: CellSet) -> u64 {
        Self::ROWS.iter().fold(0, |bits, &(row, shift)| bits | (cells.0 & row).rotate_left(shift))
    }

    #[inline(always)]
    fn off_ring(bits: u64) -> CellSet {
        CellSet(
            Self::ROWS
                .iter()
                .fold(0, |cells, &(row, shift)| cells | bits.rotate_right(shift) & row),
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
    pub fn seen_twice(sets: CaptureSets) -> CellSet {
        let [occupied, attackers, targets] =
            [sets.occupied, sets.attackers, sets.targets].map(Self::onto_ring);
        let [_, twos, fours] = count_attackers(Self::reach(attackers, !occupied, targets));
        Self::off_ring(twos | fours)
    }

    pub fn count_captures(sets: CaptureSets) -> u32 {
        let empty = !Self::onto_ring(sets.occupied);
        let targets = Self::onto_ring(sets.targets);
        let by_singles =
            Self::reach(Self::onto_ring(sets.attackers - sets.middles), empty, targets);
        if (sets.attackers & sets.middles).is_empty() {
            return count_pairs(by_singles);
        }
        // At most one of a capture's three stacks may be above a single.
        let middles = Self::onto_ring(sets.middles - sets.targets);
        let by_middles = Self::reach(middles, empty, Self::onto_ring(sets.targets - sets.middles));
        let by_any = std::array::from_fn(|direction| by_singles[direction] | by_middles[direction]);
        count_pairs(by_any) - count_pairs(by_middles)
    }
}

/// Each target's number of attackers, as its three binary digits, lowest first.
#[inline(always)]
fn count_attackers([a, b, c, d, e, f]: Reach) -> [u64; 3] {
    let full_adder = |x: u64, y: u64, z: u64| (x ^ y ^ z, x & y | z & (x ^ y));
    let (ones_a, twos_a) = full_adder(a, b, c);
    let (ones_b, twos_b) = full_adder(d, e, f);
    let (twos, fours) = full_adder(twos_a, twos_b, ones_a & ones_b);
    [ones_a ^ ones_b, twos, fours]
}

/// The number of ways to choose a target and two of its attackers.
#[inline(always)]
fn count_pairs(reach: Reach) -> u32 {
    let [ones, twos, fours] = count_attackers(reach);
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
