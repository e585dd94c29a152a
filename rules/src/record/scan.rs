//! Takes the tags and comments out of a text record.

use std::collections::HashSet;

use super::{
    RecordError,
    decode::Lines,
    tag::{self, Tag},
};
use crate::{
    excerpt::excerpt,
    notation::token::{Kind, Token, tokens},
};

/// Brackets nested deeper are not a comment, which also bounds the search for their end.
const MAX_DEPTH: u8 = 8;

/// The tags of `text`, and `text` with them and all comments overwritten by spaces.
pub(super) fn scan(text: &str, lines: &Lines) -> Result<(Vec<Tag>, String), RecordError> {
    let is_one_line = text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() == 1;
    let mut tags = Vec::new();
    let mut body = String::with_capacity(text.len());
    let mut names = HashSet::new();
    while let Some(next) = text[body.len()..].chars().next() {
        let rest = &text[body.len()..];
        let line = lines.at(body.len());
        let starts_line = body.is_empty() || body.ends_with('\n');
        let bare = || starts_line.then(|| tag::bare_position(rest, line)).flatten();
        let skipped = if let Some((tag, length)) = tag::read(rest, line)?.or_else(bare) {
            if !names.insert(tag.name.to_ascii_lowercase()) {
                return Err(repeated_tag_error(&tag, &body));
            }
            tags.push(tag);
            length
        } else {
            comment(&body, rest, is_one_line).ok_or(RecordError::UnclosedComment { line })?
        };
        match skipped {
            0 => body.push(next),
            _ => body.extend(rest[..skipped].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' })),
        }
    }
    Ok((tags, body))
}

fn repeated_tag_error(tag: &Tag, before: &str) -> RecordError {
    if tokens(before).any(|token| token.point().is_some()) {
        RecordError::SeveralGames { line: tag.line }
    } else {
        RecordError::RepeatedTag { line: tag.line, name: excerpt(&tag.name) }
    }
}

/// The length of the comment that `rest` starts with: 0 if there is none, `None` if it never ends.
fn comment(before: &str, rest: &str, is_one_line: bool) -> Option<usize> {
    let starts_word = before.chars().next_back().is_none_or(char::is_whitespace);
    let span = |skip: usize, test: fn(char) -> bool| {
        rest[skip..].find(|c| !test(c)).map_or(rest.len(), |length| skip + length)
    };
    match rest.as_bytes() {
        [b'{', ..] => rest.find('}').map(|end| end + 1),
        [b'(', ..] if ends_in_eyes(before) => Some(0),
        [b'(', ..] => Some(bracketed(rest).unwrap_or(0)),
        // A glyph such as $1.
        [b'$', b'0'..=b'9', ..] => Some(span(1, |c| c.is_ascii_digit())),
        [b'`', b'`', b'`', ..] => {
            let end = span(3, |c| c.is_ascii_alphabetic());
            Some(if rest[end..].starts_with('\n') { end } else { 3 })
        }
        _ if rest.starts_with("http://") || rest.starts_with("https://") => {
            Some(span(0, |c| !c.is_whitespace()))
        }
        [b';', ..] if joins_moves(&rest[1..], starts_word) => Some(0),
        [b'#', b'0'..=b'9', ..] => Some(0),
        [b';', ..] | [b'/', b'/', ..] => line_comment(rest, is_one_line),
        [b'#' | b'%', ..] if starts_word => line_comment(rest, is_one_line),
        _ => Some(0),
    }
}

/// The length of what is in round brackets at the start of `text`. Those in a `{…}` don't count.
fn bracketed(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut comment_end = 0;
    for (offset, bracket) in text.match_indices(['(', ')', '{']) {
        match bracket {
            _ if offset < comment_end => {}
            "{" => comment_end = offset + braced(&text[offset..]).unwrap_or(0),
            "(" if ends_in_eyes(&text[..offset]) => {}
            "(" => depth += 1,
            _ => depth -= 1,
        }
        if depth == 0 || depth > MAX_DEPTH {
            return (depth == 0).then_some(offset + 1);
        }
    }
    None
}

/// The length of the `{…}` that `text` starts with, if it closes before another opens.
fn braced(text: &str) -> Option<usize> {
    let (offset, brace) = text.match_indices(['{', '}']).nth(1)?;
    (brace == "}").then_some(offset + 1)
}

/// Whether a `(` after `text` is the mouth of `:(` or `:-(`, which opens nothing.
fn ends_in_eyes(text: &str) -> bool {
    let before = text.strip_suffix(':').or_else(|| text.strip_suffix(":-"));
    before.is_some_and(|before| !before.ends_with(char::is_alphanumeric))
}

/// Whether the semicolon before `after` is that of `d1;d5:d3` or `d1; d3`, and so no comment.
fn joins_moves(after: &str, starts_word: bool) -> bool {
    let clause = after.split(['\n', ';', '{', '(']).next().unwrap_or_default();
    let kinds: Vec<_> = tokens(clause).map(|token| token.kind).collect();
    match kinds[..] {
        [Kind::Point(_), Kind::To, Kind::Point(_), ..] => true,
        _ if starts_word => false,
        [Kind::Point(_), ..] if !clause.starts_with(' ') => true,
        _ => !kinds.contains(&Kind::Other),
    }
}

/// A record pasted as one line has lost the line end that closed the comment. It then ends at the
/// next tag or numbered move, and must not swallow what may be unnumbered moves.
fn line_comment(text: &str, is_one_line: bool) -> Option<usize> {
    if !is_one_line {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let mut previous = None::<Token>;
    let mut ends_in_point = false;
    let mut searched = 0;
    let mut end = None;
    for token in tokens(text) {
        end = text[searched..token.span.start].find('[').map(|offset| searched + offset);
        if end.is_some() {
            break;
        }
        searched = token.span.end;
        let number = previous.take().filter(|before| matches!(before.kind, Kind::Number(_)));
        match (number, token.kind) {
            (Some(number), Kind::Point(_) | Kind::Takes) => return Some(number.span.start),
            (_, Kind::Point(_)) => ends_in_point = true,
            (_, Kind::Other) => ends_in_point = false,
            _ => previous = Some(token),
        }
    }
    (!ends_in_point).then_some(end.unwrap_or(text.len()))
}
