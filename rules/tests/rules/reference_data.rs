//! Agreement with data made by a separate implementation.

use attangle_rules::{Move, Position, Refusal, Variant, Win, notation::MoveError, record::Record};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn move_trees_have_the_reference_sizes() {
    for row in rows(include_str!("data/perft.tsv")) {
        let position: Position = row[0].parse().unwrap();
        assert_eq!(position.to_string(), row[0]);
        for (depth, count) in (1..).zip(&row[1..]) {
            assert_eq!(position.perft(depth).to_string(), *count, "{position} at depth {depth}");
        }
    }
    let from_the_start = Variant::ALL.map(|variant| Position::new(variant).perft(5));
    assert_eq!(from_the_start, [52_629_912, 45_516_000, 215_589_777]);
}

/// The reference data's word for an error.
fn reason(error: &MoveError) -> &'static str {
    let refusal = match error {
        MoveError::Pass => return "no-passing",
        MoveError::NoSuchNumber { .. } => return "no-such-point",
        MoveError::Refused(refusal) => refusal,
        other => panic!("the data has no word for {other:?}"),
    };
    match refusal {
        Refusal::GameOver { .. } => "game-over",
        Refusal::NoSuchPoint { .. } => "no-such-point",
        Refusal::Void { .. } => "void",
        Refusal::Occupied { .. } => "occupied",
        Refusal::EmptyStock { .. } => "empty-stock",
        Refusal::SameAttacker { .. } => "same-attacker",
        Refusal::EmptyTarget { .. } => "empty-target",
        Refusal::OwnTarget { .. } => "own-target",
        Refusal::EmptyAttacker { .. } => "empty-attacker",
        Refusal::NotYours { .. } => "not-yours",
        Refusal::TowerTarget { .. } | Refusal::TowerAttacker { .. } => "tower",
        Refusal::NotInLine { .. } => "not-in-line",
        Refusal::Blocked { .. } => "blocked",
        Refusal::TooHigh { .. } => "too-high",
    }
}

#[test]
fn moves_have_the_reference_results() {
    for row in rows(include_str!("data/moves.tsv")) {
        let position: Position = row[0].parse().unwrap();
        let result = match position.read_move(row[1]) {
            Ok(mv) => position.play(mv).unwrap().to_string(),
            Err(error) => format!("refused: {}", reason(&error)),
        };
        assert_eq!(result, row[2], "{} in {position}", row[1]);
    }
}

#[test]
fn a_blocked_capture_names_the_first_stack_in_the_way() {
    let position: Position =
        "classic ..../...../....../wbbb.../....../...../w... w".parse().unwrap();
    let refusal = position.play("a1,d1-d4".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "d2 stands between d1 and d4");
}

#[test]
fn games_replay_to_the_reference_ends() {
    for game in crate::json_lines(include_str!("data/games.jsonl")) {
        let mut position: Position = game["variant"].as_str().unwrap().parse().unwrap();
        let moves = game["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
        let moves: Vec<_> = moves.collect();
        for (ply, mv) in moves.iter().enumerate() {
            assert_eq!(position.legal_moves().len(), game["legal_counts"][ply], "{position}");
            position = position.play(mv.parse::<Move>().unwrap()).unwrap();
        }
        assert_eq!(position.to_string(), game["final"]);
        let outcome = position.outcome().unwrap();
        assert_eq!(outcome.winner.to_string().to_lowercase(), game["winner"]);
        assert_eq!(outcome.by == Win::Towers, game["by"] == "towers");

        // Bare moves give the right winner even where the variant has to be assumed.
        let record = Record::read(moves.join(" ").as_bytes(), None).unwrap().record;
        assert_eq!(record.winner(), Some(outcome.winner));
    }
}
