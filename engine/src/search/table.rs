//! The transposition table.

use attangle_rules::{Cell, Move};

use crate::score::is_decisive;

/// The greatest depth that an entry can hold.
pub(super) const MAX_DEPTH: u8 = 63;

/// An entry is one word: from the top, 22 bits of key, then move 18, value 16, depth 6, bound 2.
const KEY_SHIFT: u32 = 42;
const MOVE_SHIFT: u32 = 24;
const VALUE_SHIFT: u32 = 8;
const DEPTH_SHIFT: u32 = 2;

/// Six bits that are no cell's index.
const NO_CELL: u64 = 63;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// Keys can collide, so this may be illegal.
    pub best: Option<Move>,
    pub value: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the value answers a search with this window.
    pub fn cuts_off(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Lower => self.value >= beta,
            Bound::Upper => self.value <= alpha,
            Bound::Exact => true,
        }
    }
}

pub(super) struct Table(Vec<u64>);

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self(vec![0; megabytes.saturating_mul((1 << 20) / size_of::<u64>()).max(1)])
    }

    /// The key's high bits choose the slot, and its low bits are stored as a check.
    fn slot(&self, key: u64) -> usize {
        ((u128::from(key) * self.0.len() as u128) >> 64) as usize
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.0[self.slot(key)];
        if (word ^ key << KEY_SHIFT) >> KEY_SHIFT != 0 {
            return None;
        }
        let bound = match word & 3 {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        Some(Entry {
            best: unpack(word >> MOVE_SHIFT),
            value: shift_win_distance(i32::from((word >> VALUE_SHIFT) as i16), -(ply as i32)),
            depth: i32::from((word >> DEPTH_SHIFT) as u8 & MAX_DEPTH),
            bound,
        })
    }

    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let slot = self.slot(key);
        self.0[slot] = key << KEY_SHIFT
            | pack(entry.best) << MOVE_SHIFT
            | u64::from(shift_win_distance(entry.value, ply as i32) as u16) << VALUE_SHIFT
            | (entry.depth.clamp(0, MAX_DEPTH.into()) as u64) << DEPTH_SHIFT
            | entry.bound as u64;
    }
}

/// Wins are stored by their distance from the position itself, not from the root.
fn shift_win_distance(value: i32, plies: i32) -> i32 {
    if is_decisive(value) { value + value.signum() * plies } else { value }
}

fn pack(mv: Option<Move>) -> u64 {
    let index = |cell: Cell| cell.index() as u64;
    match mv {
        None => NO_CELL,
        Some(Move::Place(point)) => NO_CELL << 6 | index(point),
        Some(Move::Capture { attackers: [a, b], target }) => {
            index(b) << 12 | index(a) << 6 | index(target)
        }
    }
}

fn unpack(bits: u64) -> Option<Move> {
    let cell = |shift: u32| Cell::from_index((bits >> shift & NO_CELL) as usize);
    let target = cell(0)?;
    Some(match cell(6) {
        None => Move::Place(target),
        Some(a) => Move::Capture { attackers: [a, cell(12)?], target },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    #[test]
    fn entries_come_back_as_stored() {
        let mut table = Table::new(1);
        for best in [None, "a1".parse().ok(), "i5".parse().ok(), "a1,i5-e5".parse().ok()] {
            let entry = Entry { best, value: -123, depth: 63, bound: Bound::Upper };
            table.put(u64::MAX, 3, entry);
            assert_eq!(table.get(u64::MAX, 5), Some(entry));
        }
        assert_eq!(table.get(u64::MAX - 1, 5), None);
        assert_eq!(table.get(0, 5), None);
    }

    #[test]
    fn a_win_met_later_is_further_away() {
        let mut table = Table::new(0);
        table.put(7, 2, Entry { best: None, value: WIN - 5, depth: 3, bound: Bound::Exact });
        assert_eq!(table.get(7, 4).unwrap().value, WIN - 7);
    }
}
