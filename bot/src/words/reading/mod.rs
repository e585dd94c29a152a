//! Reading what members type, by the words that the `read-` messages list.
//!
//! A member's own language is tried first. The others follow, since many use Discord in English
//! and think in something else.

mod dates;
mod lexicon;
mod moves;
mod parts;
mod places;
mod quiet_hours;

pub use dates::{BareDay, When, WhenError};
pub use moves::{PlanSign, plan_in_notation, read_move};
pub use places::{find_zone, suggest_zones};
pub use quiet_hours::read_quiet_hours;

use crate::model::{Language, fold};

/// Whether any language has `word` among those that `key` lists.
pub fn is_listed(key: &str, word: &str) -> bool {
    let word = fold(word);
    Language::all().any(|language| lexicon::lines(language, key).concat().contains(&word))
}

fn own_first(own: Language) -> impl Iterator<Item = Language> {
    std::iter::once(own).chain(Language::all().filter(move |&other| other != own))
}
