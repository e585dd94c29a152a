//! `/help` and `/rules`.

pub mod view;

use attangle_rules::Variant;

use crate::{
    club::Result,
    discord::{
        interaction::{Cx, command, option},
        message::Topic,
    },
};

command! { Help = "help" => open {} }
command! { Rules = "rules" => rules { variant: Option<Variant> = option::variant() } }

pub async fn show(cx: &Cx<'_>, topic: Topic) -> Result<()> {
    match topic {
        Topic::Start => {
            cx.out.reply_privately(view::front_door(cx.caller.actor.is_organiser, cx.lang)).await
        }
        Topic::Commands => {
            cx.out
                .reply_privately(view::commands(
                    cx.caller.require_event_organiser().is_ok(),
                    cx.caller.actor.is_organiser,
                    cx.lang,
                ))
                .await
        }
        Topic::Rules => rules(cx, Rules { variant: None }).await,
    }
}

/// Two messages, because a phone shows two pictures in one at half the size.
pub async fn rules(cx: &Cx<'_>, Rules { variant }: Rules) -> Result<()> {
    let variant = variant.unwrap_or(cx.caller.club.settings.variant);
    cx.out.add_private_message(view::captures(variant, cx.lang)).await?;
    cx.out.add_private_message(view::blocking(variant, cx.lang)).await
}

async fn open(cx: &Cx<'_>, _: Help) -> Result<()> {
    show(cx, Topic::Start).await
}
