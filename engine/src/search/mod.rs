//! Iterative deepening, and the choice among the root's moves.

mod estimates;
mod ordering;
mod parameters;
mod pruning;
mod table;
mod tree;

use std::{
    iter,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use attangle_rules::{CellSet, Move, Position};

pub use self::parameters::Parameters;
use self::{
    estimates::Estimates,
    ordering::{History, MoveQueue},
    table::{MAX_DEPTH, Table},
    tree::Node,
};
use crate::{
    Analysis, Limits, Score,
    evaluation::Network,
    score::{WIN, is_decisive},
    tactics::points_of,
};

/// No line is followed further than this.
const MAX_PLY: usize = 128;

/// The clock and the stop flag are read once in this many nodes.
const NODES_PER_POLL: u64 = 256;

/// In the root's first order, this much policy gap weighs as much as a point of the estimate.
const POLICY_GAP_PER_POINT: i32 = 8;

/// What an engine keeps between searches.
pub(crate) struct Memory {
    table: Table,
    estimates: Estimates,
    history: History,
    /// One for each ply, reused so that nodes allocate nothing.
    queues: Vec<MoveQueue>,
}

impl Memory {
    pub fn new(megabytes: usize) -> Self {
        let queues = iter::repeat_with(MoveQueue::default).take(MAX_PLY).collect();
        Self {
            table: Table::new(megabytes),
            estimates: Estimates::new(),
            history: History::new(),
            queues,
        }
    }
}

/// A move at the root, with the points by which it is favoured.
#[derive(Clone, Copy)]
pub(crate) struct RootMove {
    mv: Move,
    bonus: i32,
    policy_gap: i32,
}

impl RootMove {
    pub fn new(mv: Move, bonus: i32) -> Self {
        Self { mv, bonus, policy_gap: 0 }
    }
}

/// A limit was reached, so the value being worked out is unknown.
struct Halt;

/// One search in progress.
pub(crate) struct Search<'a> {
    memory: &'a mut Memory,
    network: &'a Network,
    parameters: &'a Parameters,
    limits: Limits,
    stop: &'a AtomicBool,
    started: Duration,
    nodes: u64,
    /// When to look at the limits next.
    next_poll: u64,
    /// By ply, the move that last refuted a line.
    killers: [Option<Move>; MAX_PLY],
}

impl<'a> Search<'a> {
    pub fn new(
        memory: &'a mut Memory,
        network: &'a Network,
        parameters: &'a Parameters,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Self {
        let started = (limits.clock)();
        let killers = [None; MAX_PLY];
        Self {
            memory,
            network,
            parameters,
            limits,
            stop,
            started,
            nodes: 0,
            next_poll: u64::MAX,
            killers,
        }
    }

    /// Searches one ply deeper at a time, until a limit is reached or the result is known.
    pub fn iterative_deepening(
        mut self,
        position: &Position,
        mut moves: Vec<RootMove>,
        mut report: impl FnMut(&Analysis, Duration),
    ) -> Option<Analysis> {
        self.order_root(position, &mut moves);
        let best = moves.first()?.mv;
        let mut analysis = Analysis { best, score: Score(0), line: vec![], depth: 0, nodes: 0 };
        for depth in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            let finished = self.search_root(position, &mut moves, depth, &mut analysis.score);
            analysis.best = moves[0].mv;
            analysis.line = self.principal_variation(position, analysis.best, depth);
            analysis.nodes = self.nodes;
            analysis.depth += u8::from(finished.is_ok());
            report(&analysis, self.elapsed());
            let plies_to_end = WIN - analysis.score.0.abs();
            if finished.is_err() || plies_to_end <= i32::from(depth) {
                break;
            }
            // The limits apply once there is a move to give.
            self.next_poll = 0;
        }
        Some(analysis)
    }

    /// Sorts the moves by the estimates after them and by the policy.
    fn order_root(&mut self, position: &Position, moves: &mut [RootMove]) {
        let ratings = self.network.rate(position, !CellSet::EMPTY);
        let rating = |mv| points_of(mv).iter().map(|cell| ratings[cell.index()]).sum::<i32>();
        let highest = moves.iter().map(|root| rating(root.mv)).max().unwrap_or_default();
        for root in &mut *moves {
            root.policy_gap = highest - rating(root.mv);
        }
        moves.sort_by_cached_key(|root| {
            let estimate =
                self.memory.estimates.get(&position.play_unchecked(root.mv), self.network);
            estimate - root.bonus + root.policy_gap / POLICY_GAP_PER_POINT
        });
    }

    /// Brings the best move to the front and sets its score, also when halted part of the way.
    fn search_root(
        &mut self,
        position: &Position,
        moves: &mut [RootMove],
        depth: u8,
        score: &mut Score,
    ) -> Result<(), Halt> {
        let mut best = -WIN;
        let earlier = *score;
        for index in 0..moves.len() {
            let RootMove { mv, bonus, policy_gap } = moves[index];
            let favoured = |value, bonus| if is_decisive(value) { value } else { value + bonus };
            let alpha = favoured(best, -bonus);
            let root = Node { depth: depth.into(), ply: 0, alpha, beta: WIN, previous: mv };
            let reduction = self.parameters.root_reduction(root.depth, index, policy_gap);
            let Ok(value) = self.search_move(position, mv, root, (index > 0).then_some(reduction))
            else {
                // The moves tried so far have just turned out to lose, and this one may not.
                if is_decisive(best) && best < earlier.0.min(0) {
                    *score = earlier;
                    moves[..=index].rotate_right(1);
                }
                return Err(Halt);
            };
            if value > alpha {
                best = favoured(value, bonus);
                *score = Score(value);
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn principal_variation(&self, position: &Position, first: Move, plies: u8) -> Vec<Move> {
        let steps = iter::successors(Some((first, position.play_unchecked(first))), |(_, at)| {
            let mv = self.memory.table.get(at.key(), 0)?.best?;
            Some((mv, at.play(mv).ok()?))
        });
        steps.map(|(mv, _)| mv).take(plies.into()).collect()
    }

    fn elapsed(&self) -> Duration {
        (self.limits.clock)().saturating_sub(self.started)
    }

    fn count_node(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.next_poll {
            if self.nodes >= self.limits.nodes
                || self.stop.load(Ordering::Relaxed)
                || self.limits.time.is_some_and(|time| self.elapsed() >= time)
            {
                return Err(Halt);
            }
            self.next_poll = self.limits.nodes.min(self.nodes + NODES_PER_POLL);
        }
        self.nodes += 1;
        Ok(())
    }
}
