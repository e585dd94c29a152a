use std::collections::{BTreeMap, HashMap};

use crate::model::MemberId;

/// Most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Priority {
    /// A member is waiting for the reply to a tap.
    Reply,
    /// The computer's move.
    Move,
    Review,
}

/// Serves by priority and, within one, each owner in turn however much they have queued.
pub struct FairQueue<T> {
    /// By priority, round and arrival.
    waiting: BTreeMap<(Priority, u64, u64), T>,
    /// The round being served at each priority.
    rounds: [u64; 3],
    /// The first round in which an owner has nothing yet, if that is still to come.
    next_free: HashMap<(Priority, MemberId), u64>,
    arrivals: u64,
}

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        Self { waiting: BTreeMap::new(), rounds: [0; 3], next_free: HashMap::new(), arrivals: 0 }
    }
}

impl<T> FairQueue<T> {
    pub fn push(&mut self, priority: Priority, owner: MemberId, item: T) {
        let round =
            self.next_free.entry((priority, owner)).or_insert(self.rounds[priority as usize]);
        self.waiting.insert((priority, *round, self.arrivals), item);
        *round += 1;
        self.arrivals += 1;
    }

    pub fn pop(&mut self) -> Option<T> {
        let Some(((priority, round, _), item)) = self.waiting.pop_first() else {
            self.next_free.clear();
            return None;
        };
        self.rounds[priority as usize] = round;
        self.next_free.retain(|&(priority, _), &mut free| free > self.rounds[priority as usize]);
        Some(item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn owners_take_turns_and_reviews_wait_for_play() {
        let mut queue = FairQueue::default();
        queue.push(Priority::Review, MemberId(3), "review");
        for item in ["a1", "a2", "a3"] {
            queue.push(Priority::Move, MemberId(1), item);
        }
        assert_eq!(queue.pop(), Some("a1"));
        queue.push(Priority::Move, MemberId(2), "b1");
        queue.push(Priority::Move, MemberId(2), "b2");
        let order: Vec<_> = std::iter::from_fn(|| queue.pop()).collect();
        assert_eq!(order, ["b1", "a2", "b2", "a3", "review"]);
    }
}
