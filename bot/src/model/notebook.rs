//! What a member has worked out about one game, for their eyes only.

use attangle_rules::Move;
use serde::{Deserialize, Serialize};

use super::Line;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    /// Oldest first. None begins another, so together they are a tree's branches.
    lines: Vec<TriedLine>,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct TriedLine {
    /// From the game's starting position.
    moves: Line,
    /// The game's own moves when the line was tried.
    played: Line,
}

impl Notebook {
    /// The oldest makes way for any beyond this. So many fit in a menu.
    pub const MOST_LINES: usize = 25;
    pub const LONGEST_NOTE: u16 = 400;

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter().map(|line| &line.moves)
    }

    pub fn add(&mut self, moves: Line, played: &[Move]) {
        if played.starts_with(&moves) || self.lines().any(|line| line.starts_with(&moves)) {
            return;
        }
        self.lines.retain(|line| !moves.starts_with(&line.moves));
        self.lines.push(TriedLine { moves, played: Line(played.to_vec()) });
        self.lines.drain(..self.lines.len().saturating_sub(Self::MOST_LINES));
    }

    /// Drops the lines that the game has since left behind, or has played out.
    pub fn prune(&mut self, played: &[Move]) {
        self.lines.retain(|line| {
            let is_possible = line.played.starts_with(played) || line.moves.starts_with(played);
            is_possible && !played.starts_with(&line.moves)
        });
    }

    /// Forgets the last of `moves` and all that follows it. What led there stays.
    pub fn forget(&mut self, moves: &[Move], played: &[Move]) {
        self.lines.retain(|line| !line.moves.starts_with(moves));
        self.add(Line(moves[..moves.len().saturating_sub(1)].to_vec()), played);
    }

    /// The moves that have been tried after `moves`, newest first.
    pub fn branches(&self, moves: &[Move]) -> Vec<Move> {
        let mut branches = Vec::new();
        for next in self.lines().rev().filter_map(|line| line.strip_prefix(moves)?.first()) {
            if !branches.contains(next) {
                branches.push(*next);
            }
        }
        branches
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> Line {
        text.parse().unwrap()
    }

    fn listed(notebook: &Notebook) -> Vec<String> {
        notebook.lines().map(Line::to_string).collect()
    }

    #[test]
    fn lines_branch_and_are_pruned_as_the_game_moves_on() {
        let mut notebook = Notebook::default();
        for tried in ["d4 a1", "d4 a1 a2", "d4 a1 b2", "d4 c3", "d4 a1", "d4", "g1"] {
            notebook.add(line(tried), &line("d4"));
        }
        notebook.prune(&line("d4"));
        assert_eq!(listed(&notebook), ["d4 a1 a2", "d4 a1 b2", "d4 c3", "g1"]);
        assert_eq!(Line(notebook.branches(&line("d4"))), line("c3 a1"));
        notebook.prune(&line("d4 a1"));
        assert_eq!(listed(&notebook), ["d4 a1 a2", "d4 a1 b2"]);
        notebook.prune(&line("d4 a1 b2"));
        assert!(listed(&notebook).is_empty());
    }

    #[test]
    fn forgetting_a_move_keeps_what_led_to_it() {
        let mut notebook = Notebook::default();
        notebook.add(line("d4 a1 a2 a3"), &[]);
        notebook.forget(&line("d4 a1 a2"), &[]);
        assert_eq!(listed(&notebook), ["d4 a1"]);
    }
}
