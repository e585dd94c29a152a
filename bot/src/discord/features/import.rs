use attangle_rules::record::{Record, RecordError, VariantChoice};
use serenity::all::Attachment;

use super::{Cx, replay};
use crate::{
    club::{Result, refusal, refuse},
    discord::{flood, options::Options},
    words::{Arg, t},
};

pub async fn command(cx: &Cx<'_>, options: &Options) -> Result<()> {
    let bytes = match (options.text("record"), options.attachment("file")) {
        (Some(text), None) => text.as_bytes().to_vec(),
        (None, Some(file)) => download(cx, file).await?,
        _ => refuse!("import-one-source"),
    };
    let (imported, choice) = cx.club.import(&cx.visit, &bytes, options.variant()).await?;
    let (variant, lang) = (imported.record.variant(), cx.lang);
    let mut heading = t!(lang, "imported", game = imported.number);
    match choice {
        VariantChoice::Stated => {}
        VariantChoice::OnlyFit => {
            heading = format!("{heading}\n{}", t!(lang, "import-only-fit", variant = variant))
        }
        VariantChoice::Assumed { also_fits } => {
            let others: Vec<_> = also_fits.into_iter().map(|other| lang.show(other)).collect();
            heading = format!(
                "{heading}\n{}",
                t!(
                    lang,
                    "import-assumed",
                    variant = variant,
                    others = Arg::ours(others.join(", "))
                )
            );
        }
    }
    cx.out.reply(replay::card(&imported, usize::MAX, lang).headed(heading)).await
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
