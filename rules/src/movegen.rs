use std::ops::ControlFlow;

use crate::{CellSet, Level, Move, MoveList, Position};

impl Position {
    /// Every legal move, captures first. Empty exactly when the game is over.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        self.for_each_capture(|capture| moves.0.push(capture));
        moves.0.extend(self.placements().iter().map(Move::Place));
        moves
    }

    /// The points on which the player to move may place a piece.
    #[inline]
    pub fn placements(&self) -> CellSet {
        let may_place = self.stock(self.turn()) != Some(0) && self.winner_by_towers().is_none();
        if may_place { self.vacant() } else { CellSet::EMPTY }
    }

    /// Hands each legal capture to `visit`, in no promised order, until it breaks.
    #[inline]
    pub fn try_for_each_capture<B>(
        &self,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.winner_by_towers().is_some() {
            return ControlFlow::Continue(());
        }
        let middles = self.at_level(Level::Middle);
        let towers = self.at_level(Level::Tower);
        let movable = self.stacks(self.turn()) - towers;
        for target in self.stacks(!self.turn()) - towers {
            // At most one of the three stacks may be above a single.
            let able = if middles.contains(target) { movable - middles } else { movable };
            let mut attackers = self.seen_from(target) & able;
            while let (true, Some(a)) = (attackers.has_several(), attackers.iter().next()) {
                attackers -= a.into();
                for b in if middles.contains(a) { attackers - middles } else { attackers } {
                    visit(Move::Capture { attackers: [a, b], target })?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Hands each legal capture to `visit`, in no promised order.
    #[inline]
    pub fn for_each_capture(&self, mut visit: impl FnMut(Move)) {
        let _: ControlFlow<()> = self.try_for_each_capture(|capture| {
            visit(capture);
            ControlFlow::Continue(())
        });
    }

    pub(crate) fn can_capture(&self) -> bool {
        self.try_for_each_capture(ControlFlow::Break).is_break()
    }

    /// The number of sequences of `depth` legal moves from here.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => {
                let mut count = self.placements().len() as u64;
                self.for_each_capture(|_| count += 1);
                count
            }
            _ => {
                self.legal_moves().iter().map(|&mv| self.play_unchecked(mv).perft(depth - 1)).sum()
            }
        }
    }
}
