//! Lists of games.

mod lists;
pub mod suggestions;
pub mod view;

use attangle_rules::Variant;

use crate::{
    club::{Result, community, play, refusal, refuse},
    discord::{
        interaction::{Cx, Named, command, flood, option},
        message::Card,
    },
    model::{GameFilter, ListKind, MemberId},
    words::markdown,
};

/// In bytes, which is some 20,000 games.
const LARGEST_EXPORT: usize = 10 << 20;

command! {
    Games = "games" => show {
        member: Option<Named> = option::user("member"),
        opponent: Option<Named> = option::user("opponent"),
        variant: Option<Variant> = option::variant(),
        list_kind: Option<ListKind> = option::list_kind(),
    }
}

pub async fn show(
    cx: &Cx<'_>,
    Games { member, opponent, variant, list_kind }: Games,
) -> Result<()> {
    // In the bot's direct messages, one's own games are those of every club.
    let member = member.filter(|it| !cx.here.is_direct || it.user != cx.caller.actor.user);
    let mut filter = GameFilter {
        list_kind: list_kind.unwrap_or_default(),
        member: known(cx, member).await?,
        opponent: known(cx, opponent).await?,
        variant,
    };
    // With nothing running, it is the finished games that were being looked for.
    if list_kind.is_none()
        && filter != GameFilter::default()
        && play::listing(cx.app, &cx.caller, filter, 0).await?.entries.is_empty()
    {
        filter.list_kind = ListKind::Finished;
    }
    turn_to(cx, filter, 0).await
}

/// Any bot stands for the computer.
async fn known(cx: &Cx<'_>, named: Option<Named>) -> Result<Option<MemberId>> {
    let Some(named) = named else { return Ok(None) };
    if named.is_bot {
        return Ok(Some(MemberId::COMPUTER));
    }
    let member = community::member_for(cx.app, cx.caller.club.id, named.user).await?;
    Ok(Some(member.ok_or_else(|| refusal!("games-stranger", user = named.user))?.id))
}

pub async fn turn_to(cx: &Cx<'_>, filter: GameFilter, page: u32) -> Result<()> {
    if filter == GameFilter::default() {
        return list(cx, page as usize).await;
    }
    let mut listing = play::listing(cx.app, &cx.caller, filter, page).await?;
    cx.name_clubs(listing.entries.iter_mut().filter_map(|entry| entry.game.as_mut()));
    cx.out.reply_privately(lists::page(&listing, &cx.caller.me, cx.lang)).await
}

pub async fn export(cx: &Cx<'_>, filter: GameFilter) -> Result<()> {
    cx.charge(flood::HEAVY)?;
    let (records, count, is_whole) =
        play::records(cx.app, &cx.caller, filter, cx.here.upload_limit.min(LARGEST_EXPORT)).await?;
    if count == 0 {
        refuse!("list-empty");
    }
    let card = Card::new(markdown!(cx.lang, "list-exported", count = count))
        .lines((!is_whole).then(|| markdown!(cx.lang, "list-cut-short")));
    cx.out.add_private_message(card.file("attangle-games.txt".into(), records.into_bytes())).await
}

/// The member's own running games, most urgent first.
pub async fn list(cx: &Cx<'_>, page: usize) -> Result<()> {
    let now = cx.app.now();
    let mut games = play::running_games(cx.app, &cx.caller).await?;
    cx.name_clubs(&mut games);
    let received = play::challenges_received(cx.app, &cx.caller).await?;
    let received = received.into_iter().map(|it| (cx.club_name(it.club), it)).collect();
    let sent = play::challenges_sent(cx.app, &cx.caller).await?;
    let sent =
        sent.into_iter().map(|(it, opponent)| (cx.club_name(it.club), it, opponent)).collect();
    let list = view::List { reader: cx.caller.actor.user, games, received, sent };
    cx.out.reply_privately(view::page(&list, page, now, cx.lang)).await
}
