//! Bringing in a game's record.

pub mod view;

use attangle_rules::{
    Variant,
    record::{Record, RecordError},
};
use serenity::all::Attachment;

use crate::{
    club::{Result, learn, refusal, refuse},
    discord::interaction::{Cx, command, flood, option},
};

command! {
    Import = "import" => read {
        record: Option<String> = option::text("record", 6000),
        file: Option<Attachment> = option::file("file"),
        variant: Option<Variant> = option::variant(),
    }
}

pub async fn read(cx: &Cx<'_>, Import { record, file, variant }: Import) -> Result<()> {
    let bytes = match (record, file) {
        (Some(text), None) => text.into_bytes(),
        (None, Some(file)) => download(cx, &file).await?,
        _ => refuse!("import-one-source"),
    };
    let (imported, reading) = learn::import(cx.app, &cx.caller, &bytes, variant).await?;
    cx.out.reply_privately(view::imported(&imported, &reading, cx.lang)).await
}

async fn download(cx: &Cx<'_>, file: &Attachment) -> Result<Vec<u8>> {
    if file.size as usize > Record::MAX_BYTES {
        return Err(RecordError::TooLarge { limit_kb: Record::MAX_BYTES / 1024 }.into());
    }
    let url = file.url.parse().ok().filter(|url| cx.bot.api.may_download(url));
    let url = url.ok_or_else(|| refusal!("import-foreign-host"))?;
    cx.charge(flood::COMMAND)?;
    cx.bot.api.download(url, Record::MAX_BYTES).await.map_err(|error| {
        tracing::warn!("cannot fetch an attachment: {error}");
        refusal!("import-download-failed")
    })
}
