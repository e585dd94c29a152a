//! A member's list of games.

pub mod suggestions;
pub mod view;

use crate::{
    club::Result,
    discord::interaction::{Cx, command},
};

command! { Games = "games" {} }

pub async fn list(cx: &Cx<'_>, page: usize) -> Result<()> {
    let now = cx.club.now();
    let games = cx.club.running_games(&cx.visit).await?;
    let mut db = cx.club.browse().await?;
    let received = db.challenges_to(cx.visit.server.id, cx.visit.actor.user, now).await?;
    let mut sent = Vec::new();
    for challenge in db.challenges_by(cx.visit.me.id, now).await? {
        let opponent =
            db.member_for(challenge.server, challenge.opponent.unwrap_or_default()).await?;
        sent.push((challenge, opponent));
    }
    drop(db);
    let list = view::List { reader: cx.visit.me.id, games, received, sent };
    cx.out.reply_privately(view::page(&list, page, now, cx.lang)).await
}
