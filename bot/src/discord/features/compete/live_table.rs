//! Placing a table that keeps itself up to date.

use attangle_rules::Variant;

use super::league;
use crate::{
    club::{Result, refuse},
    discord::interaction::{Cx, command, option},
    model::{ChannelId, LiveLadder, Subject},
    words::markdown,
};

command! {
    PlaceLeaderboard = "admin leaderboard" {
        channel: Option<ChannelId> = option::channel("channel"),
        variant: Option<Variant> = option::variant(),
        is_season: Option<bool> = option::flag("season"),
    }
}
command! {
    PlaceLeagueTable = "league table" {
        channel: Option<ChannelId> = option::channel("channel"),
        league: Option<String> = league::name_option(),
    }
}

pub async fn leaderboard(cx: &Cx<'_>, wanted: PlaceLeaderboard) -> Result<()> {
    let server = cx.visit.server.id;
    let is_season = wanted.is_season.unwrap_or(false);
    if is_season && cx.club.read().await?.latest_season(server).await?.is_none() {
        refuse!("season-none-open");
    }
    let variant = wanted.variant.unwrap_or(cx.visit.server.settings.variant);
    place(cx, Subject::Leaderboard(LiveLadder { server, variant, is_season }), wanted.channel).await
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
    cx.club.place_table(&cx.visit, table, channel).await?;
    cx.reply_with(markdown!(cx.lang, "live-table-placed", channel = channel)).await
}
