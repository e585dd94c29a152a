//! Moves as people type them.
//!
//! ```
//! use attangle_rules::Position;
//!
//! let position: Position = "classic ..../...../....../w.b.w../....../...../.... w".parse()?;
//! for typed in ["d1,d5-d3", "D5 + D1 → D3", "d1 d5 d3", "xd3"] {
//!     assert_eq!(position.read_move(typed)?.to_string(), "d1,d5-d3");
//! }
//!
//! let error = position.read_move("d3").unwrap_err();
//! assert_eq!(error.to_string(), "d3 is occupied, but you can capture it: try d1,d5-d3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
pub(crate) mod extent;
mod resolve;
pub(crate) mod token;

use std::str::FromStr;

pub use error::MoveError;
use token::{Kind, Name, Token};

use crate::{Move, Position, excerpt::excerpt};

/// Text that has the shape of a move. Only a position can [`resolve`](Self::resolve) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveText(Shape);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    /// `c3`
    Place(Name),
    /// `d1,d5-d3`
    Capture([Name; 3]),
    /// `xd3`
    Target(Name),
    /// `d1-d3`
    Slide([Name; 2]),
    /// `d1 d5`: two placements, or a capture with a point missing.
    Pair([Name; 2]),
}

impl MoveText {
    /// Reads `tokens`, which come from `text`.
    pub(crate) fn from_tokens(tokens: &[Token], text: &str) -> Result<Self, MoveError> {
        let unreadable = || MoveError::Unreadable { text: excerpt(text) };
        let has = |kind| tokens.iter().any(|token| token.kind == kind);
        let points: Vec<_> = tokens.iter().filter_map(Token::point).collect();
        let stray = |token: &Token| matches!(token.kind, Kind::Other | Kind::Number(_));
        Ok(Self(match points[..] {
            [] if has(Kind::Pass) => return Err(MoveError::Pass),
            [] if text.trim().is_empty() => return Err(MoveError::Empty),
            [] => return Err(unreadable()),
            _ if has(Kind::Pass) || tokens.iter().any(stray) => return Err(unreadable()),
            [target] if has(Kind::Takes) => Shape::Target(target),
            [point] => Shape::Place(point),
            [from, to] if has(Kind::To) || has(Kind::Takes) => Shape::Slide([from, to]),
            [a, b] => Shape::Pair([a, b]),
            [a, b, target] => Shape::Capture([a, b, target]),
            [a, target, b, same] if same == target => Shape::Capture([a, b, target]),
            _ => return Err(MoveError::SeveralMoves),
        }))
    }
}

impl FromStr for MoveText {
    type Err = MoveError;

    /// Skips a move number before the move, and a remark after it that opens with `(`, `{` or `·`.
    fn from_str(text: &str) -> Result<Self, MoveError> {
        let mut tokens: Vec<_> = token::tokens(text).collect();
        if let Some(first) = tokens.iter().find(|token| token.point().is_some()) {
            let after = first.span.end;
            let remark = text[after..].find(|c| "({·".contains(token::fold(c)));
            tokens.retain(|token| remark.is_none_or(|at| token.span.start < after + at));
        }
        let numbered = matches!(tokens.first(), Some(Token { kind: Kind::Number(_), .. }));
        Self::from_tokens(&tokens[usize::from(numbered)..], text)
    }
}

impl Position {
    /// The legal move that a person means by `text`. See [`notation`](crate::notation).
    ///
    /// # Errors
    ///
    /// Why the text is not a move, or the move is not legal here.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        text.parse::<MoveText>()?.resolve(self)
    }
}
