//! Everyone who has signed up: a few on the sign-up itself, and all of them on request.

use crate::{
    discord::message::{Button, Card, Control},
    model::{Language, Member},
    words::{Arg, markdown, phrase, plain},
};

/// So many fit beside a sign-up's other lines, however they have to be escaped.
const FIRST: usize = 16;
const PAGE: usize = 25;

pub fn first(members: &[&Member], lang: Language) -> Arg {
    let mut names: Vec<_> =
        members.iter().take(FIRST).map(|&member| lang.markdown(member)).collect();
    names.extend((members.len() > FIRST).then(|| "…".to_owned()));
    if names.is_empty() { phrase!("nobody-yet").into() } else { Arg::ours(names.join(", ")) }
}

/// If [`first`] leaves anyone out.
pub fn button(members: &[&Member], control: Control, lang: Language) -> Option<Button> {
    (members.len() > FIRST).then(|| Button::new(plain!(lang, "button-everyone"), control))
}

pub fn page(
    title: String,
    members: &[&Member],
    page: usize,
    turn_to: impl Fn(usize) -> Control,
    lang: Language,
) -> Card {
    let pages = members.len().div_ceil(PAGE).max(1);
    let page = page.min(pages - 1);
    let names = members.iter().zip(1..).skip(page * PAGE).take(PAGE);
    let paging = [
        Button::new("◀", turn_to(page.saturating_sub(1))).enabled_if(page > 0),
        Button::new("▶", turn_to(page + 1)).enabled_if(page + 1 < pages),
    ];
    Card::new(title)
        .lines(names.map(|(&member, number)| format!("**{number}.** {}", lang.markdown(member))))
        .footnote(markdown!(
            lang,
            "name-list-footnote",
            count = members.len(),
            page = page + 1,
            pages = pages
        ))
        .buttons(paging.into_iter().filter(|_| pages > 1))
}
