//! An organiser's commands for a league.

use attangle_rules::Variant;

use super::{choose, name_option, view};
use crate::{
    club::{
        Result, compete,
        compete::{LeagueChange, Lineup},
    },
    discord::{
        features::play::game_words,
        interaction::{Cx, Named, command, option},
        message::Card,
    },
    model::{LeagueId, Opening, Subject, TimeControl, Tournament},
    words::markdown,
};

/// Declares a command that takes a league's terms, after the options given.
macro_rules! with_terms {
    ($name:ident = $path:literal => $handler:ident { $($first:tt)* }) => {
        command! {
            $name = $path => $handler {
                $($first)*
                variant: Option<Variant> = option::variant(),
                time_control: Option<TimeControl> = option::clock(TimeControl::is_day_scale),
                division_size: Option<usize> =
                    option::number::<usize>("division-size", 2, Tournament::MAX_DIVISION as u64),
                promote: Option<usize> =
                    option::number::<usize>("promote", 1, Tournament::MAX_DIVISION as u64 / 2),
                rest_days: Option<u32> = option::number::<u32>("rest-days", 0, 90),
                days: Option<u32> = option::number::<u32>("days", 7, 180),
                opening: Option<Opening> = option::opening(),
            }
        }

        impl $name {
            fn terms(&self) -> LeagueChange {
                let Self { variant, time_control, division_size, promote, rest_days, days, opening, .. } = *self;
                LeagueChange { variant, time_control, division_size, promote, rest_days, days, opening }
            }
        }
    };
}

with_terms! { Create = "league create" => create { name: String = option::text("name", 60), } }
with_terms! { ChangeTerms = "league terms" => change_terms { league: Option<String> = name_option(), } }
command! { Start = "league start" => choose_and_start { league: Option<String> = name_option() } }
command! { Pause = "league pause" => pause { league: Option<String> = name_option() } }
command! { End = "league end" => ask_to_end { league: Option<String> = name_option() } }
command! {
    PlacePlayer = "league place" => place {
        member: Named = option::user("member"),
        division: Option<u32> = option::number::<u32>("division", 1, Tournament::MAX_ENTRANTS as u64 / 2),
        league: Option<String> = name_option(),
    }
}
command! {
    RemovePlayer = "league remove" => remove {
        member: Named = option::user("member"),
        league: Option<String> = name_option(),
    }
}

pub async fn create(cx: &Cx<'_>, wanted: Create) -> Result<()> {
    let channel = cx.home_channel().await?;
    let lineup =
        compete::create_league(cx.app, &cx.caller, &wanted.name, wanted.terms(), channel).await?;
    let name = view::name(&lineup.league);
    let card = Card::new(markdown!(cx.lang, "league-created", name = name, channel = channel));
    let warning = cx.obstacle_in(channel).map(|it| cx.warning(it, cx.lang));
    cx.out
        .reply_privately(card.lines(warning).lines(grand_is_level(cx, &lineup, wanted.opening)))
        .await
}

pub async fn change_terms(cx: &Cx<'_>, wanted: ChangeTerms) -> Result<()> {
    let terms = wanted.terms();
    let lineup =
        compete::change_league(cx.app, &cx.caller, choose(cx, wanted.league).await?, terms).await?;
    cx.out
        .reply_privately(view::next_terms(&lineup, cx.lang).lines(grand_is_level(
            cx,
            &lineup,
            terms.opening,
        )))
        .await
}

pub async fn choose_and_start(cx: &Cx<'_>, Start { league }: Start) -> Result<()> {
    let lineup = compete::start_league(cx.app, &cx.caller, choose(cx, league).await?).await?;
    report(cx, &lineup).await
}

pub async fn start(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    let start = async { compete::start_league(cx.app, &cx.caller, id).await.map(drop) };
    cx.change_and_redraw(Subject::League(id), start).await
}

pub async fn pause(cx: &Cx<'_>, Pause { league }: Pause) -> Result<()> {
    report(cx, &compete::pause_league(cx.app, &cx.caller, choose(cx, league).await?).await?).await
}

pub async fn ask_to_end(cx: &Cx<'_>, End { league }: End) -> Result<()> {
    let lineup = compete::league_lineup(cx.app, &cx.caller, choose(cx, league).await?).await?;
    cx.out.reply_privately(view::end_question(&lineup, cx.lang)).await
}

pub async fn end(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    report(cx, &compete::end_league(cx.app, &cx.caller, id).await?).await
}

pub async fn place(
    cx: &Cx<'_>,
    PlacePlayer { member, division, league }: PlacePlayer,
) -> Result<()> {
    let user = member.user;
    let index = division.map(|number| number.saturating_sub(1));
    compete::place_player(cx.app, &cx.caller, choose(cx, league).await?, user, index).await?;
    cx.reply_with(match division {
        Some(number) => markdown!(cx.lang, "league-placed", user = user, number = number),
        None => markdown!(cx.lang, "league-unplaced", user = user),
    })
    .await
}

pub async fn remove(cx: &Cx<'_>, RemovePlayer { member, league }: RemovePlayer) -> Result<()> {
    let lineup =
        compete::remove_player(cx.app, &cx.caller, choose(cx, league).await?, member.user).await?;
    let name = view::name(&lineup.league);
    cx.reply_with(markdown!(cx.lang, "league-removed", user = member.user, name = name)).await
}

fn grand_is_level(cx: &Cx<'_>, lineup: &Lineup, asked: Option<Opening>) -> Option<String> {
    game_words::grand_is_level(lineup.league.terms.format.terms.variant, asked, cx.lang)
}

async fn report(cx: &Cx<'_>, lineup: &Lineup) -> Result<()> {
    cx.out.reply_privately(view::state(lineup, cx.lang)).await
}
