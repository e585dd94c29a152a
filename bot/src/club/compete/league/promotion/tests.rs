use std::{cmp::Reverse, collections::HashSet};

use attangle_rules::{Colour, Variant};
use fastrand::Rng;
use proptest::{
    prelude::{ProptestConfig, any},
    proptest,
};

use super::*;
use crate::{
    club::compete::standings::{self, Outcome, Row, Ties},
    model::{
        ChannelId, ClubId, Ending, Entrant, Game, GameResult, Member, MemberId, Place, Side, Terms,
        Thread, Time, TimeControl, Tournament,
    },
};

/// How one player finished an edition.
#[derive(Clone, Copy)]
struct Finish {
    division: u32,
    index: usize,
    points: u32,
    claim: Claim,
}

fn sizes(divisions: &[u32]) -> Vec<usize> {
    let count = divisions.iter().max().map_or(0, |last| last + 1);
    (0..count).map(|division| divisions.iter().filter(|&&it| it == division).count()).collect()
}

fn game(players: [Member; 2], winner: Option<Colour>) -> Game {
    let terms = Terms::new(Variant::Classic, TimeControl::Standard, true);
    let place = Place::new(ChannelId(1), Thread::None);
    let ending = if winner.is_some() { Ending::Ruling } else { Ending::Void };
    let result = GameResult { winner, ending, at: Time(0), order: 0, reason: None };
    Game {
        result: Some(result),
        ..Game::new(ClubId(1), players.map(Side::from), terms, place, Time(0))
    }
}

/// Plays an edition at random, with anything from no void games to nothing else.
fn play(field: usize, size: usize, promote: usize, rng: &mut Rng) -> Vec<Finish> {
    let sizes = sizes(&round_robin::divisions(field, size));
    let mut finishes = Vec::new();
    for (&players, division) in sizes.iter().zip(0..) {
        let member = |seed: usize| Member { id: MemberId(seed as i64 + 1), ..Member::default() };
        let entrant =
            |seed| Entrant { member: member(seed), division, withdrawn: false, ready_at: None };
        let entrants: Vec<_> = (0..players).map(entrant).collect();
        let void = rng.choice([0.0, 0.0, 0.5, 1.0]).unwrap();
        let mut games = Vec::new();
        for pair in round_robin::pairings(players, false) {
            games.push(game(
                pair.map(member),
                rng.choice(Colour::ALL).filter(|_| rng.f32() >= void),
            ));
        }
        let order =
            |games: &[Game]| standings::division_table(&entrants, games, Ties::Settled).rows;
        let rows = order(&games);
        rng.shuffle(&mut games);
        for (index, (row, again)) in rows.iter().zip(order(&games)).enumerate() {
            assert_eq!((row.rank, row.entrant.member.id), (index + 1, again.entrant.member.id));
            let claim = earned(&sizes, promote, division, index, row.points > 0);
            finishes.push(Finish { division, index, points: row.points, claim });
        }
        let level = |row: &Row| (row.points, row.tie_break);
        assert!(rows.is_sorted_by_key(|row| {
            let equals =
                rows.iter().zip(&row.against).filter(|(other, _)| level(other) == level(row));
            let wins =
                equals.filter(|(_, games)| matches!(games[..], [Outcome::Won { .. }])).count();
            (Reverse((level(row), wins)), row.entrant.member.id)
        }));
    }
    finishes
}

fn assert_even(divisions: &[u32], size: usize) {
    let sizes = sizes(divisions);
    let [smallest, largest] = [sizes.iter().min().unwrap(), sizes.iter().max().unwrap()];
    assert!(*smallest >= 2 && largest - smallest <= 1 && *largest <= size.max(3), "{sizes:?}");
    assert!(sizes.len() <= divisions.len().div_ceil(size), "{sizes:?}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    #[test]
    #[ignore = "long; .ci/run runs it"]
    fn in_an_unchanged_field_exactly_the_top_and_the_bottom_change_places(
        field in 2..=Tournament::MAX_ENTRANTS,
        size in 2..=Tournament::MAX_DIVISION,
        promote in 1..=8_usize,
        seed in any::<u64>(),
    ) {
        let finishes = play(field, size, promote, &mut Rng::with_seed(seed));
        let next = divide(&finishes.iter().map(|it| it.claim).collect::<Vec<_>>(), size);
        assert_even(&next, size);
        // A promotion place that nobody earned leaves the divisions to be evened out.
        let before = sizes(&finishes.iter().map(|it| it.division).collect::<Vec<_>>());
        let places = |upper: usize| promote.min(before[upper] / 2).min(before[upper + 1] / 2);
        let is_up = |it: &Finish| it.division > 0 && it.index < places(it.division as usize - 1);
        if finishes.iter().all(|it| !is_up(it) || it.points > 0) {
            for (finish, &next) in finishes.iter().zip(&next) {
                let own = finish.division as usize;
                let is_down = own + 1 < before.len() && before[own] - finish.index <= places(own);
                assert_eq!(next, finish.division + u32::from(is_down) - u32::from(is_up(finish)));
            }
        }
    }

    #[test]
    #[ignore = "long; .ci/run runs it"]
    fn the_rules_hold_as_the_field_grows_and_shrinks(
        field in 2..=Tournament::MAX_ENTRANTS,
        size in 2..=Tournament::MAX_DIVISION,
        promote in 1..=8_usize,
        leaving in 0.0..1.0_f32,
        seed in any::<u64>(),
    ) {
        let mut rng = Rng::with_seed(seed);
        let mut finishes = play(field, size, promote, &mut rng);
        finishes.retain(|_| rng.f32() >= leaving * leaving);
        let room = Tournament::MAX_ENTRANTS - finishes.len();
        let most = rng.choice([room, room.min(3)]).unwrap();
        let newcomers = rng.usize(..=most).max(2_usize.saturating_sub(finishes.len()));
        let claims = finishes.iter().map(|it| it.claim).chain(vec![Claim::NEWCOMER; newcomers]);
        let next = divide(&claims.collect::<Vec<_>>(), size);
        assert_even(&next, size);

        let (old, new) = next.split_at(finishes.len());
        assert!(new.is_sorted() && old.iter().all(|old| new.iter().all(|new| old <= new)));
        let has_room = sizes(&next).iter().all(|&size| size >= 2 * promote);
        for (at, (lower, &lower_next)) in finishes.iter().zip(old).enumerate() {
            let is_promoted = lower.claim.division < lower.division;
            assert!(!is_promoted || lower.points > 0 && lower.index < promote);
            assert!(!(is_promoted && has_room) || lower_next < lower.division);
            // Only promotion takes anyone past a player who finished above them.
            for (higher, &higher_next) in finishes[..at].iter().zip(old) {
                let may_pass = is_promoted && higher.division < lower.division;
                assert!(may_pass || higher_next <= lower_next);
            }
        }
    }
}

#[test]
fn an_organisers_choice_and_a_kept_place_come_before_an_ordinary_claim() {
    let claim = |division, ground| Claim { division, ground };
    let claims = [
        claim(0, Ground::Won),
        claim(0, Ground::Ordinary),
        claim(1, Ground::Placed),
        claim(0, Ground::Kept),
        claim(0, Ground::Placed),
        Claim::NEWCOMER,
    ];
    assert_eq!(divide(&claims, 3), [0, 1, 1, 0, 0, 1]);
}

#[test]
fn colours_even_out_and_pairs_swap_from_one_edition_to_the_next() {
    for players in 2..=Tournament::MAX_DIVISION {
        let mut whites = vec![0; players];
        let mut before = HashSet::new();
        for edition in 1..=12 {
            let games = pairings(&whites, edition);
            for (player, whites) in whites.iter_mut().enumerate() {
                *whites += surplus(&games, player);
                assert!(whites.abs() <= (edition % 2) as i32);
            }
            assert!(games.iter().all(|game| !before.contains(game)), "{players}: {edition}");
            before = games.into_iter().collect();
        }
    }
}

#[test]
fn colours_stay_even_when_divisions_are_reshuffled() {
    let mut rng = Rng::with_seed(1);
    let mut whites = vec![0; 32];
    for edition in 1..=100 {
        rng.shuffle(&mut whites);
        for division in whites.chunks_mut(8) {
            let games = pairings(division, edition);
            division.iter_mut().enumerate().for_each(|(at, it)| *it += surplus(&games, at));
        }
        assert!(whites.iter().all(|it| it.abs() <= 3), "{whites:?}");
    }
}
