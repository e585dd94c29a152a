//! Reading the columns that several tables share.

use std::str::FromStr;

use attangle_rules::Colour;
use sqlx::{Row, sqlite::SqliteRow, types::Json};

use crate::model::{Club, ClubId, Member, text::ColourIndex};

/// A column that holds `rules` notation.
pub fn parsed<T>(row: &SqliteRow, column: &str) -> sqlx::Result<T>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    row.try_get::<&str, _>(column)?.parse().map_err(sqlx::Error::decode)
}

pub fn json<T: serde::de::DeserializeOwned + 'static>(
    row: &SqliteRow,
    column: &str,
) -> sqlx::Result<T> {
    Ok(row.try_get::<Json<T>, _>(column)?.0)
}

/// A count or an index, which SQLite holds as a signed integer.
pub fn size(row: &SqliteRow, column: &str) -> sqlx::Result<usize> {
    Ok(row.try_get::<u32, _>(column)? as usize)
}

pub fn colour(row: &SqliteRow, column: &str) -> sqlx::Result<Option<Colour>> {
    row.try_get::<ColourIndex, _>(column).map(Into::into)
}

pub fn colour_code(colour: Option<Colour>) -> Option<u8> {
    colour.map(|colour| colour.index() as u8)
}

pub fn club(row: &SqliteRow, id: ClubId) -> sqlx::Result<Club> {
    let reported_language = row.try_get("reported_language")?;
    Ok(Club {
        id,
        reported_language,
        settings: json(row, "settings")?,
        removed_at: row.try_get("removed_at")?,
    })
}

pub fn member(row: &SqliteRow, columns: [&str; 6]) -> sqlx::Result<Member> {
    let [id, user, name, language, preferences, vacation] = columns;
    Ok(Member {
        id: row.try_get(id)?,
        user: row.try_get(user)?,
        name: row.try_get(name)?,
        language: row.try_get(language)?,
        preferences: json(row, preferences)?,
        vacation: json(row, vacation)?,
    })
}
