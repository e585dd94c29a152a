use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use attangle_engine::{Analysis, Engine, Limits, evaluation::Network, solver};
use attangle_rules::{Position, Variant};

use crate::{GO_ON, STOPPED, finished, known_wins, random_games};

fn search(position: &Position, limits: Limits) -> Analysis {
    Engine::new(1, 7).search(position, limits, &GO_ON).unwrap()
}

/// A refactoring keeps this total. A change that moves it needs a match: see docs/engine.md.
#[test]
fn the_search_visits_the_same_nodes_as_ever() {
    let nodes = |line: &str| {
        let limits = Limits::default().depth(7);
        Engine::new(1, 0).search(&line.parse().unwrap(), limits, &GO_ON).unwrap().nodes
    };
    assert_eq!(include_str!("data/fingerprint.txt").lines().map(nodes).sum::<u64>(), 120_618);
}

#[test]
fn known_wins_are_found_and_end_the_search() {
    for (position, length, moves) in known_wins() {
        let analysis = search(&position, Limits::default());
        let found = analysis.score.moves_to_win().unwrap();
        // The search may settle for a slower win, but its move must keep the promise.
        assert!((length..=length + 1).contains(&(found as u8)), "{position}: a win in {found}");
        let winners = if found == i32::from(length) {
            moves
        } else {
            solver::winning_moves(&position, length + 1)
        };
        assert!(winners.contains(&analysis.best), "{position}");
        assert_eq!(analysis.score.chances(), 1.0);
    }
}

#[test]
fn results_that_the_search_announces_are_forced() {
    let mut checked = 0;
    for position in random_games(8).flatten().filter(|position| position.outcome().is_none()) {
        let analysis = search(&position, Limits::default().nodes(1_000));
        match analysis.score.moves_to_win() {
            Some(moves @ 1..=3) => {
                let winners = solver::winning_moves(&position, moves as u8);
                assert!(winners.contains(&analysis.best), "{position}");
            }
            Some(moves @ -3..=-1) => {
                for mv in position.legal_moves() {
                    let next = position.play_unchecked(mv);
                    assert!(solver::wins_in(&next, -moves as u8).is_some(), "{position} {mv}");
                }
            }
            _ => continue,
        }
        checked += 1;
    }
    assert!(checked > 50);
}

#[test]
fn a_seed_and_a_node_limit_fix_the_result() {
    for variant in Variant::ALL {
        let start = Position::new(variant);
        let limits = Limits::default().nodes(20_000);
        let analysis = search(&start, limits);
        assert_eq!(analysis, search(&start, limits));
        assert_eq!(analysis.nodes, 20_000);
        assert_eq!(analysis.line[0], analysis.best);
        assert!(analysis.line.iter().try_fold(start, |at, &mv| at.play(mv)).is_ok());
    }
}

#[test]
fn depth_and_time_end_a_search() {
    static MILLISECONDS: AtomicU64 = AtomicU64::new(0);
    let ticking = || Duration::from_millis(MILLISECONDS.fetch_add(1, Ordering::Relaxed));
    let start = Position::new(Variant::Classic);

    assert_eq!(search(&start, Limits::default().depth(3)).depth, 3);
    search(&start, Limits::default().time(Duration::from_millis(50)).clock(ticking));
    assert!((50..55).contains(&MILLISECONDS.load(Ordering::Relaxed)));
}

#[test]
fn a_search_with_nothing_to_spend_still_has_a_move() {
    let start = Position::new(Variant::Grand);
    let stopped = Engine::new(0, 0).search(&start, Limits::default(), &STOPPED).unwrap();
    let [no_nodes, no_depth] = [Limits::default().nodes(0), Limits::default().depth(0)]
        .map(|limits| search(&start, limits));
    for analysis in [stopped, no_nodes, no_depth] {
        assert_eq!(analysis.depth, 1);
        assert!(start.play(analysis.best).is_ok());
    }
}

#[test]
fn a_finished_game_has_no_best_move() {
    assert_eq!(Engine::new(1, 0).search(&finished(), Limits::default(), &GO_ON), None);
}

#[test]
fn symmetric_positions_are_worth_the_same() {
    let network = Network::shipped();
    for position in random_games(1).flatten() {
        let worth = network.evaluate(&position);
        assert!(position.symmetries().all(|image| network.evaluate(&image) == worth), "{position}");
    }
}
