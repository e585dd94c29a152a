//! Where each row of weights lies: a block for each role's value and for its policy, a head for
//! each variant, then each role's policy head.

use attangle_rules::{Position, Variant};

use super::{
    WIDTH,
    geometry::PLACES,
    scene::{AXES, GAPS, OPENNESS, ROLES, STATES, VIEWS},
};
use crate::tactics::towers_needed;

/// Where each group of rows starts within a block.
pub(super) const PLACE_ROWS: usize = 0;
pub(super) const AXIS_ROWS: usize = PLACE_ROWS + PLACES;
pub(super) const LINE_ROWS: usize = AXIS_ROWS + AXES;
pub(super) const EXPOSURE_ROWS: usize = LINE_ROWS + STATES * GAPS;
/// Padded so that any byte is in bounds, which spares the checks.
pub(super) const ROWS_PER_BLOCK: usize = EXPOSURE_ROWS + 256;

const MOST_TOWERS: usize = 5;
/// Larger stocks count as this, and larger leads in stock as half of it.
const MOST_STOCK: usize = 16;
const MOST_VACANCIES: usize = 48;

/// Rows for the race for towers, for both stocks and the lead in stock, then for the vacancies.
const STOCK_ROWS: usize = MOST_TOWERS * MOST_TOWERS;
const VACANCY_ROWS: usize = STOCK_ROWS + 3 * (MOST_STOCK + 1);
const SITUATIONS: usize = VACANCY_ROWS + MOST_VACANCIES + 1;

/// The mover's stacks, the opponent's and the vacant points are pooled apart.
pub const POOLS: usize = 3;
/// A row for each pooled unit, which weighs it for every hidden one.
pub const MIXERS: usize = POOLS * WIDTH;

const ROWS_PER_HEAD: usize = SITUATIONS + 1;
const FIRST_MIXER: usize = 2 * ROLES * ROWS_PER_BLOCK;
const FIRST_HEAD: usize = FIRST_MIXER + Variant::ALL.len() * MIXERS;

/// The number of rows in a network.
pub const ROWS: usize = FIRST_HEAD + (Variant::ALL.len() + ROLES) * ROWS_PER_HEAD;

/// The first row of the block that describes a role's points for the value.
pub const fn value_block(role: usize) -> usize {
    role * ROWS_PER_BLOCK
}

/// The same for the policy.
pub const fn policy_block(role: usize) -> usize {
    (ROLES + role) * ROWS_PER_BLOCK
}

/// The first of a variant's [`MIXERS`].
pub const fn mixers(variant: Variant) -> usize {
    FIRST_MIXER + variant as usize * MIXERS
}

/// The rows around a last layer.
pub struct Head {
    /// Added to its units.
    pub biases: [usize; 5],
    /// Weighs its units.
    pub output: usize,
}

/// The state of the game apart from the stacks' lines, as rows of a head.
#[derive(Clone, Copy)]
pub struct Situation([usize; 5]);

impl Situation {
    /// The race for towers, the stocks, and the vacant points, whose number decides who runs out
    /// of moves.
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        let mover = position.turn();
        let needs = |side| usize::from(towers_needed(position, side).saturating_sub(1));
        let ours = position.stock(mover).map_or(MOST_STOCK, usize::from);
        let theirs = position.stock(!mover).map_or(MOST_STOCK, usize::from);
        let lead = (MOST_STOCK / 2 + ours).saturating_sub(theirs);
        let stock =
            |group, count: usize| STOCK_ROWS + group * (MOST_STOCK + 1) + count.min(MOST_STOCK);
        Self([
            needs(mover) * MOST_TOWERS + needs(!mover),
            stock(0, ours),
            stock(1, theirs),
            stock(2, lead),
            VACANCY_ROWS + position.vacant().len().min(MOST_VACANCIES),
        ])
    }

    /// The head that gives a variant's value.
    #[inline(always)]
    pub fn value_head(self, variant: Variant) -> Head {
        self.head(variant as usize)
    }

    /// The head that rates a role's points.
    #[inline(always)]
    pub fn policy_head(self, role: usize) -> Head {
        self.head(Variant::ALL.len() + role)
    }

    #[inline(always)]
    fn head(self, index: usize) -> Head {
        let first = FIRST_HEAD + index * ROWS_PER_HEAD;
        let mut biases = self.0;
        for row in &mut biases {
            *row += first;
        }
        Head { biases, output: first + SITUATIONS }
    }
}

/// Sets of rows that mean something alike. Fitting gives each set a part in common, so that rare
/// rows learn from frequent ones.
pub fn families() -> Vec<Vec<usize>> {
    let family = |first: usize, stride: usize, count: usize| -> Vec<usize> {
        (first..).step_by(stride).take(count).collect()
    };
    let mut families = Vec::new();
    for block in (0..2 * ROLES).map(|block| block * ROWS_PER_BLOCK) {
        let lines = block + LINE_ROWS;
        families.extend((0..STATES).map(|state| family(lines + state * GAPS, 1, GAPS)));
        // States come in nines that differ only in the singles that they see.
        for nine in 0..STATES / 9 {
            families.extend((0..GAPS).map(|gap| family(lines + 9 * nine * GAPS + gap, GAPS, 9)));
        }
        let exposures = block + EXPOSURE_ROWS;
        families.extend((0..VIEWS).map(|view| family(exposures + view * OPENNESS, 1, OPENNESS)));
        families.extend((0..OPENNESS).map(|open| family(exposures + open, OPENNESS, VIEWS)));
    }
    let variants = Variant::ALL.len();
    families.extend((0..MIXERS).map(|row| family(FIRST_MIXER + row, MIXERS, variants)));
    families
        .extend((0..ROWS_PER_HEAD).map(|row| family(FIRST_HEAD + row, ROWS_PER_HEAD, variants)));
    families
}
