//! Opening and closing seasons.

pub mod view;

use super::dates;
use crate::{
    club::{Result, compete, compete::SeasonEnd, refusal},
    discord::interaction::{Cx, command, option},
    model::{Period, Repeat, Season, SeasonId, Time},
    words::{Arg, BareDay, When, markdown},
};

command! {
    StartSeason = "tournament season-start" => start {
        name: String = option::text("name", 60),
        ends: Option<String> = dates::option("ends"),
        period: Option<Period> = option::period("repeat"),
    }
}
command! {
    CloseSeason = "tournament season-close" => close {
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
        Some(end) => set_end(cx, season.id, end).await,
        None => answer(cx, &season, when.as_ref(), period).await,
    }
}

pub async fn end_at(cx: &Cx<'_>, id: SeasonId, at: Time, period: Option<Period>) -> Result<()> {
    let repeat = period.map(|period| Repeat::new(period, dates::own_zone(cx).as_ref(), at));
    set_end(cx, id, SeasonEnd { at: Some(at), repeat }).await
}

pub async fn repeat(cx: &Cx<'_>, id: SeasonId, repeat: Repeat) -> Result<()> {
    set_end(cx, id, SeasonEnd { at: Some(repeat.first), repeat: Some(repeat) }).await
}

async fn set_end(cx: &Cx<'_>, id: SeasonId, end: SeasonEnd) -> Result<()> {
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
    let Some(when) = when else {
        let from_now = |period| Repeat::new(period, dates::own_zone(cx).as_ref(), cx.app.now());
        return Some(SeasonEnd { at: None, repeat: period.map(from_now) });
    };
    let at = when.certain()?;
    Some(SeasonEnd { at: Some(at), repeat: period.map(|period| when.repeat(at, period)) })
}
