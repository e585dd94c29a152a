use std::ops::ControlFlow;

use crate::{CellSet, Level, Move, MoveList, Position, ring::CaptureSets};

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
        let Some(sets) = self.capture_sets() else { return ControlFlow::Continue(()) };
        let CaptureSets { attackers: movable, middles, .. } = sets;
        for target in self.variant().rules().board.seen_twice(sets) {
            // At most one of the three stacks may be above a single.
            let low_enough = if middles.contains(target) { movable - middles } else { movable };
            let mut attackers = self.seen_from(target) & low_enough;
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

    /// The number of legal captures, found much faster than by listing them.
    #[inline]
    pub fn capture_count(&self) -> usize {
        let board = self.variant().rules().board;
        self.capture_sets().map_or(0, |sets| board.count_captures(sets) as usize)
    }

    /// `None` where a glance shows that there is no capture.
    #[inline]
    fn capture_sets(&self) -> Option<CaptureSets> {
        let towers = self.at_level(Level::Tower);
        let sets = CaptureSets {
            occupied: self.occupied(),
            attackers: self.stacks(self.turn()) - towers,
            targets: self.stacks(!self.turn()) - towers,
            middles: self.at_level(Level::Middle),
        };
        (sets.attackers.has_several() && self.winner_by_towers().is_none()).then_some(sets)
    }

    /// The number of sequences of `depth` legal moves from here.
    pub fn perft(&self, depth: u32) -> u64 {
        let leaves =
            |position: &Self| (position.placements().len() + position.capture_count()) as u64;
        let after = |mv: &Move| self.play_unchecked(*mv);
        match depth {
            0 => 1,
            1 => leaves(self),
            2 => self.legal_moves().iter().map(|mv| leaves(&after(mv))).sum(),
            _ => self.legal_moves().iter().map(|mv| after(mv).perft(depth - 1)).sum(),
        }
    }
}
