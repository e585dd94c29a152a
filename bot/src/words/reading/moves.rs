//! Turning the words in a move or a plan into the signs of the notation.

use std::sync::LazyLock;

use attangle_rules::notation::{MoveError, MoveText};

use super::{
    lexicon::{Entry, Lexicon},
    own_first,
};
use crate::model::Language;

/// What the words that only a plan has are turned into.
pub struct PlanSign;

impl PlanSign {
    pub const IF: &str = "¿";
    /// Within a capture, it also stands before the target.
    pub const THEN: &str = "→";
    pub const ANY: &str = "*";
    pub const OR: &str = "|";
}

const MOVE_WORDS: [Entry<&str>; 4] = [
    ("read-and", |_| "+"),
    ("read-onto", |_| "→"),
    ("read-takes", |_| "×"),
    ("read-pass", |_| "pass"),
];
const PLAN_WORDS: [Entry<&str>; 5] = [
    ("read-if", |_| PlanSign::IF),
    ("read-then", |_| PlanSign::THEN),
    ("read-any", |_| PlanSign::ANY),
    ("read-or", |_| PlanSign::OR),
    ("read-move", |_| " "),
];

static IN_MOVES: LazyLock<Lexicon<&str>> = LazyLock::new(|| Lexicon::new(&MOVE_WORDS));
static IN_PLANS: LazyLock<Lexicon<&str>> =
    LazyLock::new(|| Lexicon::new(&[&MOVE_WORDS[..], &PLAN_WORDS].concat()));

pub fn read_move(text: &str, language: Language) -> Result<MoveText, MoveError> {
    in_notation(text, language, &IN_MOVES).parse().or_else(|error| match error {
        // So that the refusal quotes what was typed.
        MoveError::Unreadable { .. } => text.parse(),
        _ => Err(error),
    })
}

pub fn plan_in_notation(text: &str, language: Language) -> String {
    in_notation(text, language, &IN_PLANS)
}

/// By the language that leaves the fewest words unread.
fn in_notation(text: &str, own: Language, lexicon: &Lexicon<&str>) -> String {
    let translate = |language| {
        let (mut translated, mut unread) = (String::new(), 0);
        let mut rest = text;
        while let Some(start) = rest.find(char::is_alphabetic) {
            let (before, from_word) = rest.split_at(start);
            let length = from_word.find(|c: char| !c.is_alphabetic()).unwrap_or(from_word.len());
            let (word, after) = from_word.split_at(length);
            // The "a" of `a 3` is a row.
            let is_row =
                word.chars().count() == 1 && after.trim_start().starts_with(char::is_numeric);
            let sign = lexicon.meanings(language, word).next().filter(|_| !is_row);
            unread += usize::from(sign.is_none());
            translated.extend([before, sign.unwrap_or(word)]);
            rest = after;
        }
        (unread, translated + rest)
    };
    own_first(own).map(translate).min_by_key(|&(unread, _)| unread).unwrap_or_default().1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::reading::lexicon::lines;

    #[test]
    fn every_languages_words_make_a_capture_whoever_types_them() {
        let capture: MoveText = "d1,d5-d3".parse().unwrap();
        for language in Language::all() {
            let words = |key| lines(language, key).concat();
            for and in words("read-and") {
                for onto in [words("read-onto"), words("read-takes")].concat() {
                    let text = format!("D1 {and} d5 {onto} d3");
                    for own in [language, Language::ENGLISH] {
                        assert_eq!(read_move(&text, own), Ok(capture), "{own:?}: {text}");
                    }
                }
            }
            assert_eq!(read_move("a 3", language), "a3".parse());
            assert_eq!(read_move("i 5", language), "i5".parse());
            assert_eq!(read_move(&words("read-pass")[0], language), Err(MoveError::Pass));
            let text = format!("d1 {} banana", words("read-and")[0]);
            assert_eq!(read_move(&text, language), Err(MoveError::Unreadable { text }));
        }
    }
}
