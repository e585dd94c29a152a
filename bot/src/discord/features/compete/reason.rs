//! An organiser's reason while it waits to be confirmed.

use crate::{
    model::Language,
    words::{Arg, markdown, tidy},
};

/// `None` for a blank reason.
pub fn quote(reason: &str, lang: Language) -> Option<String> {
    let reason = Some(tidy(reason).replace('`', "'")).filter(|reason| !reason.is_empty())?;
    let line = markdown!(lang, "ruling-reason", reason = Arg::ours(format!("`{reason}`")));
    Some(format!("> {line}"))
}
