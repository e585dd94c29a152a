//! Who plays whom, among those who wait. A pair's cost is counted in rating points.

use std::collections::{HashMap, HashSet};

use attangle_rules::Variant;

use super::{MemberId, Span, Time, TimeControl};

/// What it costs to have just met. It fades to nothing over [`LATELY`].
const JUST_MET: f64 = 300.0;
const LATELY: Span = Span::days(14);
/// How much worse than their best possible opponent someone takes at once...
const TOLERANCE: f64 = 100.0;
/// ...and how much more for each hour of waiting.
const WIDENING: f64 = 25.0;

#[derive(Clone, Debug, Default)]
pub struct Seeker {
    pub member: MemberId,
    pub variant: Variant,
    pub time_control: TimeControl,
    pub rating: f64,
    pub since: Time,
    /// False for someone who will want a game only once one of theirs ends.
    pub wants_a_game: bool,

    /// Whom they have blocked or are playing.
    pub avoids: HashSet<MemberId>,
    /// When their last game with each recent opponent ended.
    pub met: HashMap<MemberId, Time>,
}

impl Seeker {
    pub fn may_meet(&self, other: &Self) -> bool {
        self.member != other.member
            && !self.avoids.contains(&other.member)
            && !other.avoids.contains(&self.member)
    }

    /// `None` if they can't be paired.
    fn cost(&self, other: &Self, now: Time) -> Option<f64> {
        let is_possible = (self.variant, self.time_control) == (other.variant, other.time_control)
            && self.may_meet(other);
        is_possible.then(|| {
            let met = self.met.get(&other.member).max(other.met.get(&self.member));
            let freshness = met.map_or(0.0, |&at| 1.0 - (now - at).as_days() / LATELY.as_days());
            (self.rating - other.rating).abs() + JUST_MET * freshness.clamp(0.0, 1.0)
        })
    }

    fn allowance(&self, now: Time) -> f64 {
        WIDENING * 24.0 * (now - self.since).as_days().max(0.0)
    }
}

/// A running game between members, or a rated one that is over.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Encounter {
    pub opponent: MemberId,
    pub was_white: bool,
    pub started_at: Time,
    pub finished_at: Option<Time>,
    /// It is rated, and too late to abort.
    pub is_binding: bool,
    /// It is rated, and the lobby dealt its colours.
    pub is_dealt: bool,
}

/// Of two members, the one with the lesser of these is due White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColourClaim {
    /// They aborted as Black, and have not played as Black since.
    pub owes_black: bool,
    /// Games lately as White, less those as Black.
    lean: i32,
}

impl ColourClaim {
    pub fn new(encounters: &[Encounter], aborted_black_at: Option<Time>) -> Self {
        let has_paid =
            |at| encounters.iter().any(|it| it.is_binding && !it.was_white && it.started_at >= at);
        let counted = encounters.iter().filter(|it| it.is_binding || it.is_dealt);
        Self {
            owes_black: aborted_black_at.is_some_and(|at| !has_paid(at)),
            lean: counted.map(|it| if it.was_white { 1 } else { -1 }).sum(),
        }
    }
}

/// The index of the best opponent for someone who wants a game now. Waiting counts in one's favour.
pub fn best_partner(asker: &Seeker, others: &[Seeker], now: Time) -> Option<usize> {
    let waiting = others.iter().enumerate().filter(|(_, other)| other.wants_a_game);
    let costs = waiting
        .filter_map(|(index, other)| Some((index, asker.cost(other, now)? - other.allowance(now))));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// The next two to pair with nobody looking, serving the longest wait first. Someone holds out
/// only while a clearly better opponent, now busy, could come free.
pub fn next_pair(seekers: &[Seeker], now: Time) -> Option<[usize; 2]> {
    let mut waiting: Vec<_> = (0..seekers.len()).filter(|&it| seekers[it].wants_a_game).collect();
    waiting.sort_by_key(|&it| seekers[it].since);
    waiting.into_iter().find_map(|index| {
        let seeker = &seekers[index];
        let partner = best_partner(seeker, seekers, now)?;
        let cost = seeker.cost(&seekers[partner], now)?;
        let ideal = seekers.iter().filter_map(|other| seeker.cost(other, now)).fold(cost, f64::min);
        let allowance = seeker.allowance(now).max(seekers[partner].allowance(now));
        (cost <= ideal + TOLERANCE + allowance).then_some([index, partner])
    })
}

#[cfg(test)]
mod tests {
    use proptest::{collection, prelude::*};

    use super::*;

    const NOW: Time = Time::start_of_day(100);

    fn seeker(member: i64, rating: f64) -> Seeker {
        Seeker {
            member: MemberId(member),
            rating,
            since: NOW,
            wants_a_game: true,
            ..Seeker::default()
        }
    }

    fn any_seeker() -> impl Strategy<Value = Seeker> {
        let member = || (1..12_i64).prop_map(MemberId);
        let past = || (0..400_i64).prop_map(|hours| NOW - Span::hours(hours));
        let history =
            (collection::hash_set(member(), 0..3), collection::hash_map(member(), past(), 0..4));
        (member(), any::<[bool; 3]>(), 800.0..2400.0, past(), history).prop_map(
            |(member, [is_modern, is_fast, wants_a_game], rating, since, (avoids, met))| Seeker {
                member,
                variant: if is_modern { Variant::Modern } else { Variant::Classic },
                time_control: if is_fast { TimeControl::Fast } else { TimeControl::Standard },
                rating,
                since,
                wants_a_game,

                avoids,
                met,
            },
        )
    }

    fn is_allowed(a: &Seeker, b: &Seeker) -> bool {
        let is_avoided = a.avoids.contains(&b.member) || b.avoids.contains(&a.member);
        let are_waiting = a.wants_a_game && b.wants_a_game;
        are_waiting
            && !is_avoided
            && a.member != b.member
            && a.variant == b.variant
            && a.time_control == b.time_control
    }

    proptest! {
        #[test]
        fn pairs_keep_the_rules_and_nobody_who_could_play_waits_for_ever(seekers in collection::vec(any_seeker(), 0..14)) {
            let could_pair = seekers.iter().any(|a| seekers.iter().any(|b| is_allowed(a, b)));
            let mut was_paired = false;
            for hours in [0, 1, 12, 96] {
                let pair = next_pair(&seekers, NOW + Span::hours(hours));
                prop_assert!(pair.is_none_or(|[a, b]| is_allowed(&seekers[a], &seekers[b])));
                was_paired = pair.is_some();
            }
            prop_assert_eq!(was_paired, could_pair);
        }

        #[test]
        fn nobody_is_passed_over_for_a_worse_match_in_every_way(asker in any_seeker(), others in collection::vec(any_seeker(), 0..14)) {
            let asker = Seeker { wants_a_game: true, ..asker };
            let mut allowed = others.iter().filter(|other| is_allowed(&asker, other));
            let Some(chosen) = best_partner(&asker, &others, NOW).map(|it| &others[it]) else {
                prop_assert!(allowed.next().is_none());
                return Ok(());
            };
            prop_assert!(is_allowed(&asker, chosen));
            let gap = |it: &Seeker| (it.rating - asker.rating).abs();
            let met = |it: &Seeker| it.met.get(&asker.member).max(asker.met.get(&it.member)).copied();
            for other in allowed {
                prop_assert!(!(gap(other) < gap(chosen) && met(other) <= met(chosen) && other.since <= chosen.since));
            }
        }
    }

    #[test]
    fn a_poor_pair_waits_only_while_someone_better_could_come_free() {
        let mut seekers = vec![seeker(1, 1200.0), seeker(2, 1800.0)];
        assert_eq!(next_pair(&seekers, NOW), Some([0, 1]));
        let busy = |member, rating| Seeker { wants_a_game: false, ..seeker(member, rating) };
        seekers.extend([busy(3, 1200.0), busy(4, 1800.0)]);
        assert_eq!(next_pair(&seekers, NOW + Span::hours(19)), None);
        assert_eq!(next_pair(&seekers, NOW + Span::hours(21)), Some([0, 1]));
    }

    #[test]
    fn a_fresh_opponent_comes_before_a_closer_one_just_met() {
        let asker = Seeker { met: [(MemberId(2), NOW)].into(), ..seeker(1, 1500.0) };
        let others = [seeker(2, 1500.0), seeker(3, 1700.0)];
        assert_eq!(best_partner(&asker, &others, NOW), Some(1));
        assert_eq!(best_partner(&asker, &others, NOW + Span::days(7)), Some(0));
    }
}
