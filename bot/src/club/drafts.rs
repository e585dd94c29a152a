//! Text that no control has room for, kept while the answer to its command asks for a tap.

use super::{App, Caller, Result};
use crate::{model::InteractionId, store::Durability};

pub async fn save(app: &App, caller: &Caller, text: &str) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.save_draft(caller.actor.user, caller.actor.interaction, text, tx.now).await?;
    tx.commit().await
}

pub async fn find(app: &App, caller: &Caller, command: InteractionId) -> Result<Option<String>> {
    Ok(app.read().await?.draft(caller.actor.user, command).await?)
}
