use std::{fmt, str::FromStr};

use attangle_rules::{Move, ParseMoveError, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text;

/// Moves in order, written with spaces between.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(pub Vec<Move>);

impl Line {
    /// The position that the moves lead to.
    pub fn replay(&self, start: Position) -> Result<Position, attangle_rules::Refusal> {
        self.0.iter().try_fold(start, |position, &mv| position.play(mv))
    }

    /// How many moves it has in common with the beginning of `other`.
    pub fn shared_with(&self, other: &[Move]) -> usize {
        self.iter().zip(other).take_while(|(a, b)| a == b).count()
    }

    /// `start` and the position after each move, as far as the moves are legal.
    pub fn positions(&self, start: Position) -> impl Iterator<Item = Position> {
        let mut moves = self.0.iter();
        std::iter::successors(Some(start), move |position| position.play(*moves.next()?).ok())
    }
}

impl std::ops::Deref for Line {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, mv) in self.iter().enumerate() {
            write!(f, "{}{mv}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl FromStr for Line {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        text::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        text::deserialize(from)
    }
}
