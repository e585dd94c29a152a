//! Whole games, written for export and read as people bring them.
//!
//! ```
//! use attangle_rules::record::{Record, VariantChoice};
//! use attangle_rules::{Colour, Position, Variant};
//!
//! let moves = ["d4".parse()?, "d3".parse()?];
//! let record = Record::new(Position::new(Variant::Classic), moves)?
//!     .tag("White", "Alice")
//!     .won_by(Colour::Black);
//! let text = "[Variant \"classic\"]\n[White \"Alice\"]\n[Result \"0-1\"]\n\n1. d4 d3 0-1\n";
//! assert_eq!(record.to_string(), text);
//! assert_eq!(Record::read(text.as_bytes(), None)?.record, record);
//!
//! let reading = Record::read(b"Our game: 1. H1 a1", None)?;
//! assert_eq!(reading.record.variant(), Variant::Grand);
//! assert_eq!(reading.variant_choice, VariantChoice::OnlyFit);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod abstract_play;
mod decode;
mod ending;
mod error;
mod move_text;
mod prose;
mod read;
mod scan;
mod tag;
mod title;
mod variant_names;
mod write;

pub use error::RecordError;
pub use read::{Reading, VariantChoice};

use crate::{Colour, Move, Position, Refusal, Variant};

/// A game whose moves are all legal, finished or not. `Display` writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Position,
    moves: Vec<Move>,
    end: Position,
    tags: Vec<(String, String)>,
    winner: Option<Colour>,
}

impl Record {
    /// The most that [`Record::read`] accepts.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// The game of `moves` from `start`, without tags.
    ///
    /// # Errors
    ///
    /// Why the first illegal move is illegal.
    pub fn new(start: Position, moves: impl IntoIterator<Item = Move>) -> Result<Self, Refusal> {
        let mut record = Self::starting_at(start);
        moves.into_iter().try_for_each(|mv| record.play(mv))?;
        Ok(record)
    }

    fn starting_at(start: Position) -> Self {
        let winner = start.outcome().map(|outcome| outcome.winner);
        Self { start, moves: Vec::new(), end: start, tags: Vec::new(), winner }
    }

    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.end = self.end.play(mv)?;
        self.moves.push(mv);
        self.winner = self.end.outcome().map(|outcome| outcome.winner);
        Ok(())
    }

    /// The number that the move after `played` others has. A number covers White and Black.
    fn move_number(&self, played: usize) -> usize {
        (played + self.start.turn().index()) / 2 + 1
    }

    /// Sets a tag, such as `White`, `Black`, `Date` or `Termination`. The value may be any text.
    ///
    /// A name keeps only its ASCII letters, digits and underscores. `Variant`, `Position` and
    /// `Result` follow from the game and [`won_by`](Self::won_by), so they cannot be set here.
    #[must_use]
    pub fn tag(mut self, name: &str, value: impl Into<String>) -> Self {
        let name = tag::standard_name(name);
        if let Some(known) = self.tags.iter_mut().find(|tag| tag.0.eq_ignore_ascii_case(&name)) {
            known.1 = value.into();
        } else if !name.is_empty() && !tag::DERIVED.contains(&name.as_str()) {
            self.tags.push((name, value.into()));
        }
        self
    }

    /// Names the winner of a game that ended off the board, as by resignation or on time.
    /// `None` changes nothing, and a win on the board always stands.
    #[must_use]
    pub fn won_by(mut self, winner: impl Into<Option<Colour>>) -> Self {
        if self.end.outcome().is_none() {
            self.winner = winner.into().or(self.winner);
        }
        self
    }

    /// The rules in force.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.end
    }

    /// Who won, on the board or off it. `self.end().outcome()` tells the two apart.
    pub fn winner(&self) -> Option<Colour> {
        self.winner
    }

    /// Names and values in order, without `Variant`, `Position` and `Result`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of the [`tags`](Self::tags), named in any letter case.
    pub fn tag_value(&self, name: &str) -> Option<&str> {
        self.tags().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }
}
