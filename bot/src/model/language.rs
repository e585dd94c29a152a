//! The languages that the bot speaks.

use serde::{Deserialize, Serialize};

/// All that the bot knows of one language.
pub struct LanguageRow {
    pub language: Language,
    /// Its Fluent id, its folder in `bot/locales`, and how it is stored.
    pub code: &'static str,
    pub own_name: &'static str,
    pub discord_locales: &'static [&'static str],
    /// Where decimals have a comma, spreadsheets expect semicolons between fields.
    pub csv_separator: u8,
    /// Its Fluent files, joined.
    pub source: &'static str,
}

macro_rules! languages {
    ($($name:ident, $code:literal, $own_name:literal, $locales:expr, $separator:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
        pub enum Language {
            $(#[serde(rename = $code)] #[sqlx(rename = $code)] $name,)*
        }

        pub const LANGUAGES: &[LanguageRow] = &[$(LanguageRow {
            language: Language::$name,
            code: $code,
            own_name: $own_name,
            discord_locales: &$locales,
            csv_separator: $separator,
            source: files!($code: "common", "notation", "play", "compete", "learn", "community"),
        },)*];
    };
}

macro_rules! files {
    ($code:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl"))),*)
    };
}

languages! {
    English, "en", "English", ["en-US", "en-GB"], b',';
    Polish, "pl", "Polski", ["pl"], b';';
}

/// The first row, which also stands in for any language that we lack.
impl Default for Language {
    fn default() -> Self {
        LANGUAGES[0].language
    }
}

impl Language {
    pub fn row(self) -> &'static LanguageRow {
        &LANGUAGES[self as usize]
    }

    pub fn for_locale(locale: &str) -> Self {
        let row = LANGUAGES.iter().find(|row| row.discord_locales.contains(&locale));
        row.map(|row| row.language).unwrap_or_default()
    }
}
