//! Opening and closing seasons.

pub mod view;

use super::dates;
use crate::{
    club::{Result, compete, compete::SeasonEnd, refusal},
    discord::interaction::{Cx, command, option},
    model::{BareDay, Period, Repeat, Season, SeasonId, Time, When},
    words::{Arg, markdown},
};

/// Declares a command under `/admin`, and its twin for those from whom Discord hides that.
macro_rules! twins {
    ($name:ident = $path:literal => $handler:ident, $twin:ident = $twin_path:literal => $twin_handler:ident { $($field:ident: $kind:ty = $option:expr,)* }) => {
        command! { $name = $path => $handler { $($field: $kind = $option,)* } }
        command! { $twin = $twin_path => $twin_handler { $($field: $kind = $option,)* } }

        impl From<$twin> for $name {
            fn from($twin { $($field),* }: $twin) -> Self {
                Self { $($field),* }
            }
        }
    };
}

twins! {
    StartSeason = "admin season-start" => start, StartAsHelper = "tournament season-start" => start_as_helper {
        name: String = option::text("name", 60),
        ends: Option<String> = dates::option("ends"),
        period: Option<Period> = option::period("repeat"),
    }
}
twins! {
    CloseSeason = "admin season-close" => close, CloseAsHelper = "tournament season-close" => close_as_helper {
        ends: Option<String> = dates::option("ends"),
        period: Option<Period> = option::period("repeat"),
    }
}

pub async fn start(cx: &Cx<'_>, StartSeason { name, ends, period }: StartSeason) -> Result<()> {
    cx.caller.require_event_organiser()?;
    let when = dates::read(cx, ends.as_deref(), BareDay::ItsEnd)?;
    let end = certain_end(cx, when.as_ref(), period);
    let season =
        compete::start_season_until(cx.app, &cx.caller, &name, end.clone().unwrap_or_default())
            .await?;
    let started = markdown!(cx.lang, "admin-season-started", name = Arg::theirs(&season.name));
    let doubt = when.filter(|_| end.is_none());
    cx.out.reply_privately(view::end(started, &season, doubt.as_ref(), period, cx.lang)).await
}

/// At once, unless it is given an end.
pub async fn close(cx: &Cx<'_>, CloseSeason { ends, period }: CloseSeason) -> Result<()> {
    cx.caller.require_event_organiser()?;
    if ends.is_none() && period.is_none() {
        let name = compete::close_season(cx.app, &cx.caller).await?.name;
        return cx
            .reply_with(markdown!(cx.lang, "admin-season-closed", name = Arg::theirs(name)))
            .await;
    }
    let when = dates::read(cx, ends.as_deref(), BareDay::ItsEnd)?;
    let season = compete::latest_season(cx.app, cx.caller.club.id)
        .await?
        .filter(|it| it.closed_at.is_none());
    let season = season.ok_or_else(|| refusal!("season-none-open"))?;
    match certain_end(cx, when.as_ref(), period) {
        Some(end) => {
            answer(
                cx,
                &compete::set_season_end(cx.app, &cx.caller, season.id, end).await?,
                None,
                None,
            )
            .await
        }
        None => answer(cx, &season, when.as_ref(), period).await,
    }
}

pub async fn end_at(cx: &Cx<'_>, id: SeasonId, at: Time, period: Option<Period>) -> Result<()> {
    let end = SeasonEnd { at: Some(at), repeat: repeat(cx, None, period) };
    answer(cx, &compete::set_season_end(cx.app, &cx.caller, id, end).await?, None, None).await
}

async fn answer(
    cx: &Cx<'_>,
    season: &Season,
    doubt: Option<&When>,
    period: Option<Period>,
) -> Result<()> {
    let named = markdown!(cx.lang, "season-named", name = Arg::theirs(&season.name));
    cx.out.reply_privately(view::end(named, season, doubt, period, cx.lang)).await
}

/// `None` if the organiser has to be asked.
fn certain_end(cx: &Cx<'_>, when: Option<&When>, period: Option<Period>) -> Option<SeasonEnd> {
    let at = match when {
        Some(when) => Some(when.certain()?),
        None => None,
    };
    Some(SeasonEnd { at, repeat: repeat(cx, when, period) })
}

fn repeat(cx: &Cx<'_>, when: Option<&When>, period: Option<Period>) -> Option<Repeat> {
    let zone = when.and_then(|when| when.zone.clone()).or_else(|| dates::own_zone(cx));
    Some(Repeat { period: period?, zone: zone.map(|zone| zone.name) })
}

async fn start_as_helper(cx: &Cx<'_>, it: StartAsHelper) -> Result<()> {
    start(cx, it.into()).await
}

async fn close_as_helper(cx: &Cx<'_>, it: CloseAsHelper) -> Result<()> {
    close(cx, it.into()).await
}
