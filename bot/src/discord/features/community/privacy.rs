//! Seeing and erasing what is stored of a member.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use serde_json::Value;

use crate::{
    club::{Result, community},
    discord::{
        interaction::{Cx, command, flood},
        message::{Card, Control, confirmation},
    },
    model::{Club, Language},
    words::{Arg, markdown, plain},
};

const FILE_NAME: &str = "attangle-data.json";
const SMALLEST_PART: usize = 100;

command! { Show = "privacy show" => show {} }
command! { Export = "privacy export" => export {} }
command! { Erase = "privacy erase" => ask_to_erase {} }

pub async fn show(cx: &Cx<'_>, _: Show) -> Result<()> {
    let (clubs, games) = community::footprint(cx.app, &cx.caller).await?;
    let days = Club::KEPT_AFTER_REMOVAL.whole_days();
    let policy = cx
        .bot
        .privacy_policy
        .iter()
        .map(|url| markdown!(cx.lang, "privacy-policy", url = Arg::ours(format!("<{url}>"))));
    let card =
        Card::new(markdown!(cx.lang, "privacy", servers = clubs, games = games, days = days));
    cx.out
        .reply_privately(
            card.lines(cx.app.has_global_club.then(|| markdown!(cx.lang, "privacy-global")))
                .lines(policy),
        )
        .await
}

pub async fn export(cx: &Cx<'_>, _: Export) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (data, has_more) = community::personal_data(cx.app, &cx.caller).await?;
    let (limit, lang) = (cx.here.upload_limit, cx.lang);
    let pack = tokio::task::spawn_blocking(move || packed(&data, limit, lang));
    let mut elsewhere = has_more.then(|| markdown!(lang, "privacy-exported-here"));
    for card in pack.await.map_err(anyhow::Error::from)?? {
        cx.out.add_private_message(card.lines(elsewhere.take())).await?;
    }
    Ok(())
}

/// As it is if that fits, or else compressed, and then in as many parts as it takes.
fn packed(data: &Value, limit: usize, lang: Language) -> anyhow::Result<Vec<Card>> {
    let text = format!("{data:#}\n").into_bytes();
    if text.len() <= limit {
        return Ok(vec![
            Card::new(markdown!(lang, "privacy-exported")).file(FILE_NAME.into(), text),
        ]);
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&text)?;
    let compressed = encoder.finish()?;
    if compressed.len() <= limit {
        let card = Card::new(markdown!(lang, "privacy-exported-compressed"));
        return Ok(vec![card.file(format!("{FILE_NAME}.gz"), compressed)]);
    }
    let chunks = compressed.chunks(limit.max(SMALLEST_PART));
    let parts = chunks.len();
    let card = |(part, bytes): (usize, &[u8])| {
        Card::new(markdown!(lang, "privacy-exported-part", part = part, parts = parts))
            .file(format!("{FILE_NAME}.gz.{part:03}"), bytes.to_vec())
    };
    Ok((1..).zip(chunks).map(card).collect())
}

pub async fn ask_to_erase(cx: &Cx<'_>, _: Erase) -> Result<()> {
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
    community::erase(cx.app, &cx.caller).await?;
    cx.reply_with(markdown!(cx.lang, "erased")).await
}
