//! Whose search runs next.

use std::{
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use crate::model::UserId;

/// Orders one member's searches, most urgent first, and breaks ties between members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Priority {
    /// A member is waiting for the reply to a tap.
    Reply,
    /// The computer's move.
    Move,
    Review,
}

/// A place in the queue: a priority and the order of arrival.
pub type Ticket = (Priority, u64);

struct Account<T> {
    used: Duration,
    waiting: BTreeMap<Ticket, T>,
}

/// Serves the member who has had the least of the engine's time, however much each has queued.
pub struct FairQueue<T> {
    accounts: HashMap<UserId, Account<T>>,
    /// What the member served last had used. Newcomers start here, so idleness earns no credit.
    level: Duration,
    arrivals: u64,
}

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        Self { accounts: HashMap::new(), level: Duration::ZERO, arrivals: 0 }
    }
}

impl<T> FairQueue<T> {
    pub fn push(&mut self, priority: Priority, owner: UserId, item: T) -> Ticket {
        self.arrivals += 1;
        let ticket = (priority, self.arrivals);
        self.account(owner).waiting.insert(ticket, item);
        ticket
    }

    pub fn remove(&mut self, owner: UserId, ticket: Ticket) -> Option<T> {
        self.accounts.get_mut(&owner)?.waiting.remove(&ticket)
    }

    pub fn pop(&mut self) -> Option<(UserId, T)> {
        let firsts = self.accounts.iter().filter_map(|(&owner, account)| {
            Some((account.used, *account.waiting.keys().next()?, owner))
        });
        let Some((used, ticket, owner)) = firsts.min_by_key(|&(used, ticket, _)| (used, ticket))
        else {
            self.accounts.clear();
            return None;
        };
        self.level = used;
        let item = self.remove(owner, ticket)?;
        self.accounts.retain(|_, account| account.used > used || !account.waiting.is_empty());
        Some((owner, item))
    }

    pub fn charge(&mut self, owner: UserId, cost: Duration) {
        self.account(owner).used += cost;
    }

    fn account(&mut self, owner: UserId) -> &mut Account<T> {
        self.accounts.entry(owner).or_insert(Account { used: self.level, waiting: BTreeMap::new() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each item is its name and what it costs.
    fn serve(queue: &mut FairQueue<(char, u64)>, count: usize) -> String {
        let next = || {
            let (owner, (name, cost)) = queue.pop()?;
            queue.charge(owner, Duration::from_secs(cost));
            Some(name)
        };
        std::iter::from_fn(next).take(count).collect()
    }

    #[test]
    fn twenty_games_and_hints_starve_nobodys_review_or_move() {
        let mut queue = FairQueue::default();
        for _ in 0..20 {
            queue.push(Priority::Move, UserId(1), ('g', 4));
            queue.push(Priority::Reply, UserId(1), ('h', 4));
        }
        assert_eq!(serve(&mut queue, 3), "hhh");
        for _ in 0..8 {
            queue.push(Priority::Review, UserId(2), ('r', 1));
        }
        queue.push(Priority::Move, UserId(3), ('m', 4));
        assert_eq!(serve(&mut queue, 12), "mrrrrhrrrrhh");
    }

    #[test]
    fn a_members_own_review_waits_for_their_play() {
        let mut queue = FairQueue::default();
        queue.push(Priority::Review, UserId(1), ('r', 1));
        let dropped = queue.push(Priority::Move, UserId(1), ('x', 1));
        queue.push(Priority::Move, UserId(1), ('m', 1));
        queue.push(Priority::Reply, UserId(1), ('h', 1));
        queue.remove(UserId(1), dropped);
        assert_eq!(serve(&mut queue, 9), "hmr");
        assert!(queue.accounts.is_empty());
    }
}
