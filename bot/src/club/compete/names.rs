//! The names that organisers give to seasons and tournaments.

use crate::{
    club::{Result, refusal},
    words::tidy,
};

/// A name that an organiser typed, on one line.
pub fn read_name(text: &str) -> Result<String> {
    let name = tidy(text);
    if name.is_empty() { Err(refusal!("name-empty")) } else { Ok(name) }
}
