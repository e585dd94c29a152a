//! This subject's part of a member's export.

use serde_json::{Value, json};

use crate::{club::Result, model::Member, store::Db};

/// Adds to `data`, which is the object for the member's server.
pub async fn competitor_data(db: &mut Db, member: &Member, data: &mut Value) -> Result<()> {
    let entries = db.entries_of(member.id).await?;
    data["tournaments"] = entries.iter().map(|(name, _)| json!(name)).collect();
    data["withdrew_from"] = entries.iter().filter(|it| it.1).map(|it| json!(it.0)).collect();
    Ok(())
}
