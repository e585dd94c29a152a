use std::sync::LazyLock;

use attangle_rules::{Move, Position};

/// A position in which White, to move, forces a win with exactly one first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where the puzzle starts.
    pub position: Position,
    /// The fewest moves in which White wins: 1, 2 or 3.
    pub wins_in: u8,
    /// The only first move that wins so quickly.
    pub solution: Move,
}

/// The shipped puzzles, with difficulties and variants mixed throughout.
///
/// Later releases only add to the end, so an index always names the same puzzle.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../data/puzzles.tsv").lines();
        lines.map(|line| parse(line).expect("a test reads every shipped puzzle")).collect()
    });
    &PUZZLES
}

fn parse(line: &str) -> Option<Puzzle> {
    let mut fields = line.split('\t');
    Some(Puzzle {
        position: fields.next()?.parse().ok()?,
        wins_in: fields.next()?.parse().ok()?,
        solution: fields.next()?.parse().ok()?,
    })
}
