//! Takes out the sentences between the numbered moves of a forum post.
//!
//! Only whole lines go, never a numbered one, and only where a number or `...` comes next to show
//! whether a move was lost. So a mistyped move stays, and is an error.

use super::{
    ending::Ending,
    title::{is_move_number, looks_like_moves, starts_move},
};
use crate::notation::token::{Kind, LOST, Token, fold, tokens};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Blank,
    /// Opens with a move's number, or with the `...` of Black's move.
    Numbered,
    Sentence,
    Unnumbered,
}

struct Line<'a> {
    text: &'a str,
    /// Without the `>` of a quote or the `-` of a list.
    tokens: Vec<Token>,
}

/// `text` with its prose overwritten by spaces, and the numbers of the lines that held it.
pub(super) fn remove(text: &str) -> (String, Vec<usize>) {
    let lines: Vec<_> = text.split_inclusive('\n').map(Line::new).collect();
    let mut kept = String::with_capacity(text.len());
    let mut skipped = Vec::new();
    for (number, (line, is_prose)) in (1..).zip(lines.iter().zip(find(&lines))) {
        if is_prose {
            kept.extend(line.text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            skipped.push(number);
        } else {
            kept.push_str(line.text);
        }
    }
    (kept, skipped)
}

/// For each line, whether it is prose.
fn find(lines: &[Line]) -> Vec<bool> {
    let roles: Vec<_> = lines.iter().map(Line::role).collect();
    let mut prose = vec![false; lines.len()];
    let Some(first) = roles.iter().position(|&role| role == Role::Numbered) else { return prose };
    let starts_game = lines[first].tokens[0].kind == Kind::Number(1);
    // What the next line that may hold moves is, if there is one.
    let mut next = None;
    for (index, line) in lines.iter().enumerate().rev() {
        match roles[index] {
            // A title is read elsewhere, unless it quotes a move and so would start the game.
            Role::Sentence if index < first => {
                prose[index] = starts_game && !lines[first].has_dots() && line.quotes_a_move();
            }
            // The closing lines may give the result, and are read elsewhere too.
            Role::Sentence if next.is_none() => prose[index] = line.has_point(),
            Role::Sentence => prose[index] = next == Some(Role::Numbered),
            Role::Unnumbered if next.is_none() && !line.has_point() => {}
            Role::Blank => {}
            role => next = Some(role),
        }
    }
    prose
}

/// Whether `text` holds the dots that stand in for White's move.
pub(super) fn has_dots(text: &str) -> bool {
    let lost_dots = text.strip_suffix(' ').is_some_and(|text| text.ends_with(LOST));
    text.contains("..") || text.contains('…') || lost_dots && !text.contains('.')
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, tokens: tokens(text).skip_while(|token| token.kind == Kind::To).collect() }
    }

    fn role(&self) -> Role {
        let Some(first) = self.tokens.first() else { return Role::Blank };
        if is_move_number(first, self.text) {
            Role::Numbered
        } else if has_dots(&self.text[..first.span.start]) {
            // "...and then I saw it" is no move, but "... fl was my reply" is a mistyped one.
            let is_aside = self.letters(0) > 2 && self.words().count() > 2;
            if is_aside { Role::Sentence } else { Role::Numbered }
        } else if self.is_sentence() {
            Role::Sentence
        } else {
            Role::Unnumbered
        }
    }

    fn is_sentence(&self) -> bool {
        // Two letters may be a point with a slip in it.
        if self.words().all(|letters| letters <= 2) {
            return false;
        }
        let words = self.words().count();
        let opening = (0..self.tokens.len()).take_while(|&index| self.letters(index) == 0).count();
        let opening = &self.tokens[..opening];
        if opening.iter().any(starts_move) {
            let gives_result = Ending::read(self.text, 0).is_some();
            return words > 1 && is_one_move(opening) && !gives_result;
        }
        let has_stop = self.text.trim_end().ends_with(|c| ".!?:".contains(fold(c)));
        if looks_like_moves(&self.tokens, self.text) {
            // "If d4 then" opens like the slip in "dl d3", but nothing else opens like "dd3".
            return opening.is_empty() && (words > 2 || has_stop);
        }
        words > 1 || has_stop || self.tokens.len() > 1 && !self.has_point()
    }

    /// The length of each word.
    fn words(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).map(|index| self.letters(index)).filter(|&letters| letters > 0)
    }

    /// The length of a token that is a word, and 0 for any other, such as the `dd` of `dd3`.
    fn letters(&self, index: usize) -> usize {
        let Token { kind, ref span } = self.tokens[index];
        let before_digit = self.text[span.end..].starts_with(|c: char| c.is_ascii_digit());
        if before_digit || matches!(kind, Kind::Point(_) | Kind::Pass | Kind::Takes) {
            return 0;
        }
        self.text[span.clone()].chars().filter(|c| c.is_alphabetic()).count()
    }

    fn has_point(&self) -> bool {
        self.tokens.iter().any(|token| token.point().is_some())
    }

    /// Whether dots stand before the first point, as in `1... d3`.
    fn has_dots(&self) -> bool {
        let first = self.tokens.iter().find(|token| starts_move(token));
        first.is_some_and(|first| has_dots(&self.text[..first.span.start]))
    }

    fn quotes_a_move(&self) -> bool {
        let is_move = |pair: &[Token]| is_move_number(&pair[0], self.text) && starts_move(&pair[1]);
        self.tokens.windows(2).any(is_move)
    }
}

/// Whether `tokens` are a move that a sentence may be about, as in "d1,d5-d3 was the threat".
fn is_one_move(tokens: &[Token]) -> bool {
    let is_stray = |token: &Token| matches!(token.kind, Kind::Number(_) | Kind::Other);
    let has_target = tokens.iter().any(|token| matches!(token.kind, Kind::To | Kind::Takes));
    let points = tokens.iter().filter_map(Token::point).count();
    !tokens.iter().any(is_stray) && (points == 1 || points == 3 && has_target)
}
