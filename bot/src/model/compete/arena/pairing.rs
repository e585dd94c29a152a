//! Who plays whom next in an arena.

use std::cmp::Reverse;

use super::{Arena, ArenaScore};
use crate::model::{MemberId, Time};

/// Scores that differ by no more than this are paired at once.
const NEAR: u32 = 4;

/// A player who is waiting for their next game.
#[derive(Clone, Debug)]
pub struct Contender {
    pub member: MemberId,
    pub since: Time,
    pub score: ArenaScore,
    pub blocked: Vec<MemberId>,
}

impl Contender {
    fn may_meet(&self, other: &Self) -> bool {
        !self.blocked.contains(&other.member) && !other.blocked.contains(&self.member)
    }

    pub(super) fn has_just_met(&self, other: &Self) -> bool {
        self.score.last_opponent == Some(other.member)
            || other.score.last_opponent == Some(self.member)
    }
}

impl Arena {
    /// White's and Black's index for each game to start among those `waiting`, the leaders' first.
    /// If `more_are_coming` from games that are running, it can be worth waiting for them.
    pub fn pairs(waiting: &[Contender], more_are_coming: bool, now: Time) -> Vec<[usize; 2]> {
        let is_fresh = |a: &Contender, b: &Contender| a.may_meet(b) && !a.has_just_met(b);
        let is_near_enough = |a: &Contender, b: &Contender| {
            !more_are_coming
                || a.score.points.abs_diff(b.score.points) <= NEAR
                || now - a.since.min(b.since) >= Self::PATIENCE
        };
        let mut pairs = neighbours(waiting, |a, b| is_fresh(a, b) && is_near_enough(a, b));
        if pairs.is_empty() && !more_are_coming {
            pairs = neighbours(waiting, Contender::may_meet);
        }
        for pair in &mut pairs {
            // Of two who are level in colours, the one who is behind begins.
            if waiting[pair[0]].score.colour_lean >= waiting[pair[1]].score.colour_lean {
                pair.reverse();
            }
        }
        pairs
    }
}

/// As many pairs as can be found, each of players who stand close in the table. Of an odd number,
/// the latest to arrive is the one to wait, if the others can do without them.
fn neighbours(
    waiting: &[Contender],
    suits: impl Fn(&Contender, &Contender) -> bool,
) -> Vec<[usize; 2]> {
    let suits = |a: usize, b: usize| suits(&waiting[a], &waiting[b]);
    let mut order: Vec<_> = (0..waiting.len()).collect();
    order.sort_by_key(|&it| waiting[it].since);
    let latest = if order.len() % 2 == 1 { order.pop() } else { None };
    order.sort_by_key(|&it| Reverse(waiting[it].score.points));

    let mut pairs: Vec<[usize; 2]> = Vec::new();
    let mut left: Vec<usize> = Vec::new();
    for player in order.into_iter().chain(latest) {
        match left.iter().position(|&other| suits(other, player)) {
            Some(at) => pairs.push([left.remove(at), player]),

            None => left.push(player),
        }
    }
    // Two who are left because they have just met change partners with the pair above them.
    while let [.., a, b] = left[..] {
        left.truncate(left.len() - 2);
        let swap = pairs.iter().enumerate().rev().find_map(|(at, &[c, d])| {
            let ways = [[[c, a], [d, b]], [[c, b], [d, a]]];
            Some((at, ways.into_iter().find(|way| way.iter().all(|&[x, y]| suits(x, y)))?))
        });
        if let Some((at, [upper, lower])) = swap {
            pairs[at] = upper;
            pairs.push(lower);
        }
    }
    pairs
}
