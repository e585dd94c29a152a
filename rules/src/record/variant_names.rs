//! What records call the variants.

use crate::Variant::{self, Classic, Grand, Modern};

/// In English and Polish, also as in "w wariancie klasycznym" and as typed without accents.
const WORDS: [(Variant, &[&str]); 3] = [
    (Classic, &["classic", "klasyczny", "klasycznym"]),
    (Modern, &["modern", "współczesny", "współczesnym", "wspolczesny", "wspolczesnym"]),
    (Grand, &["grand", "wielki", "wielkim"]),
];

/// Abstract Play writes a variant's label in its reader's language, or in English for want of one.
const ABSTRACT_PLAY_LABELS: [(Variant, &[&str]); 2] = [
    (
        Modern,
        &[
            "#board",
            "default board",
            "standard-spielfeld",
            "plateau par défaut",
            "tabellone predefinito",
        ],
    ),
    (Grand, &["grand", "grand attangle", "gran attangle", "கிராண்ட் அடாங்", "велика битва"]),
];

fn look_up(table: &[(Variant, &[&str])], name: &str) -> Option<Variant> {
    let name = name.trim().to_lowercase();
    table.iter().find(|(_, names)| names.contains(&name.as_str())).map(|&(variant, _)| variant)
}

pub(super) fn from_word(word: &str) -> Option<Variant> {
    look_up(&WORDS, word)
}

pub(super) fn from_abstract_play(label: &str) -> Option<Variant> {
    look_up(&ABSTRACT_PLAY_LABELS, label)
}

/// A tag may also name the game, as in "Classic Attangle".
pub(super) fn from_tag(value: &str) -> Option<Variant> {
    from_word(&value.to_lowercase().replace("attangle", "")).or_else(|| from_abstract_play(value))
}
