use std::collections::HashSet;

use attangle_engine::Level;
use attangle_rules::{Position, Variant};

use crate::{GO_ON, STOPPED, finished, known_wins, random_games};

#[test]
fn levels_are_numbered_from_one_to_five() {
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4, 5]);
    assert_eq!([1, 2, 3, 4, 5].map(Level::from_number), Level::ALL.map(Some));
    assert_eq!([0, 6].map(Level::from_number), [None; 2]);
}

#[test]
fn every_level_moves_until_the_game_is_over_even_when_stopped() {
    for position in random_games(1).flatten() {
        for level in Level::ALL {
            let chosen = level.choose(&position, 0, &STOPPED);
            assert_eq!(chosen.is_none(), position.outcome().is_some(), "{position}");
            assert!(chosen.is_none_or(|mv| position.play(mv).is_ok()), "{position}");
        }
    }
    assert_eq!(Level::ALL[4].choose(&finished(), 0, &GO_ON), None);
}

#[test]
fn openings_vary_with_the_seed_and_only_with_it() {
    for level in &Level::ALL[..4] {
        for start in Variant::ALL.map(Position::new) {
            let choose = |seed| level.choose(&start, seed, &GO_ON);
            assert!((0..8).map(choose).collect::<HashSet<_>>().len() >= 3, "{level:?} {start}");
            assert_eq!(choose(1), choose(1));
        }
    }
}

#[test]
fn the_first_level_overlooks_some_wins_and_the_upper_ones_none() {
    let wins_at_once = |level: Level| {
        let easy = known_wins().filter(|&(_, length, _)| length == 1);
        let tries = easy.flat_map(|(position, _, moves)| {
            (0..10).map(move |seed| moves.contains(&level.choose(&position, seed, &GO_ON).unwrap()))
        });
        tries.filter(|&won| won).count()
    };
    assert!((15..65).contains(&wins_at_once(Level::ALL[0])));
    for &level in &Level::ALL[2..] {
        assert_eq!(wins_at_once(level), 80);
    }
}
