//! Lists of games.

mod shelves;
pub mod suggestions;
pub mod view;

use attangle_rules::Variant;

use crate::{
    club::{Result, refusal, refuse},
    discord::{
        interaction::{Cx, Named, command, flood, option},
        message::Card,
    },
    model::{GameFilter, MemberId, Shelf},
    words::markdown,
};

/// In bytes, which is some 20,000 games.
const LARGEST_EXPORT: usize = 10 << 20;

command! {
    Games = "games" {
        member: Option<Named> = option::user("member"),
        opponent: Option<Named> = option::user("opponent"),
        variant: Option<Variant> = option::variant(),
        shelf: Option<Shelf> = option::shelf(),
    }
}

pub async fn show(cx: &Cx<'_>, Games { member, opponent, variant, shelf }: Games) -> Result<()> {
    let mut filter = GameFilter {
        shelf: shelf.unwrap_or_default(),
        member: known(cx, member).await?,
        opponent: known(cx, opponent).await?,
        variant,
    };
    // With nothing running, it is the finished games that were being looked for.
    if shelf.is_none()
        && filter != GameFilter::default()
        && cx.club.listing(&cx.visit, filter, 0).await?.entries.is_empty()
    {
        filter.shelf = Shelf::Finished;
    }
    turn_to(cx, filter, 0).await
}

/// Any bot stands for the computer.
async fn known(cx: &Cx<'_>, named: Option<Named>) -> Result<Option<MemberId>> {
    let Some(named) = named else { return Ok(None) };
    if named.is_bot {
        return Ok(Some(MemberId::COMPUTER));
    }
    let member = cx.club.read().await?.member_for(cx.visit.server.id, named.user).await?;
    Ok(Some(member.ok_or_else(|| refusal!("games-stranger", user = named.user))?.id))
}

pub async fn turn_to(cx: &Cx<'_>, filter: GameFilter, page: u32) -> Result<()> {
    if filter == GameFilter::default() {
        return list(cx, page as usize).await;
    }
    let listing = cx.club.listing(&cx.visit, filter, page).await?;
    cx.out.reply_privately(shelves::page(&listing, &cx.visit.me, cx.lang)).await
}

pub async fn export(cx: &Cx<'_>, filter: GameFilter) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (records, count, is_whole) =
        cx.club.records(&cx.visit, filter, cx.here.upload_limit.min(LARGEST_EXPORT)).await?;
    if count == 0 {
        refuse!("list-empty");
    }
    let card = Card::new(markdown!(cx.lang, "list-exported", count = count))
        .lines((!is_whole).then(|| markdown!(cx.lang, "list-cut-short")));
    cx.out.add_private_message(card.file("attangle-games.txt".into(), records.into_bytes())).await
}

/// The member's own running games, most urgent first.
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
