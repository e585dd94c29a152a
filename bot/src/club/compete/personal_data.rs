//! This subject's part of a member's export.

use serde_json::{Value, json};

use crate::{club::Result, model::Member, store::Db};

/// Adds to `data`, which is the object for the member's server.
pub async fn competitor_data(db: &mut Db, member: &Member, data: &mut Value) -> Result<()> {
    let entries = db.entries_of(member.id).await?;
    data["tournaments"] = entries.iter().map(|(name, _)| json!(name)).collect();
    data["withdrew_from"] = entries.iter().filter(|it| it.1).map(|it| json!(it.0)).collect();
    let mut leagues = Vec::new();
    for league in db.leagues_of(member.id).await? {
        leagues.extend(db.league_player(league.id, member.id).await?.map(|it| {
            let [division, placed] = [it.division, it.placed].map(|it| it.map(|index| index + 1));
            json!({
                "league": league.name,
                "division": division,
                "placed_in": placed,
                "sits_out_edition": it.sits_out,
                "whites_less_blacks": it.whites,
            })
        }));
    }
    data["leagues"] = leagues.into();
    let honours = db.honours_of(member.id, u32::MAX).await?.into_iter().map(|it| {
        json!({
            "kind": it.kind,
            "event": it.name,
            "variant": it.variant.name(),
            "division": it.division + 1,
            "place": it.medal + 1,
            "at": it.at.timestamp().to_string(),
        })
    });
    data["honours"] = honours.collect();
    data["champion_roles"] =
        db.roles_given_to(member.id).await?.iter().map(ToString::to_string).collect();
    Ok(())
}
