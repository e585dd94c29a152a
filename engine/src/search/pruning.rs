//! What is searched less deeply, or not at all.
//!
//! Pruning only ever replaces a value with an estimate, and never while every move tried loses,
//! so a win or a loss that the search reports is forced.

use attangle_rules::Position;

use super::{Halt, Parameters, Search, ordering::Candidate, tree::Node};
use crate::{evaluation::ONE, score::is_decisive};

/// Reductions are summed in this many parts of a ply.
const PLY: i32 = 100;

const REVERSE_FUTILITY_DEPTH: i32 = 7;
const RAZORING_DEPTH: i32 = 3;
const NULL_MOVE_DEPTH: i32 = 3;

/// With less room or stock than this, having to move is often a burden.
const NULL_MOVE_VACANCIES: usize = 8;
const NULL_MOVE_STOCK: u8 = 4;

/// A greater deficit, in points, reduces no further.
const GREATEST_DEFICIT: i32 = 500;

impl Search<'_> {
    /// A value for a node whose `estimate` is so far outside the window that no move matters.
    pub(super) fn cut_early(
        &mut self,
        position: &Position,
        node: Node,
        estimate: i32,
    ) -> Result<Option<i32>, Halt> {
        if node.is_pv() || is_decisive(node.beta) || is_decisive(node.alpha) {
            return Ok(None);
        }
        let parameters = self.parameters;

        // Reverse futility: the opponent would not have allowed a position this good.
        let margin =
            parameters.reverse_futility_margin + parameters.reverse_futility_per_ply * node.depth;
        if node.depth <= REVERSE_FUTILITY_DEPTH && estimate - margin >= node.beta {
            return Ok(Some(estimate - margin));
        }

        // Razoring: only a tower could rescue a position this bad.
        let margin = parameters.razoring_margin + parameters.razoring_per_ply * node.depth;
        if node.depth <= RAZORING_DEPTH && estimate + margin <= node.alpha {
            let value = self.quiescence(position, Node { depth: 0, ..node }, estimate)?;
            return Ok((value <= node.alpha).then_some(value));
        }

        // Null move: if even a pass keeps the lead, some move will.
        if node.depth >= NULL_MOVE_DEPTH
            && estimate - parameters.null_move_margin >= node.beta
            && has_spare_moves(position)
        {
            let child =
                Node { depth: node.depth - 4 - node.depth / 4, ..node.child(node.previous) };
            let value = -self.search(&position.with_turn(!position.turn()), child)?;
            return Ok((value >= node.beta).then_some(node.beta));
        }
        Ok(None)
    }
}

fn has_spare_moves(position: &Position) -> bool {
    let stock = position.stock(position.turn());
    position.vacant().len() >= NULL_MOVE_VACANCIES
        && stock.is_none_or(|stock| stock >= NULL_MOVE_STOCK)
}

impl Parameters {
    /// The part of a late move reduction that is the same for all of a node's moves.
    pub(super) fn node_reduction(&self, node: Node, estimate: Option<i32>) -> i32 {
        let deficit =
            estimate.map_or(0, |estimate| (node.alpha - estimate).clamp(0, GREATEST_DEFICIT));
        self.reduction_base
            + if node.is_pv() {
                self.reduction_on_pv
            } else {
                self.reduction_for_deficit * deficit / 100
            }
    }

    /// The plies by which to shorten the search of a move that is `index`th in order.
    pub(super) fn late_move_reduction(
        &self,
        base: i32,
        depth: i32,
        index: usize,
        candidate: Candidate,
    ) -> i32 {
        let capture = self.reduction_for_capture * i32::from(candidate.mv.is_capture());
        let unlikeliness = self.reduction_for_policy_gap * candidate.policy_gap / i32::from(ONE);
        (base + self.lateness(depth, index) + unlikeliness + capture) / PLY
    }

    /// The same at the root, where no move is ever skipped.
    pub(super) fn root_reduction(&self, depth: i32, index: usize, policy_gap: i32) -> i32 {
        let unlikeliness = self.reduction_for_policy_gap_at_root * policy_gap / i32::from(ONE);
        (self.reduction_at_root + self.lateness(depth, index) + unlikeliness) / PLY
    }

    fn lateness(&self, depth: i32, index: usize) -> i32 {
        // 5.77 times the natural logarithm, in whole numbers so that every machine agrees.
        let log = |n: u64| n.pow(4).max(1).ilog2() as i32;
        self.reduction_for_lateness * log(depth.max(0) as u64) * log(index as u64) / 32
    }

    /// Whether a move is too late in the order, or too unlikely, to be searched at this depth.
    pub(super) fn prunes_late_move(&self, depth: i32, index: usize, policy_gap: i32) -> bool {
        10 * index as i32 >= self.late_move_count + self.late_move_count_per_ply * depth * depth
            || policy_gap > self.policy_gap_limit + self.policy_gap_limit_per_ply * depth
    }
}
