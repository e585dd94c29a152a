use attangle_engine::solver::{toughest_defence, winning_moves, wins_in};
use attangle_rules::{Move, Position, Variant};

use crate::{finished, known_wins, random_game, random_games};

/// The definition of a winning move, with no short cuts.
fn plainly_wins(position: &Position, mv: Move, moves: u8) -> bool {
    let next = position.play_unchecked(mv);
    next.legal_moves().iter().all(|&reply| {
        let after = next.play_unchecked(reply);
        moves > 1 && after.legal_moves().iter().any(|&mv| plainly_wins(&after, mv, moves - 1))
    })
}

#[test]
fn the_solver_agrees_with_the_reference() {
    for (position, length, moves) in known_wins() {
        assert_eq!(wins_in(&position, 3), Some(length), "{position}");
        assert_eq!(winning_moves(&position, length), moves, "{position}");
        assert_eq!(winning_moves(&position, length - 1), [], "{position}");
    }
}

/// Checks the solver against the definition, and says whether there is a win.
fn agrees(position: &Position, length: u8) -> bool {
    let mut expected = position.legal_moves().to_vec();
    expected.retain(|&mv| plainly_wins(position, mv, length));
    expected.sort();
    assert_eq!(winning_moves(position, length), expected, "{position}");
    !expected.is_empty()
}

#[test]
fn the_solver_agrees_with_plain_search_at_the_ends_of_games() {
    let endings = random_games(20).flat_map(|game| game.into_iter().rev().take(6));
    assert!(endings.filter(|position| agrees(position, 2)).count() > 60);
}

#[test]
fn the_solver_sees_wins_by_leaving_no_move() {
    let mut wins = 0;
    for seed in 0..40 {
        // Too early for towers to decide it.
        let board = random_game(Variant::Modern, seed)[8].to_string();
        let board = board.rsplitn(3, ' ').last().unwrap();
        let position = format!("{board} {} {}", seed % 4, seed % 3).parse().unwrap();
        wins += (1..=3).filter(|&length| agrees(&position, length)).count();
    }
    assert!(wins > 10);
}

#[test]
fn the_toughest_defence_makes_the_win_take_its_full_length() {
    for (position, length, moves) in known_wins().filter(|&(_, length, _)| length > 1) {
        let next = position.play(moves[0]).unwrap();
        let defended = next.play(toughest_defence(&next, length - 1).unwrap()).unwrap();
        assert_eq!(wins_in(&defended, 3), Some(length - 1), "{position}");
    }
}

#[test]
fn the_toughest_defence_escapes_after_a_wrong_move() {
    for (position, length, moves) in known_wins().filter(|&(_, length, _)| length > 1) {
        for wrong in position.legal_moves().into_iter().filter(|mv| !moves.contains(mv)).take(3) {
            let next = position.play(wrong).unwrap();
            let defended = next.play(toughest_defence(&next, length - 1).unwrap()).unwrap();
            assert_eq!(wins_in(&defended, length - 1), None, "{position} after {wrong}");
        }
    }
}

#[test]
fn a_finished_game_has_nothing_to_solve() {
    assert_eq!(winning_moves(&finished(), 3), []);
    assert_eq!(wins_in(&finished(), 3), None);
    assert_eq!(toughest_defence(&finished(), 3), None);
}
