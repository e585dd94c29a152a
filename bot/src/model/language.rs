//! The languages that the bot speaks.

use std::fmt;

use serde::{Deserialize, Serialize};
use sqlx::{Database, Decode, Encode, Sqlite, Type, encode::IsNull, error::BoxDynError};

/// A Fluent file's name and text.
type File = (&'static str, &'static str);

/// The folders of `bot/locales`, English first, as `build.rs` found them.
static FOLDERS: &[(&str, &[File])] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// Stored as its code. The default is English, which also stands in for any that we lack.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FOLDERS.len()).map(Self)
    }

    /// For `es-419`, the folder of that name, or else `es`.
    pub fn for_locale(locale: &str) -> Self {
        let named = |code: &str| Self::all().find(|language| language.code() == code);
        named(locale).or_else(|| named(locale.split_once('-')?.0)).unwrap_or_default()
    }

    /// The name of its folder.
    pub fn code(self) -> &'static str {
        FOLDERS[self.0].0
    }

    pub fn files(self) -> &'static [File] {
        FOLDERS[self.0].1
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl From<String> for Language {
    fn from(code: String) -> Self {
        Self::for_locale(&code)
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

impl Type<Sqlite> for Language {
    fn type_info() -> <Sqlite as Database>::TypeInfo {
        <str as Type<Sqlite>>::type_info()
    }
}

impl Encode<'_, Sqlite> for Language {
    fn encode_by_ref(
        &self,
        buffer: &mut <Sqlite as Database>::ArgumentBuffer,
    ) -> Result<IsNull, BoxDynError> {
        Encode::<Sqlite>::encode(self.code(), buffer)
    }
}

impl<'r> Decode<'r, Sqlite> for Language {
    fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
        Decode::<Sqlite>::decode(value).map(Self::for_locale)
    }
}
