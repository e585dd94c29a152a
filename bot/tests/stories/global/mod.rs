//! The global club, the bot's direct messages and user installs.

mod arena;
mod chats;
mod client;
mod club;
mod languages;
mod lobby;

use attangle::model::{ClubId, Game, GameNumber};
use attangle_sandbox::{Member, Message, Reply};

use crate::support::World;

/// Asks for a global game, and agrees to join.
pub async fn join(w: &World, member: &Member, options: &str) -> Reply {
    let question = w.run(member, format!("/play global:true {options}").trim()).await;
    w.press(member, &question, &question.message().buttons()[0].label).await
}

pub async fn stored(w: &World, number: i64) -> Game {
    let mut db = w.service().app().read().await.unwrap();
    db.game_numbered(ClubId::GLOBAL, GameNumber(number)).await.unwrap().unwrap()
}

/// White and Black.
pub async fn seated<'a>(w: &World, number: i64, [a, b]: [&'a Member; 2]) -> [&'a Member; 2] {
    let white = stored(w, number).await.players[0].user().unwrap();
    if white.0 as u64 == a.id().get() { [a, b] } else { [b, a] }
}

pub fn last_dm(member: &Member) -> Message {
    member.dms().into_iter().rfind(|it| !it.is_private()).unwrap()
}
