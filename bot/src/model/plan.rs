//! Conditional moves.

use std::{fmt, str::FromStr};

use attangle_rules::{Move, ParseMoveError, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text;

const ANY: &str = "any";

/// The opponent's moves in turn, each with its answer. `None` is whatever they play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan(pub Vec<(Option<Move>, Move)>);

/// One player's plans from the present position. No two answer the same moves differently.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans(Vec<Plan>);

/// A plan already answers `after` with `planned`.
#[derive(Debug, PartialEq)]
pub struct Conflict {
    pub after: Option<Move>,
    pub planned: Move,
}

impl Plan {
    pub const MOST_ANSWERS: usize = 8;
}

impl Plans {
    pub const MOST_LINES: usize = 20;

    pub fn lines(&self) -> &[Plan] {
        &self.0
    }

    /// Adds a plan, which replaces any that it extends.
    pub fn add(&mut self, new: Plan) -> Result<(), Conflict> {
        for old in &self.0 {
            let fork = old.0.iter().zip(&new.0).find(|(old, new)| old != new);
            if let Some((&(after, planned), _)) = fork.filter(|(old, new)| old.0 == new.0) {
                return Err(Conflict { after, planned });
            }
        }
        if !self.0.iter().any(|old| old.0.starts_with(&new.0)) {
            self.0.retain(|old| !new.0.starts_with(&old.0));
            self.0.push(new);
        }
        Ok(())
    }

    pub fn retain(&mut self, keep: impl FnMut(&Plan) -> bool) {
        self.0.retain(keep);
    }

    /// The planned answer to `played`, if it is legal in `position`. A plan that names the move
    /// comes before one for any. Only the plans that go on from there are kept.
    pub fn answer(&mut self, played: Move, position: &Position) -> Option<Move> {
        let expects = |plan: &Plan, expected| plan.0.first().is_some_and(|step| step.0 == expected);
        let expected = Some(played).filter(|&mv| self.0.iter().any(|plan| expects(plan, Some(mv))));
        self.0.retain(|plan| expects(plan, expected) && position.play(plan.0[0].1).is_ok());
        let (_, answer) = *self.0.first()?.0.first()?;
        self.0.retain_mut(|plan| {
            plan.0.remove(0);
            !plan.0.is_empty()
        });
        Some(answer)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = |(theirs, mine): &(Option<Move>, Move)| {
            format!("{} {mine}", theirs.map_or(ANY.to_owned(), |mv| mv.to_string()))
        };
        f.write_str(&self.0.iter().map(step).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Plan {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words: Vec<_> = text.split_whitespace().collect();
        let step = |pair: &[&str]| {
            Ok(((pair[0] != ANY).then(|| pair[0].parse()).transpose()?, pair[1].parse()?))
        };
        words.chunks_exact(2).map(step).collect::<Result<_, _>>().map(Self)
    }
}

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        text::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Plan {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        text::deserialize(from)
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

    fn answer(plans: &mut Plans, played: &str) -> Option<Move> {
        let played = played.parse().unwrap();
        plans.answer(played, &Position::new(attangle_rules::Variant::Classic).play(played).unwrap())
    }

    #[test]
    fn any_answers_what_no_other_plan_names_and_only_legally() {
        let planned = plans(&["any d4 any c3", "a1 a2"]);
        assert_eq!(answer(&mut planned.clone(), "a1"), "a2".parse().ok());
        for (played, expected, left) in
            [("b1", "d4".parse().ok(), &["any c3"][..]), ("d4", None, &[])]
        {
            let mut planned = planned.clone();
            assert_eq!(answer(&mut planned, played), expected);
            assert_eq!(planned, plans(left));
        }
    }

    #[test]
    fn a_longer_line_replaces_its_beginning() {
        assert_eq!(plans(&["a1 a2", "a1 a2 b1 b2", "a1 a2"]), plans(&["a1 a2 b1 b2"]));
    }

    #[test]
    fn one_move_cannot_have_two_answers() {
        let conflict = plans(&["a1 a2 b1 b2"]).add("a1 a2 b1 c3".parse().unwrap()).unwrap_err();
        assert_eq!(format!("{} {}", conflict.after.unwrap(), conflict.planned), "b1 b2");
    }

    #[test]
    fn an_answer_keeps_only_the_lines_that_matched() {
        let mut planned = plans(&["a1 a2 b1 b2", "a1 a2 c1 c2", "d1 d2"]);
        assert_eq!(answer(&mut planned, "a1"), "a2".parse().ok());
        assert_eq!(planned, plans(&["b1 b2", "c1 c2"]));
        assert_eq!(answer(&mut planned, "d1"), None);
        assert_eq!(planned, Plans::default());
    }
}
