//! Principal variation search below the root.

use std::{mem, ops::ControlFlow};

use attangle_rules::{CellSet, Move, Position};

use super::{
    Halt, MAX_PLY, Search,
    table::{Bound, Entry},
};
use crate::{
    score::{WIN, is_decisive},
    tactics::{can_finish, saving_points, try_for_each_tower},
};

/// Where the search is, and what it wants to know.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: usize,
    pub alpha: i32,
    pub beta: i32,
    /// The move that led here.
    pub previous: Move,
}

impl Node {
    pub fn child(self, mv: Move) -> Self {
        let Self { depth, ply, alpha, beta, .. } = self;
        Self { depth: depth - 1, ply: ply + 1, alpha: -beta, beta: -alpha, previous: mv }
    }

    /// Whether the exact value is wanted, rather than which side of a bound it lies.
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The value of having lost here.
    fn loss(self) -> i32 {
        self.ply as i32 - WIN
    }
}

/// The best of the moves tried so far at a node.
struct Best {
    value: i32,
    mv: Option<Move>,
    tried: usize,
}

impl Search<'_> {
    /// The value of `mv`. Given a reduction, it is first tested cheaply against alpha alone.
    pub(super) fn search_move(
        &mut self,
        position: &Position,
        mv: Move,
        node: Node,
        reduction: Option<i32>,
    ) -> Result<i32, Halt> {
        let next = position.play_unchecked(mv);
        let child = node.child(mv);
        if let Some(reduction) = reduction {
            let probe = Node { alpha: child.beta - 1, ..child };
            let mut value = WIN;
            if reduction > 0 && child.depth > 0 {
                value = -self.search(&next, Node { depth: child.depth - reduction, ..probe })?;
            }
            if value > node.alpha {
                value = -self.search(&next, probe)?;
            }
            if value <= node.alpha || !node.is_pv() {
                return Ok(value);
            }
        }
        Ok(-self.search(&next, child)?)
    }

    pub(super) fn search(&mut self, position: &Position, mut node: Node) -> Result<i32, Halt> {
        self.count_node()?;
        if position.outcome().is_some() {
            return Ok(node.loss());
        }
        let quickest_win = -node.loss() - 1;
        if can_finish(position) || quickest_win <= node.alpha {
            return Ok(quickest_win);
        }
        if node.ply >= MAX_PLY {
            return Ok(self.network.evaluate(position));
        }
        let saving = saving_points(position);
        if saving.is_some() {
            // The few answers to a threat to win are worth searching at any depth.
            let extension = node.depth <= self.parameters.threat_extension_depth.max(0);
            node.depth = node.depth.max(0) + i32::from(extension);
        } else if node.depth <= 0 {
            let estimate = self.estimate(position);
            return self.quiescence(position, node, estimate);
        }

        let key = position.key();
        let entry = self.memory.table.get(key, node.ply);
        if let Some(entry) = entry
            && (entry.depth >= node.depth || is_decisive(entry.value))
            && !node.is_pv()
            && entry.cuts_off(node.alpha, node.beta)
        {
            return Ok(entry.value);
        }
        let estimate = saving.is_none().then(|| self.estimate(position));
        if let Some(estimate) = estimate {
            // An earlier search's bound is better than the estimate, if that lies beyond it.
            let bound = entry
                .filter(|entry| !is_decisive(entry.value) && entry.cuts_off(estimate, estimate));
            if let Some(value) =
                self.cut_early(position, node, bound.map_or(estimate, |entry| entry.value))?
            {
                return Ok(value);
            }
        }

        let hash_move = entry.and_then(|entry| entry.best).filter(|&mv| position.play(mv).is_ok());
        let best = self.search_moves(position, node, hash_move, saving, estimate)?;
        let bound = match best.value {
            value if value >= node.beta => Bound::Lower,
            value if value <= node.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let entry =
            Entry { best: best.mv.or(hash_move), value: best.value, depth: node.depth, bound };
        self.memory.table.put(key, node.ply, entry);
        Ok(best.value)
    }

    fn estimate(&mut self, position: &Position) -> i32 {
        self.memory.estimates.get(position, self.network)
    }

    fn search_moves(
        &mut self,
        position: &Position,
        node: Node,
        hash_move: Option<Move>,
        saving: Option<CellSet>,
        estimate: Option<i32>,
    ) -> Result<Best, Halt> {
        // If no move is worth trying, the opponent wins with their next.
        let mut best = Best { value: node.loss() + 2, mv: None, tried: 0 };
        if let Some(mv) = hash_move
            && self.try_move(position, mv, node, None, &mut best)?
        {
            return Ok(best);
        }
        let parameters = self.parameters;
        let mut queue = mem::take(&mut self.memory.queues[node.ply]);
        let points = position.placements() & saving.unwrap_or(!CellSet::EMPTY);
        let history = self.memory.history.replies(
            position,
            node.previous,
            self.killers[node.ply],
            parameters,
        );
        queue.fill(position, points, self.network, history);
        let base = parameters.node_reduction(node, estimate);
        while let Some(candidate) = queue.pop() {
            if Some(candidate.mv) == hash_move {
                continue;
            }
            if !is_decisive(best.value)
                && parameters.prunes_late_move(node.depth, best.tried, candidate.policy_gap)
            {
                break;
            }
            let reduction = (best.tried > 0)
                .then(|| parameters.late_move_reduction(base, node.depth, best.tried, candidate));
            if self.try_move(position, candidate.mv, node, reduction, &mut best)? {
                break;
            }
        }
        self.memory.queues[node.ply] = queue;
        Ok(best)
    }

    /// Searches one move and learns from it. Returns whether it refutes the line.
    fn try_move(
        &mut self,
        position: &Position,
        mv: Move,
        node: Node,
        reduction: Option<i32>,
        best: &mut Best,
    ) -> Result<bool, Halt> {
        let alpha = node.alpha.max(best.value);
        let value = self.search_move(position, mv, Node { alpha, ..node }, reduction)?;
        best.tried += 1;
        best.value = best.value.max(value);
        if value > alpha {
            best.mv = Some(mv);
        }
        let refutes = value >= node.beta;
        let bonus = (32 * node.depth * node.depth).min(1_500);
        let bonus = if refutes { bonus } else { -bonus / 8 };
        self.memory.history.update(position, node.previous, mv, bonus);
        if refutes {
            self.killers[node.ply] = Some(mv);
        }
        Ok(refutes)
    }

    /// Past the horizon, plays out the captures that build towers before trusting an estimate.
    pub(super) fn quiescence(
        &mut self,
        position: &Position,
        node: Node,
        estimate: i32,
    ) -> Result<i32, Halt> {
        let mut best = estimate;
        if best >= node.beta || best + self.parameters.delta_margin <= node.alpha {
            return Ok(best);
        }
        let flow = try_for_each_tower(position, position.turn(), |mv| {
            let node = Node { alpha: node.alpha.max(best), ..node };
            match self.search_move(position, mv, node, None) {
                Ok(value) if value < node.beta => best = best.max(value),
                result => return ControlFlow::Break(result),
            }
            ControlFlow::Continue(())
        });
        flow.break_value().unwrap_or(Ok(best))
    }
}
