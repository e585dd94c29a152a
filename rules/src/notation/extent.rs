//! Where one move ends, in text that goes on after it.

use super::{
    MoveError, MoveText,
    token::{Kind, Token, tokens},
};
use crate::{Move, Position};

/// `d1-d3, d5-d3` is the longest spelling.
pub(crate) const MOST_TOKENS: usize = 7;

/// How many tokens run on from the first without a space.
pub(crate) fn unspaced_length(tokens: &[Token]) -> usize {
    let pairs = tokens.windows(2).take(MOST_TOKENS);
    1 + pairs.take_while(|pair| pair[0].span.end == pair[1].span.start).count()
}

/// How many of `tokens` their punctuation alone binds into one move.
pub(crate) fn written_length(tokens: &[Token]) -> usize {
    use Kind::{And, Point, Takes, To};
    let kinds: Vec<_> = tokens.iter().take(MOST_TOKENS).map(|token| token.kind).collect();
    let unspaced_length = unspaced_length(tokens);
    match kinds[..] {
        [Point(_), To | Takes, Point(a), Point(_), To | Takes, Point(b), ..] if a == b => 6,
        [Point(_), And, Point(_), To | Takes, Point(_), ..] => 5,
        [Point(_), To | Takes, Point(_), ..] if unspaced_length >= 3 => 3,
        [Point(_), Point(_), Point(_), ..] if unspaced_length == 3 => 3,
        [Takes, Point(_), ..] => 2,
        [Point(_), ..] => 1,
        _ => unspaced_length,
    }
}

impl Position {
    /// The legal move that `text` starts with, in any form that [`read_move`](Self::read_move)
    /// takes, and the text after it.
    ///
    /// Commas and semicolons stand both inside captures and between moves. The position tells
    /// which, so read a list with this rather than splitting it first.
    ///
    /// ```
    /// use attangle_rules::Position;
    ///
    /// let position: Position = "classic ..../...../....../w.b.w../....../...../.... w".parse()?;
    /// assert_eq!(position.read_first_move("d1;d5-d3 a1")?, ("d1,d5-d3".parse()?, " a1"));
    /// assert_eq!(position.read_first_move("a2;b1 b2")?, ("a2".parse()?, ";b1 b2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Why the text starts with no move, or with one that is not legal here.
    pub fn read_first_move<'a>(&self, text: &'a str) -> Result<(Move, &'a str), MoveError> {
        let mut tokens = tokens(text).peekable();
        tokens.next_if(|token| matches!(token.kind, Kind::Number(_)));
        let tokens: Vec<_> = tokens.take(MOST_TOKENS).collect();
        let Some(first) = tokens.first() else { return self.read_move(text).map(|mv| (mv, "")) };
        let read = |length: usize| {
            let end = tokens[length - 1].span.end;
            let mv = MoveText::from_tokens(&tokens[..length], &text[first.span.start..end])?;
            Ok((mv.resolve(self)?, &text[end..]))
        };
        let written = written_length(&tokens).min(tokens.len());
        // With spaces, `b2; c1 to c2` may be three placements. Without, it can only be a capture.
        let shortest = if unspaced_length(&tokens) >= written { written } else { 1 };
        (shortest..=tokens.len())
            .find_map(|length| read(length).ok())
            .map_or_else(|| read(written), Ok)
    }
}
