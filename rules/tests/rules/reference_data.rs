//! Agreement with data made by a separate implementation.

use attangle_rules::Position;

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
}
