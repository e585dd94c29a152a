use std::{collections::HashSet, mem};

use attangle_engine::{Hint, Reason, hint, solver};
use attangle_rules::Position;

use crate::{GO_ON, STOPPED, finished, known_wins, random_games};

fn is_true(position: &Position, Hint { mv, reason }: Hint) -> bool {
    let mover = position.turn();
    let next = position.play(mv).unwrap();
    match reason {
        Reason::WinsNow => next.outcome().is_some_and(|outcome| outcome.winner == mover),
        Reason::ForcesWin { wins_in } => solver::winning_moves(position, wins_in).contains(&mv),
        Reason::BuildsTower => next.towers(mover) > position.towers(mover),
        Reason::Stops { capture } => {
            position.with_turn(!mover).play(capture).is_ok() && next.play(capture).is_err()
        }
        Reason::Threatens { capture } => {
            position.play(capture).is_err() && next.with_turn(mover).play(capture).is_ok()
        }
        Reason::Captures => mv.is_capture(),
        Reason::HoldsOut => {
            let lasts = |mv| solver::wins_in(&position.play_unchecked(mv), 3).unwrap();
            position.legal_moves().into_iter().map(lasts).max() == Some(lasts(mv))
        }
        Reason::Improves => !mv.is_capture(),
    }
}

#[test]
fn every_reason_is_true_of_its_move() {
    let mut kinds = HashSet::new();
    // Stopped hints take no time, and must be just as true.
    for position in random_games(5).flatten() {
        let Some(hint) = hint(&position, &STOPPED) else { continue };
        assert!(is_true(&position, hint), "{position}: {hint:?}");
        kinds.insert(mem::discriminant(&hint.reason));
    }
    assert!(kinds.len() >= 6);
}

#[test]
fn the_quickest_win_is_announced_and_the_loser_told_to_hold_out() {
    for (position, length, moves) in known_wins() {
        let Hint { mv, reason } = hint(&position, &GO_ON).unwrap();
        assert!(moves.contains(&mv), "{position}");
        if length == 1 {
            assert_eq!(reason, Reason::WinsNow);
            continue;
        }
        assert_eq!(reason, Reason::ForcesWin { wins_in: length });
        let lost = position.play(mv).unwrap();
        let consolation = hint(&lost, &GO_ON).unwrap();
        assert_eq!(consolation.reason, Reason::HoldsOut);
        assert!(is_true(&lost, consolation), "{lost}");
    }
}

#[test]
fn a_finished_game_gets_no_hint() {
    assert_eq!(hint(&finished(), &GO_ON), None);
}
