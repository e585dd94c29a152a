use std::fmt;

use super::{Record, tag};
use crate::{Colour, Position};

const LINE_WIDTH: usize = 80;

impl Record {
    fn result(&self) -> &'static str {
        match self.winner {
            Some(Colour::White) => "1-0",
            Some(Colour::Black) => "0-1",
            None => "*",
        }
    }

    /// Each move number with its moves, such as `1. d1 d3`, then the result.
    fn rounds(&self) -> Vec<String> {
        let late_start = self.start.turn().index().min(self.moves.len());
        let (opening, rest) = self.moves.split_at(late_start);
        let opening = opening.iter().map(|mv| format!("1... {mv}"));
        let rest = (late_start + 1..).zip(rest.chunks(2)).map(|(number, moves)| {
            moves.iter().fold(format!("{number}."), |round, mv| format!("{round} {mv}"))
        });
        opening.chain(rest).chain([self.result().to_owned()]).collect()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        tag::write(f, "Variant", self.variant().name())?;
        self.tags().try_for_each(|(name, value)| tag::write(f, name, value))?;
        tag::write(f, "Result", self.result())?;
        if self.start != Position::new(self.variant()) {
            tag::write(f, "Position", &self.start.to_string())?;
        }
        // Starting on a full line leaves an empty one after the tags.
        let mut width = LINE_WIDTH;
        for round in self.rounds() {
            let fits = width + 1 + round.len() <= LINE_WIDTH;
            width = if fits { width + 1 + round.len() } else { round.len() };
            write!(f, "{}{round}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(f)
    }
}
