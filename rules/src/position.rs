use crate::{Cell, CellSet, Colour, Level, Move, Refusal, Stack, Variant};

/// The stacks on the board, the players' stocks and whose turn it is.
///
/// It is written as the variant, the rows from the top, the side to move and any stocks:
/// `modern ..../.b2..b/..w.../......./..w.../b...w2/.... w 14 14`. A variant's name alone parses
/// as its starting position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    owned: [CellSet; 2],
    middles: CellSet,
    towers: CellSet,
    /// Always 0 where pieces are unlimited.
    stock: [u8; 2],
    /// Kept, though the sets imply it, because every move asks and counting bits is slow.
    tower_count: [u8; 2],
    variant: Variant,
    turn: Colour,
}

/// How the rules ended a game. There are no draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Who won.
    pub winner: Colour,
    /// How.
    pub by: Win,
}

/// The ways to win on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Win {
    /// The winner completed their last tower.
    Towers,
    /// The loser has no legal move.
    NoMove,
}

impl Position {
    /// The starting position.
    pub fn new(variant: Variant) -> Self {
        let stock = [variant.starting_stock().unwrap_or(0); 2];
        Self { owned: variant.rules().setup, ..Self::empty(variant, Colour::White, stock) }
    }

    pub(crate) fn empty(variant: Variant, turn: Colour, stock: [u8; 2]) -> Self {
        let middles = CellSet::EMPTY;
        let towers = CellSet::EMPTY;
        let owned = [CellSet::EMPTY; 2];
        Self { owned, middles, towers, stock, tower_count: [0; 2], variant, turn }
    }

    /// Stands a stack on a point that is empty.
    #[inline]
    pub(crate) fn put(&mut self, cell: Cell, owner: Colour, level: Level) {
        self.owned[owner.index()] |= cell.into();
        match level {
            Level::Single => {}
            Level::Middle => self.middles |= cell.into(),
            Level::Tower => {
                self.towers |= cell.into();
                self.tower_count[owner.index()] += 1;
            }
        }
    }

    /// The rules in force.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The player to move.
    #[inline]
    pub const fn turn(&self) -> Colour {
        self.turn
    }

    /// The same board with `turn` to move, which shows what that player threatens.
    #[inline]
    #[must_use]
    pub const fn with_turn(&self, turn: Colour) -> Self {
        Self { turn, ..*self }
    }

    /// What stands on `cell`.
    pub fn stack(&self, cell: Cell) -> Option<Stack> {
        let owner = Colour::ALL.into_iter().find(|&colour| self.stacks(colour).contains(cell))?;
        let level = Level::ALL.into_iter().find(|&level| self.at_level(level).contains(cell))?;
        Some(Stack { owner, height: self.variant.height(level) })
    }

    /// The pieces that `colour` has left to place, or `None` if they are unlimited.
    #[inline]
    pub fn stock(&self, colour: Colour) -> Option<u8> {
        self.variant.starting_stock().map(|_| self.stock[colour.index()])
    }

    /// The number of towers that `colour` has built.
    #[inline]
    pub const fn towers(&self, colour: Colour) -> u8 {
        self.tower_count[colour.index()]
    }

    /// The points that hold a stack.
    #[inline]
    pub fn occupied(&self) -> CellSet {
        self.owned[0] | self.owned[1]
    }

    /// The points that hold no stack and are not void.
    #[inline]
    pub fn vacant(&self) -> CellSet {
        let rules = self.variant.rules();
        rules.board.points - rules.voids - self.occupied()
    }

    /// The stacks of `colour`, towers included.
    #[inline]
    pub const fn stacks(&self, colour: Colour) -> CellSet {
        self.owned[colour.index()]
    }

    /// Both players' stacks of one level.
    #[inline]
    pub fn at_level(&self, level: Level) -> CellSet {
        match level {
            Level::Single => self.occupied() - self.middles - self.towers,
            Level::Middle => self.middles,
            Level::Tower => self.towers,
        }
    }

    /// The first stack along each of the six lines from `from`, which may itself be empty.
    #[inline]
    pub fn seen_from(&self, from: Cell) -> CellSet {
        self.variant.seen_from(from, self.occupied())
    }

    /// The position after `mv`.
    ///
    /// # Errors
    ///
    /// The first rule that the move breaks.
    pub fn play(&self, mv: Move) -> Result<Self, Refusal> {
        self.check(mv).map(|()| self.play_unchecked(mv))
    }

    /// The position after `mv`, which must be legal. Otherwise the result is meaningless, and
    /// this or a later call may panic.
    #[inline]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Self {
        let mover = self.turn;
        let one_piece = u8::from(self.variant.starting_stock().is_some());
        let mut next = self.with_turn(!mover);
        match mv {
            Move::Place(point) => {
                next.put(point, mover, Level::Single);
                next.stock[mover.index()] -= one_piece;
            }
            Move::Capture { attackers: [a, b], target } => {
                let taking_part = CellSet::from(a) | b.into() | target.into();
                let all_singles = (self.middles & taking_part).is_empty();
                next.owned = self.owned.map(|stacks| stacks - taking_part);
                next.middles -= taking_part;
                next.put(target, mover, if all_singles { Level::Middle } else { Level::Tower });
                next.stock[mover.index()] += one_piece;
            }
        }
        next
    }

    /// The player who has built enough towers, if any.
    #[inline]
    pub(crate) fn winner_by_towers(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.towers(colour) >= self.variant.towers_to_win())
    }

    /// Who has won and how, or `None` while the game goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(winner) = self.winner_by_towers() {
            return Some(Outcome { winner, by: Win::Towers });
        }
        let stuck = self.placements().is_empty() && self.capture_count() == 0;
        stuck.then_some(Outcome { winner: !self.turn, by: Win::NoMove })
    }

    /// A well-mixed hash for transposition tables. It may differ between releases.
    #[inline]
    pub fn key(&self) -> u64 {
        // Each salt has its top bit set, which no set has, so no factor below is zero.
        const SALTS: [u64; 5] = [
            0x9e37_79b9_7f4a_7c15,
            0xbf58_476d_1ce4_e5b9,
            0x94d0_49bb_1331_11eb,
            0xd6e8_feb8_6659_fd93,
            0xa076_1d64_78bd_642f,
        ];
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            (product >> 64) as u64 ^ product as u64
        };
        let owners = fold(self.owned[0].0 ^ SALTS[0], self.owned[1].0 ^ SALTS[1]);
        let heights = fold(self.middles.0 ^ SALTS[2], self.towers.0 ^ SALTS[3]);
        let rest = [self.stock[0], self.stock[1], self.variant as u8, self.turn as u8];
        fold(owners ^ heights, u64::from(u32::from_le_bytes(rest)) << 16 ^ SALTS[4])
    }

    /// The position under each rotation and reflection that keeps the voids in place, starting
    /// with itself: twelve on the small board and six in Grand. Some images may be equal.
    pub fn symmetries(&self) -> impl Iterator<Item = Self> + use<> {
        let position = *self;
        let rules = self.variant.rules();
        (0..12).filter_map(move |symmetry| {
            let image = |cells| rules.board.transform(cells, symmetry);
            (image(rules.voids) == rules.voids).then(|| Self {
                owned: position.owned.map(image),
                middles: image(position.middles),
                towers: image(position.towers),
                ..position
            })
        })
    }
}
