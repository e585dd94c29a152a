//! Limits on a message's own fields.

use super::{Field, components};
use crate::{id, rejection::Outcome};

pub const MAX_CONTENT: usize = 2000;
pub const MAX_FILES: usize = 10;
pub const MAX_FILE_BYTES: usize = 10 << 20;
const MAX_EMBED_TOTAL: usize = 6000;

/// Checks the body of a new message or an edit, which may set only the `allowed_flags`.
pub fn check(body: &Field, allowed_flags: u64) -> Outcome<()> {
    body.require(body.value.is_object(), "Must be an object.")?;
    body.get("content").text(0..=MAX_CONTENT)?;
    embeds(&body.get("embeds"))?;
    components::of_message(&body.get("components"))?;
    allowed_mentions(&body.get("allowed_mentions"))?;
    for attachment in body.get("attachments").items(0..=MAX_FILES)? {
        attachment.get("description").text(0..=1024)?;
        attachment.get("filename").optional_text(1..=1024)?;
    }
    let nonce = body.get("nonce");
    if !nonce.value.is_number() {
        nonce.text(0..=25)?;
    }
    let flags = body.get("flags");
    let set = flags.number(0..=u64::MAX)?.unwrap_or(0);
    flags.require(set & !allowed_flags == 0, "Holds a flag that cannot be set here.")
}

fn embeds(list: &Field) -> Outcome<()> {
    let mut total = 0;
    for embed in list.items(0..=10)? {
        let mut count = |text: &str| total += text.chars().count();
        count(embed.get("title").text(0..=256)?);
        count(embed.get("description").text(0..=4096)?);
        count(embed.get("author").get("name").text(0..=256)?);
        count(embed.get("footer").get("text").text(0..=2048)?);
        for field in embed.get("fields").items(0..=25)? {
            count(field.get("name").text(0..=256)?);
            count(field.get("value").text(0..=1024)?);
        }
    }
    list.require(total <= MAX_EMBED_TOTAL, "Embed size exceeds maximum size of 6000.")
}

fn allowed_mentions(allowed: &Field) -> Outcome<()> {
    let parse = allowed.get("parse");
    let parsed: Vec<_> = parse.items(0..=3)?.map(|kind| kind.value.as_str()).collect();
    let known = |kind: &Option<&str>| matches!(kind, Some("users" | "roles" | "everyone"));
    parse.require(parsed.iter().all(known), "Must hold only users, roles and everyone.")?;
    for kind in ["users", "roles"] {
        for listed in allowed.get(kind).items(0..=100)? {
            listed.require(id::number(listed.value).is_some(), "Must be an id.")?;
            parse.require(!parsed.contains(&Some(kind)), "Conflicts with the list of ids.")?;
        }
    }
    Ok(())
}
