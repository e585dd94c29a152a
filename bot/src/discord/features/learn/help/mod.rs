//! `/help` and `/rules`.

pub mod view;

use attangle_rules::Variant;

use crate::{
    club::Result,
    discord::interaction::{Cx, command, option},
};

command! { Help = "help" {} }
command! { Rules = "rules" { variant: Option<Variant> = option::variant() } }

pub async fn help(cx: &Cx<'_>) -> Result<()> {
    cx.out.reply_privately(view::help(cx.visit.actor.is_organiser, cx.lang)).await
}

/// Two messages, because a phone shows two pictures in one at half the size.
pub async fn rules(cx: &Cx<'_>, Rules { variant }: Rules) -> Result<()> {
    let variant = variant.unwrap_or(cx.visit.server.settings.variant);
    cx.out.add_private_message(view::captures(variant, cx.lang)).await?;
    cx.out.add_private_message(view::blocking(variant, cx.lang)).await
}
