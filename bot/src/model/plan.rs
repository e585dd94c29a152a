use attangle_rules::Move;
use serde::{Deserialize, Serialize};

use super::Line;

/// One player's conditional moves. Each line alternates the opponent's move and the answer to it,
/// starting from the present position, and no two lines answer the same moves differently.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans(Vec<Line>);

/// A line already answers `after` with `planned`.
#[derive(Debug, PartialEq)]
pub struct Conflict {
    pub after: Move,
    pub planned: Move,
}

impl Plans {
    pub fn lines(&self) -> &[Line] {
        &self.0
    }

    /// Adds a line of even length, which replaces any that it extends.
    pub fn add(&mut self, new: Line) -> Result<(), Conflict> {
        for old in &self.0 {
            let fork = old.iter().zip(new.iter()).position(|(a, b)| a != b);
            if let Some(fork) = fork.filter(|fork| fork % 2 == 1) {
                return Err(Conflict { after: old[fork - 1], planned: old[fork] });
            }
        }
        if !self.0.iter().any(|old| old.starts_with(&new)) {
            self.0.retain(|old| !new.starts_with(old));
            self.0.push(new);
        }
        Ok(())
    }

    pub fn retain(&mut self, keep: impl FnMut(&Line) -> bool) {
        self.0.retain(keep);
    }

    /// The planned answer to `played`. Only the lines that go on from there are kept.
    pub fn answer(&mut self, played: Move) -> Option<Move> {
        self.0.retain(|line| line.first() == Some(&played));
        let answer = *self.0.first()?.get(1)?;
        self.0.retain_mut(|line| {
            line.0.drain(..2.min(line.len()));
            !line.is_empty()
        });
        Some(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plans(lines: &[&str]) -> Plans {
        let mut plans = Plans::default();
        lines.iter().for_each(|line| plans.add(line.parse().unwrap()).unwrap());
        plans
    }

    #[test]
    fn a_longer_line_replaces_its_beginning() {
        assert_eq!(plans(&["a1 a2", "a1 a2 b1 b2", "a1 a2"]), plans(&["a1 a2 b1 b2"]));
    }

    #[test]
    fn one_move_cannot_have_two_answers() {
        let conflict = plans(&["a1 a2 b1 b2"]).add("a1 a2 b1 c3".parse().unwrap()).unwrap_err();
        assert_eq!(format!("{} {}", conflict.after, conflict.planned), "b1 b2");
    }

    #[test]
    fn an_answer_keeps_only_the_lines_that_matched() {
        let mut planned = plans(&["a1 a2 b1 b2", "a1 a2 c1 c2", "d1 d2"]);
        assert_eq!(planned.answer("a1".parse().unwrap()), "a2".parse().ok());
        assert_eq!(planned, plans(&["b1 b2", "c1 c2"]));
        assert_eq!(planned.answer("d1".parse().unwrap()), None);
        assert_eq!(planned, Plans::default());
    }
}
