//! Writing and reading one `[Name "value"]`.

use std::fmt::{self, Write};

use super::RecordError;
use crate::{
    Variant,
    excerpt::excerpt,
    notation::token::{LOST, fold},
};

/// The tags that a record works out for itself.
pub(super) const DERIVED: [&str; 3] = ["Variant", "Position", "Result"];
const DESCRIPTIVE: [&str; 4] = ["White", "Black", "Date", "Termination"];

pub(super) struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

fn in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn known_name(name: &str) -> Option<&'static str> {
    DERIVED.into_iter().chain(DESCRIPTIVE).find(|known| known.eq_ignore_ascii_case(name))
}

pub(super) fn standard_name(name: &str) -> String {
    let name: String = name.chars().filter(|&c| in_name(c)).collect();
    known_name(&name).map_or(name, str::to_owned)
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for c in value.chars() {
        match c {
            '"' | '\\' => write!(f, "\\{c}")?,
            // These would break the line, or turn the rest of it round.
            _ if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}') => {
                write!(f, "\\u{:04x}", u32::from(c))?;
            }
            _ => f.write_char(c)?,
        }
    }
    f.write_str("\"]\n")
}

fn is_quote(c: char) -> bool {
    matches!(fold(c), '"' | '\'')
}

/// The tag that `text` starts with and its length, or `None` if it starts with something else.
pub(super) fn read(text: &str, line: usize) -> Result<Option<(Tag, usize)>, RecordError> {
    let Some(inside) = text.strip_prefix('[').map(str::trim_start) else { return Ok(None) };
    let (name, rest) = inside.split_at(inside.find(|c| !in_name(c)).unwrap_or(inside.len()));
    let rest = rest.trim_start_matches(|c| matches!(fold(c), ' ' | ':' | '-'));
    let value = match rest.chars().next() {
        // A curly quote, or the first letter of a value without quotes.
        Some(LOST) if !name.is_empty() => unquoted(rest).map(|(value, after)| {
            let inside = value.strip_prefix(LOST).and_then(|value| value.strip_suffix(LOST));
            (inside.unwrap_or(&value).to_owned(), after)
        }),
        Some(quote) if is_quote(quote) && !name.is_empty() => {
            quoted(&rest[quote.len_utf8()..], quote)
        }
        _ if known_name(name).is_some() => unquoted(rest),
        _ => return Ok(None),
    };
    let bad = || RecordError::BadTag { line, text: excerpt(text.lines().next().unwrap_or(text)) };
    let (value, after) = value.ok_or_else(bad)?;
    Ok(Some((Tag { name: standard_name(name), value, line }, text.len() - after.len())))
}

/// A board written on a line of its own, which must not pass for a title, and its length.
pub(super) fn bare_position(text: &str, line: usize) -> Option<(Tag, usize)> {
    let written = text.lines().next()?;
    let value = written.rsplit(':').next()?.trim();
    value.split_whitespace().next()?.parse::<Variant>().ok()?;
    let tag = Tag { name: "Position".to_owned(), value: value.to_owned(), line };
    (value.matches('/').count() > 2).then_some((tag, written.len()))
}

fn unquoted(text: &str) -> Option<(String, &str)> {
    let (value, after) = text.split_once(']').filter(|(value, _)| !value.contains(['\n', '[']))?;
    Some((value.trim().to_owned(), after))
}

/// The value up to the quote before a `]`, and the text after that.
fn quoted(text: &str, opening: char) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    loop {
        let c = chars.next().filter(|&c| c != '\n')?;
        let closes = if opening == '"' { c == '"' } else { is_quote(c) };
        if closes && let Some(after) = chars.as_str().trim_start().strip_prefix(']') {
            return Some((value, after));
        } else if let Some((escaped, after)) = (c == '\\').then(|| escape(chars.as_str())).flatten()
        {
            value.push(escaped);
            chars = after.chars();
        } else {
            value.push(c);
        }
    }
}

/// The character meant by what follows a backslash, and the text after it.
fn escape(text: &str) -> Option<(char, &str)> {
    match text.chars().next()? {
        c @ ('"' | '\\') => Some((c, &text[1..])),
        'u' => Some((char::from_u32(u32::from_str_radix(text.get(1..5)?, 16).ok()?)?, &text[5..])),
        _ => None,
    }
}
