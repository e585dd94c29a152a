//! Finds the mentions in a message's text.

use crate::{RoleId, UserId};

pub fn users(text: &str) -> impl Iterator<Item = UserId> {
    tags(text, "<@").filter_map(|id| id.trim_start_matches('!').parse().ok().map(UserId))
}

pub fn roles(text: &str) -> impl Iterator<Item = RoleId> {
    tags(text, "<@&").filter_map(|id| id.parse().ok().map(RoleId))
}

/// Each command's full name and id. One in code, or after a backslash, is plain text.
pub fn commands(text: &str) -> impl Iterator<Item = (&str, u64)> {
    text.split('`').step_by(2).flat_map(|prose| {
        let starts = prose.match_indices("</").filter(|(at, _)| !prose[..*at].ends_with('\\'));
        starts.filter_map(|(at, opening)| {
            let (tag, _) = prose[at + opening.len()..].split_once('>')?;
            let (path, id) = tag.split_once(':')?;
            Some((path, id.parse().ok()?))
        })
    })
}

fn tags<'a>(text: &'a str, opening: &'static str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(|rest| Some(rest.split_once('>')?.0))
}
