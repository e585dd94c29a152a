//! Splits typed text into points, signs and words, whatever the keyboard made of them.

use std::ops::Range;

/// What stands for a character that could not be decoded, such as a dash, a `×`, a no-break space
/// or an accented letter in Windows-1252. In a word it counts as a letter. Elsewhere it only parts
/// tokens, since the position tells a capture from placements without its signs.
pub(crate) const LOST: char = char::REPLACEMENT_CHARACTER;

/// A letter and a number, which may name no point of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Name {
    pub row: char,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Point(Name),
    /// What stands between attackers: a comma, a plus, "and".
    And,
    /// What stands before a target: a dash, an arrow, a colon.
    To,
    /// An x, which may also stand for the attackers.
    Takes,
    Number(u32),
    Pass,
    /// Any other word or sign.
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Where it stands in the text, in bytes.
    pub span: Range<usize>,
}

impl Token {
    pub fn point(&self) -> Option<Name> {
        if let Kind::Point(name) = self.kind { Some(name) } else { None }
    }
}

/// The plain lower-case character that `c` is a form of.
pub(crate) fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!').to_ascii_lowercase(),
        '‐'..='―' | '−' | '﹣' | 'ー' => '-',
        '→' | '↦' | '⇒' | '⇨' | '⇾' | '➔'..='➾' | '⟶' | '⟹' | '⮕' | '▶' | '►' | '»' => {
            '>'
        }
        '×' | '✕' | '✖' | '⨯' | 'х' | 'Х' => 'x',
        // The bytes of × and a no-break space in Windows-1252 spell this in UTF-8.
        '\u{5e0}' => 'x',
        '、' | '،' => ',',
        '…' | '。' => '.',
        '‘'..='‟' | '´' => '"',
        // Invisible characters that copying and emoji keyboards leave behind.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_lowercase(),
    }
}

/// Spaces, Markdown, quotes and annotations, none of which change a move.
pub(crate) fn is_decoration(c: char) -> bool {
    " .!?#*_~|`'\"()[]\\•".contains(c)
        // How annotators judge a move or a position.
        || "‼⁇⁈⁉±∓⩲⩱∞≈□⨀⟳↑⇆∆".contains(c)
        // Emoji, with the joiners and selectors that `fold` makes spaces.
        || matches!(c, '\u{2600}'..='\u{27bf}' | '⭐' | '\u{1f300}'..='\u{1faff}')
}

/// The length in bytes of the longest start of `text` whose folded characters all pass `test`.
fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(fold(c))).unwrap_or(text.len())
}

/// Whether `text` starts with a lost character and then a move, such as `d3` or `xd3`.
fn is_lost_before_move(text: &str) -> bool {
    let Some(after) = text.strip_prefix(LOST) else { return false };
    let mut after = after.chars().map(fold).peekable();
    after.next_if_eq(&'x');
    matches!((after.next(), after.next()), (Some('a'..='z'), Some('0'..='9')))
}

/// The length of the word that `text` starts with, which may have lost some of its letters.
fn word_length(text: &str) -> usize {
    let in_word = |&(offset, c): &(usize, char)| match c {
        LOST if offset == 0 && !text[c.len_utf8()..].starts_with(char::is_alphabetic) => false,
        LOST => !is_lost_before_move(&text[offset..]),
        _ => fold(c).is_alphabetic(),
    };
    text.char_indices().find(|next| !in_word(next)).map_or(text.len(), |(offset, _)| offset)
}

/// The length of what comes before the next token.
fn gap(text: &str) -> usize {
    let in_gap = |&(offset, c): &(usize, char)| match c {
        LOST => word_length(&text[offset..]) == 0,
        _ => is_decoration(fold(c)),
    };
    text.char_indices().find(|next| !in_gap(next)).map_or(text.len(), |(offset, _)| offset)
}

/// The number that `text` starts with, and its length.
fn number(text: &str) -> Option<(u32, usize)> {
    let length = run(text, |c| c.is_ascii_digit());
    let digits = text[..length].chars().filter_map(|c| fold(c).to_digit(10));
    let value = digits.fold(0, |value: u32, digit| value.saturating_mul(10).saturating_add(digit));
    (length > 0).then_some((value, length))
}

fn point(text: &str) -> Option<(Kind, usize)> {
    let letter = text.chars().next().filter(|&c| fold(c).is_ascii_lowercase())?;
    let digits_at = letter.len_utf8() + run(&text[letter.len_utf8()..], |c| c == ' ');
    let (number, length) = number(&text[digits_at..])?;
    Some((Kind::Point(Name { row: fold(letter), number }), digits_at + length))
}

fn word(text: &str) -> Option<(Kind, usize)> {
    let length = word_length(text);
    let letters: String = text[..length].trim_matches(LOST).chars().map(fold).collect();
    let kind = match letters.as_str() {
        "" => return None,
        "and" | "i" => Kind::And,
        "to" | "na" => Kind::To,
        "x" | "take" | "takes" | "capture" | "captures" => Kind::Takes,
        "pass" | "pas" => Kind::Pass,
        // The x of xd3 runs into the point's letter.
        _ if letters.starts_with('x') && letters.len() == 2 && !text.starts_with(LOST) => {
            return Some((Kind::Takes, text.chars().next()?.len_utf8()));
        }
        _ => Kind::Other,
    };
    Some((kind, length))
}

fn sign(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    Some(match fold(first) {
        ',' | '+' | ';' | '&' | '/' => (Kind::And, first.len_utf8()),
        '-' | '=' | '>' | ':' => (Kind::To, run(text, |c| "-=>:".contains(c))),
        _ => (Kind::Other, first.len_utf8()),
    })
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut end = 0;
    let next = move || {
        let start = end + gap(&text[end..]);
        let rest = &text[start..];
        let (kind, length) = point(rest)
            .or_else(|| number(rest).map(|(value, length)| (Kind::Number(value), length)))
            .or_else(|| word(rest))
            .or_else(|| sign(rest))?;
        end = start + length;
        Some(Token { kind, span: start..end })
    };
    std::iter::from_fn(next)
}
