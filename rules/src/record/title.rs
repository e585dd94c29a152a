//! Tells a title from the moves below it, without ever passing over a mistyped move.

use std::ops::RangeInclusive;

use crate::notation::token::{Kind, LOST, Token, fold};

/// Those of the largest board.
const ROWS: RangeInclusive<char> = 'a'..='i';

/// The index of the first token after the title. `tokens` end with the last point of `text`.
pub(super) fn first_move(tokens: &[Token], text: &str) -> usize {
    let move_one = tokens.windows(2).position(|pair| {
        pair[0].kind == Kind::Number(1) && is_move_number(&pair[0], text) && starts_move(&pair[1])
    });
    if let Some(first) = move_one
        && tokens[..first].iter().any(|token| token.kind == Kind::Other)
    {
        return first;
    }
    let mut skipped = 0;
    for line in tokens.chunk_by(|a, b| !text[a.span.end..b.span.start].contains('\n')) {
        let more_below = skipped + line.len() < tokens.len();
        if let Some(first) = first_in_line(line, text, more_below) {
            return skipped + first;
        }
        skipped += line.len();
    }
    skipped
}

pub(super) fn starts_move(token: &Token) -> bool {
    matches!(token.kind, Kind::Point(_) | Kind::Takes)
}

fn is_on_a_board(token: &Token) -> bool {
    token.point().is_some_and(|name| ROWS.contains(&name.row) && name.number < 10)
}

/// Whether the token is written like the `3.` of a move, unlike the 25 of `25.12.2026`.
pub(super) fn is_move_number(token: &Token, text: &str) -> bool {
    let mut after = text[token.span.end..].chars().map(fold);
    matches!(token.kind, Kind::Number(_))
        && match after.next() {
            Some('.' | ')') => after.next().is_none_or(|c| !c.is_ascii_digit()),
            // The … of Black's move.
            Some(LOST) => after.next() == Some(' '),
            _ => false,
        }
}

/// Where the moves start in `line`, or `None` if it is all title.
fn first_in_line(line: &[Token], text: &str, more_below: bool) -> Option<usize> {
    let is_word = |token: &Token| token.kind == Kind::Other;
    if looks_like_moves(line, text) {
        return Some(0);
    }
    let first_point = line.iter().position(starts_move)?;
    let first = line[..first_point].iter().rposition(is_word).map_or(0, |word| word + 1);
    let points = line.iter().filter_map(Token::point).count();
    let announced = line[first].kind == Kind::To;
    if more_below && points < 3 && !announced && first > 0 {
        match line.iter().rev().take_while(|token| is_on_a_board(token)).count() {
            // A title may name a point: "The d4 opening".
            0 => return None,
            // "Alice v B2" or "Opening d4"? Reading all of it as moves gives an error, not a guess.
            1 => return Some(0),
            _ => {}
        }
    }
    // In "Game 7 d1 d3", the number belongs to the title.
    let numbered = (first..first_point).find(|&index| is_move_number(&line[index], text));
    Some(numbered.unwrap_or(first_point))
}

/// Whether `line` starts like a move, even a mistyped one such as `dd1`, `1d`, `dl d3` or `1. pass`.
pub(super) fn looks_like_moves(line: &[Token], text: &str) -> bool {
    let short = |token: &Token, most| {
        let word = &text[token.span.clone()];
        token.kind == Kind::Other && word.len() <= most && word.starts_with(char::is_alphabetic)
    };
    let starts_with_row =
        |token: &Token| text[token.span.clone()].starts_with(|c| ROWS.contains(&fold(c)));
    let digit = |token: &Token| matches!(token.kind, Kind::Number(0..=9));
    match line {
        [first, ..] if first.point().is_some() || first.kind == Kind::Pass => true,
        [first, ..] if is_move_number(first, text) => true,
        [a, b, ..] if a.span.end == b.span.start && short(a, 2) && digit(b) => true,
        [a, b, ..] if a.span.end == b.span.start && digit(a) && short(b, 1) => true,
        [a, b, ..] if short(a, 2) && starts_with_row(a) && starts_move(b) => true,
        [a, rest @ ..] => short(a, 1) && rest.first().is_none_or(starts_move),
        [] => false,
    }
}
