//! What each language's words mean.

use std::collections::HashMap;

use crate::model::{Language, fold};

/// A message's key, and what the words on each of its lines mean, by the line's index.
pub type Entry<M> = (&'static str, fn(u8) -> M);

pub struct Lexicon<M>(HashMap<(Language, String), Vec<M>>);

impl<M: Copy> Lexicon<M> {
    pub fn new(entries: &[Entry<M>]) -> Self {
        let mut meanings = HashMap::<_, Vec<M>>::new();
        for language in Language::all() {
            for (key, meaning) in entries {
                for (words, index) in lines(language, key).into_iter().zip(0..) {
                    for word in words {
                        meanings.entry((language, word)).or_default().push(meaning(index));
                    }
                }
            }
        }
        Self(meanings)
    }

    /// In the order of the entries: the language's own, and then what it means in English.
    pub fn meanings(&self, language: Language, word: &str) -> impl Iterator<Item = M> {
        let word = fold(word);
        let found = [language, Language::ENGLISH].map(|it| self.0.get(&(it, word.clone())));
        found.into_iter().flatten().flatten().copied()
    }
}

/// The folded words on each line of a message.
pub fn lines(language: Language, key: &str) -> Vec<Vec<String>> {
    let words = |line: &str| line.split(',').map(fold).filter(|it| !it.is_empty()).collect();
    language.lookup(key).unwrap_or_default().lines().map(words).collect()
}
