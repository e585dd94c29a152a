//! Which moves to try first.

use attangle_rules::{Cell, CellSet, Move, Position};

use crate::tactics::builds_tower;

/// History scores stay within this.
const HISTORY_LIMIT: i32 = 8_192;
const TOWER_PRIORITY: i32 = 8 * HISTORY_LIMIT;
const KILLER_PRIORITY: i32 = 4 * HISTORY_LIMIT;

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
    pub fn reward(&mut self, position: &Position, previous: Move, mv: Move, bonus: i32) {
        for row in Self::rows(position, previous) {
            let score = &mut self.scores[row][kind(mv)];
            *score += (bonus - i32::from(*score) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
    }

    /// Fills `queue` with every capture, and the placements on `points`.
    pub fn rank(
        &self,
        position: &Position,
        points: CellSet,
        previous: Move,
        killer: Option<Move>,
        queue: &mut MoveQueue,
    ) {
        let [reply, general] = Self::rows(position, previous).map(|row| &self.scores[row]);
        let mut add = |mv| {
            let priority = i32::from(reply[kind(mv)])
                + i32::from(general[kind(mv)])
                + TOWER_PRIORITY * i32::from(builds_tower(position, mv))
                + KILLER_PRIORITY * i32::from(Some(mv) == killer);
            queue.0.push((priority, mv));
        };
        position.for_each_capture(&mut add);
        points.iter().map(Move::Place).for_each(add);
    }
}

/// Moves with priorities. It never sorts, since most nodes only need the first few.
#[derive(Default)]
pub(super) struct MoveQueue(pub Vec<(i32, Move)>);

impl MoveQueue {
    pub fn pop(&mut self) -> Option<Move> {
        let (index, _) = self.0.iter().enumerate().max_by_key(|(_, (priority, _))| *priority)?;
        Some(self.0.swap_remove(index).1)
    }
}
