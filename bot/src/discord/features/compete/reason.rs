//! An organiser's reason while it waits to be confirmed. No control has room for it, so it is the
//! last line of the question.

use crate::{
    discord::interaction::Cx,
    model::Language,
    words::{Arg, markdown, tidy},
};

/// `None` for a blank reason.
pub fn quote(reason: &str, lang: Language) -> Option<String> {
    let reason = Some(tidy(reason).replace('`', "'")).filter(|reason| !reason.is_empty())?;
    let line = markdown!(lang, "ruling-reason", reason = Arg::ours(format!("`{reason}`")));
    Some(format!("> {line}"))
}

/// The reason in the message whose control was used, or nothing.
pub fn quoted<'a>(cx: &'a Cx<'_>) -> &'a str {
    let line = cx.out.source().and_then(|source| source.content.lines().last());
    line.and_then(|line| line.strip_prefix("> ")?.split('`').nth(1)).unwrap_or_default()
}
