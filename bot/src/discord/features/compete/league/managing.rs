//! An organiser's commands for a league.

use attangle_rules::Variant;

use super::{choose, name_option, view};
use crate::{
    club::{Field, LeagueChange, Result},
    discord::{
        features::play::game_words,
        interaction::{Cx, Named, command, option},
        message::Card,
    },
    model::{LeagueId, Opening, Pace, Subject, Tournament},
    words::markdown,
};

/// Declares a command that takes a league's terms, after the options given.
macro_rules! with_terms {
    ($name:ident = $path:literal { $($first:tt)* }) => {
        command! {
            $name = $path {
                $($first)*
                variant: Option<Variant> = option::variant(),
                pace: Option<Pace> = option::clock(Pace::is_day_scale),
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
                let Self { variant, pace, division_size, promote, rest_days, days, opening, .. } = *self;
                LeagueChange { variant, pace, division_size, promote, rest_days, days, opening }
            }
        }
    };
}

with_terms! { Create = "league create" { name: String = option::text("name", 60), } }
with_terms! { ChangeTerms = "league terms" { league: Option<String> = name_option(), } }
command! { Start = "league start" { league: Option<String> = name_option() } }
command! { Pause = "league pause" { league: Option<String> = name_option() } }
command! { End = "league end" { league: Option<String> = name_option() } }
command! {
    PlacePlayer = "league place" {
        member: Named = option::user("member"),
        division: Option<u32> = option::number::<u32>("division", 1, Tournament::MAX_ENTRANTS as u64 / 2),
        league: Option<String> = name_option(),
    }
}
command! {
    RemovePlayer = "league remove" {
        member: Named = option::user("member"),
        league: Option<String> = name_option(),
    }
}

pub async fn create(cx: &Cx<'_>, wanted: Create) -> Result<()> {
    let channel = cx.home_channel().await?;
    let field = cx.club.create_league(&cx.visit, &wanted.name, wanted.terms(), channel).await?;
    let name = view::name(&field.league);
    let card = Card::new(markdown!(cx.lang, "league-created", name = name, channel = channel));
    let warning = cx.obstacle_in(channel).map(|it| cx.warning(it, cx.lang));
    cx.out
        .reply_privately(card.lines(warning).lines(grand_is_level(cx, &field, wanted.opening)))
        .await
}

pub async fn change_terms(cx: &Cx<'_>, wanted: ChangeTerms) -> Result<()> {
    let terms = wanted.terms();
    let field = cx.club.change_league(&cx.visit, choose(cx, wanted.league).await?, terms).await?;
    cx.out
        .reply_privately(view::next_terms(&field, cx.lang).lines(grand_is_level(
            cx,
            &field,
            terms.opening,
        )))
        .await
}

pub async fn choose_and_start(cx: &Cx<'_>, Start { league }: Start) -> Result<()> {
    let field = cx.club.start_league(&cx.visit, choose(cx, league).await?).await?;
    report(cx, &field).await
}

pub async fn start(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    let start = async { cx.club.start_league(&cx.visit, id).await.map(drop) };
    cx.change_and_redraw(Subject::League(id), start).await
}

pub async fn pause(cx: &Cx<'_>, Pause { league }: Pause) -> Result<()> {
    report(cx, &cx.club.pause_league(&cx.visit, choose(cx, league).await?).await?).await
}

pub async fn ask_to_end(cx: &Cx<'_>, End { league }: End) -> Result<()> {
    let field = cx.club.field(&cx.visit, choose(cx, league).await?).await?;
    cx.out.reply_privately(view::end_question(&field, cx.lang)).await
}

pub async fn end(cx: &Cx<'_>, id: LeagueId) -> Result<()> {
    report(cx, &cx.club.end_league(&cx.visit, id).await?).await
}

pub async fn place(
    cx: &Cx<'_>,
    PlacePlayer { member, division, league }: PlacePlayer,
) -> Result<()> {
    let user = member.user;
    let index = division.map(|number| number.saturating_sub(1));
    cx.club.place_player(&cx.visit, choose(cx, league).await?, user, index).await?;
    cx.reply_with(match division {
        Some(number) => markdown!(cx.lang, "league-placed", user = user, number = number),
        None => markdown!(cx.lang, "league-unplaced", user = user),
    })
    .await
}

pub async fn remove(cx: &Cx<'_>, RemovePlayer { member, league }: RemovePlayer) -> Result<()> {
    let field = cx.club.remove_player(&cx.visit, choose(cx, league).await?, member.user).await?;
    let name = view::name(&field.league);
    cx.reply_with(markdown!(cx.lang, "league-removed", user = member.user, name = name)).await
}

fn grand_is_level(cx: &Cx<'_>, field: &Field, asked: Option<Opening>) -> Option<String> {
    game_words::grand_is_level(field.league.terms.format.terms.variant, asked, cx.lang)
}

async fn report(cx: &Cx<'_>, field: &Field) -> Result<()> {
    cx.out.reply_privately(view::state(field, cx.lang)).await
}
