use attangle_engine::solver::{winning_moves, wins_in};
use attangle_rules::{Move, Position};

/// Positions, the fewest moves that win each, and every first move that does it.
pub fn known_wins() -> impl Iterator<Item = (Position, u8, Vec<Move>)> {
    include_str!("data/wins.tsv").lines().skip(1).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        let mut moves: Vec<Move> = fields[2].split(' ').map(|mv| mv.parse().unwrap()).collect();
        moves.sort();
        (fields[0].parse().unwrap(), fields[1].parse().unwrap(), moves)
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
