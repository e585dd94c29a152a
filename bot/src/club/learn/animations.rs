//! Posting a game as a GIF once, however often it is tapped.

use attangle_rules::Colour;

use crate::{
    club::{App, Caller, Result, learn::Replay},
    model::{GameNumber, Span},
    store::Durability,
};

const REPOST_AFTER: Span = Span::hours(1);

/// Whether the caller is to post it. Not if it was lately posted here as it now stands.
pub async fn claim_animation(app: &App, caller: &Caller, replay: &Replay) -> Result<bool> {
    let stage = serde_json::json!((
        replay.record.end().to_string(),
        replay.ending(),
        replay.winner().map(Colour::index)
    ))
    .to_string();
    let mut tx = app.begin_once_for(caller).await?;
    let now = tx.now;
    let channel = caller.actor.channel;
    tx.db.expire_animations(now, REPOST_AFTER).await?;
    let is_new = tx.db.claim_animation(caller.club.id, replay.number, channel, &stage, now).await?;
    tx.commit().await?;
    Ok(is_new)
}

/// For a claim that led to no post.
pub async fn release_animation(app: &App, caller: &Caller, number: GameNumber) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.release_animation(caller.club.id, number, caller.actor.channel).await?;
    tx.commit().await
}
