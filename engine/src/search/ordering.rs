//! Which moves to try first.

use attangle_rules::{Cell, CellSet, Move, Position};

use crate::{
    evaluation::{Network, ONE},
    tactics::points_of,
};

/// History scores stay within this.
const HISTORY_LIMIT: i32 = 8_192;
const HISTORY_PER_PRIORITY: i32 = 16;
const KILLER_PRIORITY: i32 = ONE as i32;

/// A move is known by its target and whether it captures.
const MOVE_KINDS: usize = 2 * Cell::COUNT;

fn kind(mv: Move) -> usize {
    mv.target().index() + Cell::COUNT * usize::from(mv.is_capture())
}

/// How often each move has refuted a line: in general, and in reply to each other move.
pub(super) struct History {
    /// By mover, then by the previous move's kind, with a last row for any.
    scores: Vec<[i16; MOVE_KINDS]>,
}

impl History {
    pub fn new() -> Self {
        Self { scores: vec![[0; MOVE_KINDS]; 2 * (MOVE_KINDS + 1)] }
    }

    fn rows(position: &Position, previous: Move) -> [usize; 2] {
        let first = position.turn().index() * (MOVE_KINDS + 1);
        [first + kind(previous), first + MOVE_KINDS]
    }

    /// Moves a score towards a limit, the more slowly the nearer it is.
    pub fn update(&mut self, position: &Position, previous: Move, mv: Move, bonus: i32) {
        for row in Self::rows(position, previous) {
            let score = &mut self.scores[row][kind(mv)];
            *score += (bonus - i32::from(*score) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
    }

    /// What experience adds to the priority of each reply to `previous`.
    pub fn replies(
        &self,
        position: &Position,
        previous: Move,
        killer: Option<Move>,
    ) -> impl Fn(Move) -> i32 {
        let [reply, general] = Self::rows(position, previous).map(|row| &self.scores[row]);
        move |mv| {
            let score = i32::from(reply[kind(mv)]) + i32::from(general[kind(mv)]);
            score / HISTORY_PER_PRIORITY + KILLER_PRIORITY * i32::from(Some(mv) == killer)
        }
    }
}

/// Moves with priorities. It never sorts, since most nodes only need the first few.
#[derive(Default)]
pub(super) struct MoveQueue {
    moves: Vec<(i32, Move)>,
    highest: i32,
}

impl MoveQueue {
    /// Starts again with every capture and the placements on `points`. A move's priority is the
    /// policy's rating plus `history`.
    pub fn fill(
        &mut self,
        position: &Position,
        points: CellSet,
        network: &Network,
        history: impl Fn(Move) -> i32,
    ) {
        let mut cells = points;
        self.moves.clear();
        position.for_each_capture(|mv| {
            cells |= points_of(mv);
            self.moves.push((0, mv));
        });
        self.moves.extend(points.iter().map(|point| (0, Move::Place(point))));
        let ratings = network.rate(position, cells);
        self.highest = i32::MIN;
        for (priority, mv) in &mut self.moves {
            let rating: i32 = points_of(*mv).iter().map(|cell| ratings[cell.index()]).sum();
            *priority = rating + history(*mv);
            self.highest = self.highest.max(*priority);
        }
    }

    /// The most promising move left, and its policy gap: how far its priority trails the first's.
    pub fn pop(&mut self) -> Option<(Move, i32)> {
        let (index, _) =
            self.moves.iter().enumerate().max_by_key(|(_, (priority, _))| *priority)?;
        let (priority, mv) = self.moves.swap_remove(index);
        Some((mv, self.highest - priority))
    }
}
