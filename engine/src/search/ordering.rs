//! Which moves to try first.

use attangle_rules::{Cell, CellSet, Move, Position};

use super::Parameters;
use crate::{evaluation::Network, tactics::points_of};

/// History scores stay within this.
const HISTORY_LIMIT: i32 = 8_192;

/// Enough to number the moves of any position.
const INDEX_BITS: u32 = 10;
/// The key of a move that has left the queue.
const TAKEN: i32 = i32::MIN;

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
        parameters: &Parameters,
    ) -> impl Fn(Move) -> i32 {
        let [reply, general] = Self::rows(position, previous).map(|row| &self.scores[row]);
        move |mv| {
            let score = i32::from(reply[kind(mv)]) + i32::from(general[kind(mv)]);
            score * parameters.history_priority / 1_024
                + parameters.killer_priority * i32::from(Some(mv) == killer)
        }
    }
}

/// A move, and how far its priority trails the first's.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub policy_gap: i32,
}

/// Moves with priorities. It never sorts, since most nodes only need the first few.
#[derive(Default)]
pub(super) struct MoveQueue {
    moves: Vec<Move>,
    /// Each move's priority above its index, so that the greatest key names its move.
    keys: Vec<i32>,
    highest: Option<i32>,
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
            self.moves.push(mv);
        });
        self.moves.extend(points.iter().map(Move::Place));
        let ratings = network.rate(position, cells);
        let key = |(&mv, index): (&Move, i32)| {
            let rating = match mv {
                Move::Place(point) => ratings[point.index()],
                Move::Capture { attackers: [a, b], target } => {
                    ratings[a.index()] + ratings[b.index()] + ratings[target.index()]
                }
            };
            (rating + history(mv)) << INDEX_BITS | index
        };
        self.keys.clear();
        self.keys.extend(self.moves.iter().zip(0..self.moves.len() as i32).map(key));
        self.highest = None;
    }

    /// The most promising move left.
    pub fn pop(&mut self) -> Option<Candidate> {
        let key = self.keys.iter().fold(TAKEN, |greatest, &key| greatest.max(key));
        if key == TAKEN {
            return None;
        }
        let index = (key & ((1 << INDEX_BITS) - 1)) as usize;
        let priority = key >> INDEX_BITS;
        self.keys[index] = TAKEN;
        let policy_gap = *self.highest.get_or_insert(priority) - priority;
        Some(Candidate { mv: self.moves[index], policy_gap })
    }
}
