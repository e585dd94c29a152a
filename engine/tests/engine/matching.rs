use attangle_engine::{Level, Matcher, Strength};
use attangle_rules::{Colour, Position, Variant};
use fastrand::Rng;

use crate::{GO_ON, STOPPED, random_games};

/// Whether `first` beats `second` in one game of `classic`, with colours drawn at random.
fn beats(first: Strength, second: Strength, rng: &mut Rng) -> bool {
    let colour = Colour::ALL[usize::from(rng.bool())];
    let mut position = Position::new(Variant::Classic);
    loop {
        let mover = if position.turn() == colour { first } else { second };
        let Some(mv) = mover.choose(&position, rng.u64(..), &GO_ON) else {
            return position.outcome().unwrap().winner == colour;
        };
        position = position.play(mv).unwrap();
    }
}

fn after(matcher: Matcher, games: usize, person_won: bool) -> Matcher {
    (0..games).fold(matcher, |matcher, _| matcher.after_game(person_won))
}

#[test]
fn a_whole_strength_plays_its_levels_moves() {
    for (seed, position) in (0..).zip(random_games(1).flatten()) {
        for &level in &Level::ALL[..4] {
            let chosen = Strength::from(level).choose(&position, seed, &GO_ON);
            assert_eq!(chosen, level.choose(&position, seed, &GO_ON), "{position}");
        }
    }
    assert_eq!(Strength::from(Level::ALL[4]), Strength::MAX);
    assert_eq!([500, 501, u16::MAX].map(Strength::from_hundredths), [Strength::MAX; 3]);
}

#[test]
fn every_strength_moves_until_the_game_is_over_even_when_stopped() {
    for position in random_games(1).flatten() {
        for hundredths in [0, 50, 150, 250, 399, 401, 499, 500] {
            let chosen = Strength::from_hundredths(hundredths).choose(&position, 0, &STOPPED);
            assert_eq!(chosen.is_none(), position.outcome().is_some(), "{position}");
            assert!(chosen.is_none_or(|mv| position.play(mv).is_ok()), "{position}");
        }
    }
}

#[test]
fn each_half_level_beats_the_one_below() {
    let mut rng = Rng::with_seed(0);
    for lower in (0..300).step_by(50) {
        let [weaker, stronger] = [lower, lower + 50].map(Strength::from_hundredths);
        let wins = (0..100).filter(|_| beats(stronger, weaker, &mut rng)).count();
        assert!(wins > 60, "{stronger:?} won {wins} of 100");
    }
}

#[test]
fn a_matcher_wins_about_half_of_games_11_to_50() {
    let mut rng = Rng::with_seed(0);
    for &level in &Level::ALL[..3] {
        let mut matcher = Matcher::default();
        let results = (0..50).map(|_| {
            let won = beats(matcher.strength(), level.into(), &mut rng);
            matcher = matcher.after_game(!won);
            won
        });
        let wins = results.skip(10).filter(|&won| won).count();
        assert!((16..=24).contains(&wins), "{wins} of 40 against {level:?}");
    }
}

#[test]
fn a_matcher_starts_below_level_1_and_spans_the_scale() {
    assert!(Matcher::default().strength() < Level::ALL[0].into());
    let top = after(Matcher::default(), 10, true);
    assert_eq!(top.strength(), Strength::MAX);
    assert_eq!(after(top, 20, false).strength().hundredths(), 0);
}

#[test]
fn a_settled_matcher_moves_gently_but_follows_a_streak() {
    let results = [true, false].into_iter().cycle().take(20);
    let settled = results.fold(Matcher::default(), Matcher::after_game);
    let gain = |games| {
        after(settled, games, true).strength().hundredths() - settled.strength().hundredths()
    };
    assert!((1..=10).contains(&gain(1)));
    assert!(gain(10) > 200);
}

#[test]
fn a_matcher_survives_storage_and_any_number_gives_one_that_works() {
    assert_eq!(Matcher::default().to_bits(), 0x0032_0032);
    let mut rng = Rng::with_seed(0);
    for bits in (0..1_000).map(|_| rng.u32(..)).chain([0, 0x8000_0000, u32::MAX]) {
        for person_won in [true, false] {
            let matcher = Matcher::from_bits(bits).after_game(person_won);
            assert!(matcher.strength() <= Strength::MAX);
            assert_eq!(Matcher::from_bits(matcher.to_bits()), matcher);
        }
    }
}
