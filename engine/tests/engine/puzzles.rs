use std::collections::HashSet;

use attangle_engine::{Puzzle, puzzles, solver};
use attangle_rules::{Colour, Variant};

#[test]
fn every_puzzle_has_one_solution_and_no_shorter_win() {
    for &Puzzle { position, wins_in, solution } in puzzles() {
        assert_eq!(position.turn(), Colour::White, "{position}");
        assert_eq!(solver::wins_in(&position, 3), Some(wins_in), "{position}");
        assert_eq!(solver::winning_moves(&position, wins_in), [solution], "{position}");
    }
}

#[test]
fn no_puzzle_is_given_away_by_the_captures_on_offer() {
    for Puzzle { position, solution, .. } in puzzles() {
        assert!(!solution.is_capture() || position.capture_count() >= 4, "{position}");
    }
}

#[test]
fn no_puzzle_is_a_reflection_or_rotation_of_another() {
    let mut seen = HashSet::new();
    for Puzzle { position, .. } in puzzles() {
        assert!(!seen.contains(position), "{position}");
        seen.extend(position.symmetries());
    }
}

#[test]
fn the_collection_is_large_and_varied() {
    let count = |test: &dyn Fn(&&Puzzle) -> bool| puzzles().iter().filter(test).count();
    assert!(puzzles().len() >= 600);
    assert!((1..=3).all(|length| count(&|puzzle| puzzle.wins_in == length) >= 120));
    assert!(2 * count(&|puzzle| puzzle.position.variant() == Variant::Classic) > puzzles().len());
    assert!(3 * count(&|puzzle| !puzzle.solution.is_capture()) > puzzles().len());
}

#[test]
fn every_stretch_mixes_lengths_and_variants_at_even_and_odd_indices() {
    for stretch in puzzles().windows(48) {
        let alternate = || stretch.iter().step_by(2);
        assert_eq!(alternate().map(|puzzle| puzzle.wins_in).collect::<HashSet<_>>().len(), 3);
        assert!(alternate().any(|puzzle| puzzle.position.variant() == Variant::Classic));
        assert!(alternate().any(|puzzle| puzzle.position.variant() != Variant::Classic));
    }
}
