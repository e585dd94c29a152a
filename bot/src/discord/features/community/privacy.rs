//! Seeing and erasing what is stored of a member.

use crate::{
    club::{KEPT_AFTER_REMOVAL, Result},
    discord::{
        interaction::{Cx, command, flood},
        message::{Card, Control, confirmation},
    },
    words::{Arg, markdown, plain},
};

command! { Show = "privacy show" {} }
command! { Export = "privacy export" {} }
command! { Erase = "privacy erase" {} }

pub async fn show(cx: &Cx<'_>) -> Result<()> {
    let (servers, games) = cx.club.footprint(&cx.visit).await?;
    let days = KEPT_AFTER_REMOVAL.whole_days();
    let policy = cx
        .bot
        .privacy_policy
        .iter()
        .map(|url| markdown!(cx.lang, "privacy-policy", url = Arg::ours(format!("<{url}>"))));
    let card =
        Card::new(markdown!(cx.lang, "privacy", servers = servers, games = games, days = days));
    cx.out.reply_privately(card.lines(policy)).await
}

pub async fn export(cx: &Cx<'_>) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let data = cx.club.personal_data(&cx.visit).await?;
    let card = Card::new(markdown!(cx.lang, "privacy-exported"));
    cx.out
        .reply_privately(card.file("attangle-data.json".into(), format!("{data:#}\n").into_bytes()))
        .await
}

pub async fn ask_to_erase(cx: &Cx<'_>) -> Result<()> {
    let question = markdown!(cx.lang, "erase-question");
    cx.out
        .reply_privately(confirmation(
            cx.lang,
            question,
            plain!(cx.lang, "button-erase"),
            Control::Erase,
        ))
        .await
}

pub async fn erase(cx: &Cx<'_>) -> Result<()> {
    cx.club.erase(&cx.visit).await?;
    cx.reply_with(markdown!(cx.lang, "erased")).await
}
