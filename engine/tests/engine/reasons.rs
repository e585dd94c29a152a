//! Every reason is checked against the rules alone, over every move of many games.

use std::{collections::HashSet, mem::discriminant};

use attangle_engine::{
    Level, Puzzle, puzzles,
    reasons::{Flaw, Merit, Stake, Threat, flaw, merit, refutation, threats},
    solver,
};
use attangle_rules::{Cell, Colour, Move, Position, Variant};

use crate::{GO_ON, builds_tower, captures, finished, random_games, read};

/// Random games are full of loose stacks, and level 3's run short of room and of stock.
fn positions() -> impl Iterator<Item = Position> {
    let careful = (0..4).flat_map(|seed| {
        let step = move |at: &Position| at.play(Level::ALL[2].choose(at, seed, &GO_ON)?).ok();
        Variant::ALL.map(|variant| std::iter::successors(Some(Position::new(variant)), step))
    });
    random_games(6).flatten().chain(careful.flatten())
}

fn choices() -> impl Iterator<Item = (Position, Move)> {
    positions().flat_map(|at| at.legal_moves().into_iter().map(move |mv| (at, mv)))
}

fn wins(position: &Position, mv: Move) -> bool {
    position.play(mv).unwrap().outcome().is_some_and(|end| end.winner == position.turn())
}

/// What `player` gains by a capture, which must be legal for them.
fn stake(position: &Position, player: Colour, capture: Move) -> Stake {
    assert!(capture.is_capture());
    let position = position.with_turn(player);
    let replies = position.play(capture).unwrap().legal_moves();
    if wins(&position, capture) {
        Stake::Game
    } else if builds_tower(&position, capture) {
        Stake::Tower
    } else if replies.iter().any(|reply| reply.target() == capture.target()) {
        Stake::Exchange
    } else {
        Stake::Stack
    }
}

/// The most that `player` could gain by a capture, on one point or on any.
fn most_at_stake(position: &Position, player: Colour, on: Option<Cell>) -> Option<Stake> {
    let captures = captures(position, player).into_iter();
    let captures = captures.filter(|mv| on.is_none_or(|point| point == mv.target()));
    captures.map(|capture| stake(position, player, capture)).max()
}

fn is_real(position: &Position, player: Colour, threat: Threat) -> bool {
    threat.stake > Stake::Exchange && threat.stake == stake(position, player, threat.capture)
}

fn merit_is_true(before: &Position, mv: Move, merit: Merit) -> bool {
    let after = &before.play(mv).unwrap();
    let (us, them) = (before.turn(), after.turn());
    let is_new = |threat: Threat| {
        is_real(after, us, threat)
            && most_at_stake(before, us, Some(threat.capture.target())) < Some(threat.stake)
    };
    match merit {
        Merit::Wins => wins(before, mv),
        Merit::BuildsTower => builds_tower(before, mv),
        Merit::Captures => stake(before, us, mv) == Stake::Stack,
        Merit::Stops { threat } => {
            is_real(before, them, threat)
                && most_at_stake(after, them, Some(threat.capture.target())).is_none()
                && most_at_stake(after, them, None) < Some(threat.stake)
        }
        Merit::Guards { capture, recapture } => {
            let point = capture.target();
            most_at_stake(before, them, Some(point)) > Some(Stake::Exchange)
                && most_at_stake(after, them, Some(point)) == Some(Stake::Exchange)
                && recapture.target() == point
                && builds_tower(&after.play(capture).unwrap(), recapture)
        }
        Merit::Threatens { threat } => is_new(threat),
        Merit::DoubleThreat { threats: [first, second] } => {
            let blocks_both = |point| {
                let blocked = after.play(Move::Place(point)).unwrap();
                let blocks = |threat: Threat| blocked.play(threat.capture).is_err();
                blocks(first) && blocks(second)
            };
            is_new(first)
                && is_new(second)
                && first.capture.target() != second.capture.target()
                && !after.placements().iter().any(blocks_both)
        }
        _ => panic!("{merit:?} has no check"),
    }
}

fn flaw_is_true(before: &Position, mv: Move, flaw: Flaw) -> bool {
    let after = &before.play(mv).unwrap();
    let them = after.turn();
    let others = || before.legal_moves().into_iter().map(|other| before.play(other).unwrap());
    let was_avoidable = |reply: Threat| {
        is_real(after, them, reply)
            && others().any(|other| most_at_stake(&other, them, None) < Some(reply.stake))
    };
    let was_there = |reply: Threat| {
        captures(before, them).contains(&reply.capture)
            && stake(before, them, reply.capture) >= reply.stake
    };
    match flaw {
        Flaw::MissesWin { win } => wins(before, win) && !wins(before, mv),
        Flaw::AllowsWin { reply } => {
            wins(after, reply) && others().any(|other| solver::wins_in(&other, 1).is_none())
        }
        Flaw::IgnoresThreat { reply } => was_avoidable(reply) && was_there(reply),
        Flaw::LeavesOpen { reply } => was_avoidable(reply) && !was_there(reply),
        Flaw::MissesTower { capture } => builds_tower(before, capture) && !builds_tower(before, mv),
        _ => panic!("{flaw:?} has no check"),
    }
}

#[test]
fn threats_are_all_the_captures_with_their_stakes() {
    for (position, player) in positions().flat_map(|at| Colour::ALL.map(|player| (at, player))) {
        let threats = threats(&position, player);
        let listed: HashSet<_> = threats.iter().map(|it| (it.capture, it.stake)).collect();
        let all = captures(&position, player).into_iter();
        assert_eq!(listed, all.map(|mv| (mv, stake(&position, player, mv))).collect());
        assert!(threats.is_sorted_by(|a, b| a.stake >= b.stake), "{position}");
    }
}

#[test]
fn every_merit_is_true_and_every_kind_occurs() {
    let mut kinds = HashSet::new();
    for (position, mv) in choices() {
        let Some(merit) = merit(&position, mv) else {
            assert!(!wins(&position, mv) && !builds_tower(&position, mv), "{position}: {mv}");
            continue;
        };
        assert!(merit_is_true(&position, mv, merit), "{position}: {mv} {merit:?}");
        kinds.insert(discriminant(&merit));
    }
    assert_eq!(kinds.len(), 7);
}

#[test]
fn every_flaw_is_true_and_every_kind_occurs() {
    let mut kinds = HashSet::new();
    for (position, mv) in choices() {
        let Some(flaw) = flaw(&position, mv) else {
            assert!(wins(&position, mv) || solver::wins_in(&position, 1).is_none(), "{position}");
            continue;
        };
        assert!(flaw_is_true(&position, mv, flaw), "{position}: {mv} {flaw:?}");
        kinds.insert(discriminant(&flaw));
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn every_wrong_answer_to_a_puzzle_is_refuted() {
    let mut slower_wins = 0;
    for &Puzzle { position, wins_in, solution } in &puzzles()[..48] {
        for mv in position.legal_moves() {
            let refutation = refutation(&position, mv, wins_in);
            assert_eq!(refutation.is_none(), mv == solution, "{position}: {mv}");
            let Some(refutation) = refutation else { continue };
            let next = position.play(mv).unwrap();
            let left = solver::wins_in(&next.play(refutation.reply).unwrap(), wins_in - 1);
            assert_eq!(left, None, "{position}: {mv}");
            assert!(refutation.merit.is_none_or(|it| merit_is_true(&next, refutation.reply, it)));
            if let Some(moves) = refutation.slower_win {
                assert!(solver::winning_moves(&position, moves).contains(&mv), "{position}: {mv}");
                slower_wins += 1;
            }
        }
    }
    assert!(slower_wins > 0);
}

#[test]
fn an_illegal_move_has_no_reasons() {
    let start = Position::new(Variant::Modern);
    for (position, mv) in [(start, "d4"), (start, "i1"), (start, "d1,d5-d3"), (finished(), "a1")] {
        let mv = read(mv);
        assert_eq!((merit(&position, mv), flaw(&position, mv)), (None, None));
        assert_eq!(refutation(&position, mv, 1), None);
    }
}
