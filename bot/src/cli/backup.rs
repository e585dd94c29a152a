use std::path::Path;

use crate::{Settings, store};

pub async fn run(file: &Path) -> anyhow::Result<()> {
    let database = Settings::load()?.database;
    store::backup(&database, file).await?;
    super::print(format!("Copied {} to {}.", database.display(), file.display()))
}
