//! Tables that keep themselves up to date.

use attangle_rules::Variant;

use super::league;
use crate::{
    club::{App, Receipt, Result, compete, outbox, refuse},
    discord::{
        delivery::{Delivered, Delivery, unless_refused},
        features::{compete::ladder, redraw},
        interaction::{Cx, command, option},
        message::Card,
    },
    model::{ChannelId, Language, LeagueId, LiveLadder, Place, Subject, Thread},
    words::markdown,
};

command! {
    PlaceLeaderboard = "admin leaderboard" => leaderboard {
        channel: Option<ChannelId> = option::channel("channel"),
        variant: Option<Variant> = option::variant(),
        is_season: Option<bool> = option::flag("season"),
    }
}
command! {
    PlaceLeagueTable = "league table" => league_table {
        channel: Option<ChannelId> = option::channel("channel"),
        league: Option<String> = league::name_option(),
    }
}

pub async fn leaderboard(cx: &Cx<'_>, wanted: PlaceLeaderboard) -> Result<()> {
    let club = cx.caller.club.id;
    let is_season = wanted.is_season.unwrap_or(false);
    if is_season && compete::latest_season(cx.app, club).await?.is_none() {
        refuse!("season-none-open");
    }
    let variant = wanted.variant.unwrap_or(cx.caller.club.settings.variant);
    place(cx, Subject::Leaderboard(LiveLadder { club, variant, is_season }), wanted.channel).await
}

pub async fn league_table(cx: &Cx<'_>, wanted: PlaceLeagueTable) -> Result<()> {
    place(cx, Subject::LeagueTable(league::choose(cx, wanted.league).await?), wanted.channel).await
}

async fn place(cx: &Cx<'_>, table: Subject, channel: Option<ChannelId>) -> Result<()> {
    let channel = channel.unwrap_or(cx.here.channel);
    if cx.obstacle_in(channel).is_some() {
        refuse!("live-table-cannot-post");
    } else if channel == cx.here.channel && !cx.here.holds_threads {
        // Nothing can be edited in a thread once Discord has archived it.
        refuse!("live-table-needs-channel");
    }
    compete::place_table(cx.app, &cx.caller, table, channel).await?;
    cx.reply_with(markdown!(cx.lang, "live-table-placed", channel = channel)).await
}

pub async fn draw_leaderboard(app: &App, shown: LiveLadder, lang: Language) -> Result<Card> {
    let latest = compete::latest_season(app, shown.club).await?;
    let season = latest.filter(|_| shown.is_season);
    let board = compete::leaderboard_for(app, shown.club, None, shown.variant, season, 0).await?;
    Ok(ladder::view::live(&board, lang))
}

pub async fn draw_league_table(app: &App, id: LeagueId, lang: Language) -> Result<Card> {
    let lineup = compete::lineup_by_id(app, id).await?;
    let Some(latest) = lineup.league.latest else {
        return Ok(league::table::live(&lineup, &[], 0, lang));
    };
    let roster = compete::roster_by_id(app, latest).await?;
    let hidden = roster.entrants.get(league::table::PLAYERS_SHOWN);
    let shown = hidden.map_or(roster.division_count(), |entrant| entrant.division);
    let tables = compete::standings_of(app, &roster, 0..shown).await?;
    Ok(league::table::live(&lineup, &tables, roster.division_count(), lang))
}

pub async fn post(delivery: &Delivery<'_>, table: Subject, channel: ChannelId) -> Delivered {
    let card = redraw::draw(delivery.app, table, delivery.club.language()).await?.card;
    delivery.post_live(table, Place::new(channel, Thread::None), card).await
}

/// Pins the table's newest message if the bot may, and deletes any that it replaces.
pub async fn pin(delivery: &Delivery<'_>, table: Subject) -> Delivered {
    let api = &delivery.bot.api;
    let mut messages = outbox::tracked_messages(delivery.app, table).await?;
    let Some(newest) = messages.pop() else { return Ok(Vec::new()) };
    for old in messages {
        // A redraw that is under way would store the message again.
        let _lock = delivery.bot.subject_locks.async_lock(table).await;
        unless_refused(api.delete_message(old.posted).await)?;
        outbox::record(delivery.app, [Receipt::Retired(table, old.posted.message)]).await?;
    }
    unless_refused(api.pin_message(newest.posted).await).map(|()| Vec::new())
}
