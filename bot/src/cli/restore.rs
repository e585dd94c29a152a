use std::path::Path;

use super::print;
use crate::Settings;

pub async fn run(file: &Path) -> anyhow::Result<()> {
    let backups = Settings::load()?.backups();
    let kept = backups.restore(file).await?;
    print(format!("Restored {} from {}.", backups.database.display(), file.display()))?;
    if let Some(kept) = kept {
        print(format!("What it replaced is kept as {}.", kept.display()))?;
    }
    print("Start the bot, and it will post each running board again.")
}
