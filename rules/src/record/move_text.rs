//! The part of a text record that holds the moves: what is left without tags and comments.

use super::{
    Record, RecordError,
    decode::Lines,
    ending::{self, Ending},
    prose,
    tag::Tag,
    title,
};
use crate::{
    Colour, Position,
    notation::{
        MoveError, MoveText,
        extent::{MOST_TOKENS, unspaced_length, written_length},
        token::{Kind, LOST, Name, Token, tokens},
    },
};

pub(super) struct Body<'a> {
    text: &'a str,
    lines: &'a Lines,
    tags: &'a [Tag],
    /// Without the title, and without what follows the moves.
    tokens: Vec<Token>,
    pub has_moves: bool,
    /// Where the title ends, in bytes.
    pub title_end: usize,
    pub endings: Vec<Ending>,
    /// Whether prose was taken out, and a move may have gone with it.
    pub had_prose: bool,
}

impl<'a> Body<'a> {
    pub fn new(text: &'a str, lines: &'a Lines, tags: &'a [Tag]) -> Self {
        let mut tokens = split_glued_numbers(&tokens(text).collect::<Vec<_>>(), text);
        let after_points = tokens.iter().rposition(|token| token.point().is_some());
        let tail = tokens.split_off(after_points.map_or(0, |last| last + 1));
        tokens.drain(..title::first_move(&tokens, text));
        let title_end = tokens.first().map_or(0, |first| first.span.start);
        let has_moves = !tokens.is_empty();
        let mut body = Self {
            text,
            lines,
            tags,
            tokens,
            has_moves,
            title_end,
            endings: Vec::new(),
            had_prose: false,
        };
        for line in tail.chunk_by(|a, b| lines.at(a.span.start) == lines.at(b.span.start)) {
            body.read_closing_line(line);
        }
        body
    }

    /// After the last point may come the result and a farewell. Anything else is a bad move.
    fn read_closing_line(&mut self, tokens: &[Token]) {
        let line = self.line(&tokens[0]);
        let words = tokens.iter().filter(|token| token.kind == Kind::Other).count();
        let after_move = self.tokens.last().is_some_and(|last| self.line(last) == line);
        let prose = words > 1 || !self.endings.is_empty() || !self.has_moves;
        let among_moves = after_move || title::looks_like_moves(tokens, self.text);
        match self.ending(tokens) {
            Some(ending) if !among_moves || self.opens_with_ending(tokens) => {
                self.endings.push(ending);
            }
            _ if among_moves || !prose => self.tokens.extend_from_slice(tokens),
            _ => {}
        }
    }

    /// Whether no stray word comes first, as the mistyped move does in `dd3 1-0`.
    fn opens_with_ending(&self, tokens: &[Token]) -> bool {
        let word = |token: &Token| &self.text[token.span.clone()];
        let is_word = |token: &Token| word(token).chars().all(char::is_alphabetic);
        tokens.iter().position(is_word).is_none_or(|first| {
            let with_next = &tokens[..tokens.len().min(first + 2)];
            let rest = ending::name_to_colour(self.source(&tokens[first..]), self.tags);
            rest.split(|c: char| !c.is_alphabetic()).next().is_some_and(ending::introduces_result)
                || self.ending(with_next).is_some()
        })
    }

    fn ending(&self, tokens: &[Token]) -> Option<Ending> {
        Ending::read(&ending::name_to_colour(self.source(tokens), self.tags), self.line(&tokens[0]))
    }

    fn line(&self, token: &Token) -> usize {
        self.lines.at(token.span.start)
    }

    fn source(&self, tokens: &[Token]) -> &'a str {
        &self.text[tokens[0].span.start..tokens[tokens.len() - 1].span.end]
    }

    /// Plays the moves, adding them to `record`.
    pub fn replay(&self, record: &mut Record) -> Result<(), RecordError> {
        let mut numbering = Numbering::default();
        let mut rest = &self.tokens[..];
        while let Some(first) = rest.first() {
            let mut length = 1;
            match first.kind {
                Kind::And | Kind::To => {}
                Kind::Number(number) if !self.number_runs_into_word(rest) => {
                    numbering.check(number as usize, record, self.line(first))?;
                }
                _ => {
                    length = self.move_length(rest, &record.end);
                    self.check_turn(self.tokens.len() - rest.len(), length, record)?;
                    let source = self.source(&rest[..length]);
                    let mv = self
                        .capture_with_lost_sign(first, &record.end)
                        .map_or_else(|| MoveText::from_tokens(&rest[..length], source), Ok);
                    record.play_written(mv, source, self.line(first))?;
                }
            }
            rest = &rest[length..];
        }
        Ok(())
    }

    /// The legal capture `×d3`, if its sign was lost. A lost character that touches what comes
    /// before may be a no-break space, and then a placement on a stack must stay an error.
    fn capture_with_lost_sign(&self, target: &Token, position: &Position) -> Option<MoveText> {
        let before = self.text[..target.span.start].strip_suffix(LOST)?;
        if before.ends_with(|c: char| c != LOST && !c.is_whitespace()) {
            return None;
        }
        let sign = Token { kind: Kind::Takes, span: before.len()..target.span.start };
        let mv = MoveText::from_tokens(&[sign, target.clone()], "").ok()?;
        mv.resolve(position).is_ok().then_some(mv)
    }

    /// Refuses `... f1` on White's turn, as when only a sentence gave White's move.
    fn check_turn(
        &self,
        index: usize,
        length: usize,
        record: &mut Record,
    ) -> Result<(), RecordError> {
        if !self.had_prose || record.end.turn() == Colour::Black {
            return Ok(());
        }
        let first = &self.tokens[index];
        let previous = self.tokens[..index].last().filter(|t| self.line(t) == self.line(first));
        let start = match previous {
            None => self.text[..first.span.start].rfind('\n').map_or(0, |end| end + 1),
            Some(Token { kind: Kind::Number(_) | Kind::To, span }) => span.start,
            Some(_) => return Ok(()),
        };
        if !prose::has_dots(&self.text[start..first.span.start]) {
            return Ok(());
        }
        let written = &self.text[start..self.tokens[index + length - 1].span.end];
        record.play_written(Err(MoveError::Pass), written, self.line(first))
    }

    /// As in `3d`.
    fn number_runs_into_word(&self, tokens: &[Token]) -> bool {
        unspaced_length(tokens) > 1 && tokens[1].kind == Kind::Other
    }

    /// How many of `tokens` make the next move. Spaces and commas part moves as well as the points
    /// of a capture, but no placement names an occupied point, so the position settles it.
    fn move_length(&self, tokens: &[Token], position: &Position) -> usize {
        let legal = |&length: &usize| {
            let mv = MoveText::from_tokens(&tokens[..length], "");
            mv.and_then(|mv| mv.resolve(position)).is_ok()
        };
        let written = written_length(tokens);
        let same_line = |&length: &usize| self.line(&tokens[length - 1]) == self.line(&tokens[0]);
        let longer = (written + 1..=tokens.len().min(MOST_TOKENS)).filter(same_line);
        let mut longer = longer.filter(|&length| tokens[length - 1].point().is_some());
        if legal(&written) { written } else { longer.find(legal).unwrap_or(written) }
    }
}

/// Losing a line end turns `d3`, `2. d5` into `d32. d5`. No row has ten points, so undo that.
fn split_glued_numbers(tokens: &[Token], text: &str) -> Vec<Token> {
    let mut parted = Vec::with_capacity(tokens.len());
    for (index, token) in tokens.iter().enumerate() {
        let (start, end) = (token.span.start, token.span.end);
        let numbers_a_move = text[end..].starts_with('.') && index + 1 < tokens.len();
        match (token.point(), &text.as_bytes()[start..end]) {
            (Some(Name { row, number }), [_, b'1'..=b'9', rest @ ..])
                if numbers_a_move && matches!(rest, [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']) =>
            {
                let scale = 10_u32.pow(rest.len() as u32);
                let point = Kind::Point(Name { row, number: number / scale });
                parted.push(Token { kind: point, span: start..start + 2 });
                parted.push(Token { kind: Kind::Number(number % scale), span: start + 2..end });
            }
            _ => parted.push(token.clone()),
        }
    }
    parted
}

/// Checks move numbers, since a lost placement would otherwise swap the colours unnoticed.
/// They may count rounds or single moves.
#[derive(Default)]
struct Numbering {
    /// What to add to our count, for each way of counting that fits the numbers so far.
    offsets: Option<[Option<isize>; 2]>,
}

impl Numbering {
    fn check(&mut self, found: usize, record: &Record, line: usize) -> Result<(), RecordError> {
        let played = record.moves.len();
        let counts = [record.move_number(played), played + 1];
        let implied = counts.map(|count| found.checked_signed_diff(count));
        // A game from a set position may go on with that game's numbers, and lists may start at 0.
        let free = found == 0 || record.start != Position::new(record.variant());
        let offsets = self.offsets.unwrap_or(if free { implied } else { [Some(0); 2] });
        let fitting = [0, 1].map(|way| offsets[way].filter(|_| offsets[way] == implied[way]));
        self.offsets = Some(fitting);
        if fitting != [None; 2] {
            return Ok(());
        }
        let way = usize::from(offsets[0].is_none());
        let expected = counts[way].saturating_add_signed(offsets[way].unwrap_or(0));
        Err(RecordError::WrongNumber { line, found, expected })
    }
}
