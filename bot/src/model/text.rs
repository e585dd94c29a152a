//! Serde and sqlx adapters for the `rules` types, which are stored in the game's own notation.

use std::{fmt::Display, str::FromStr};

use attangle_rules::{Colour, Position, Variant};
use serde::{Deserialize, Deserializer, Serializer, de::Error};

use super::Line;

pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

pub fn deserialize<'de, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// The same for a value that may be missing.
pub mod optional {
    use super::*;

    pub fn serialize<S: Serializer>(
        value: &Option<impl Display>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        serde::Serialize::serialize(&value.as_ref().map(ToString::to_string), to)
    }

    pub fn deserialize<'de, D, T>(from: D) -> Result<Option<T>, D::Error>
    where
        D: Deserializer<'de>,
        T: FromStr<Err: Display>,
    {
        Option::<String>::deserialize(from)?
            .map(|text| text.parse().map_err(D::Error::custom))
            .transpose()
    }
}

/// A column that a field is parsed from.
#[derive(sqlx::Type)]
#[sqlx(transparent)]
pub struct Notation(String);

macro_rules! parsed_from_notation {
    ($($type:ty),+) => {$(
        impl TryFrom<Notation> for $type {
            type Error = <Self as FromStr>::Err;

            fn try_from(text: Notation) -> Result<Self, Self::Error> {
                text.0.parse()
            }
        }
    )+};
}

parsed_from_notation!(Line, Position, Variant);

#[derive(sqlx::Type)]
#[sqlx(transparent)]
pub struct ColourIndex(Option<u8>);

impl From<ColourIndex> for Option<Colour> {
    fn from(index: ColourIndex) -> Self {
        Colour::ALL.get(usize::from(index.0?)).copied()
    }
}
