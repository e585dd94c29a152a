use super::names::{next_name, read_name};
use crate::{
    club::{App, Caller, Result, Transaction, compete, refusal, refuse},
    model::{
        ChannelId, ClubId, Event, Game, Period, Repeat, Season, SeasonId, Subject, Task, Terms,
        Time,
    },
    words::{Arg, tidy},
};

/// With neither, a season goes on until an organiser closes it. With only a repeat, it lasts until
/// that rule's next date.
#[derive(Clone, Debug, Default)]
pub struct SeasonEnd {
    pub at: Option<Time>,
    pub repeat: Option<Repeat>,
}

pub async fn start_season(app: &App, caller: &Caller, name: &str) -> Result<Season> {
    start_season_until(app, caller, name, SeasonEnd::default()).await
}

pub async fn start_season_until(
    app: &App,
    caller: &Caller,
    name: &str,
    end: SeasonEnd,
) -> Result<Season> {
    caller.require_event_organiser()?;
    let name = read_name(name)?;
    let club = caller.club.id;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    if let Some(season) = tx.db.open_season(club).await? {
        refuse!("season-already-open", name = Arg::theirs(season.name));
    } else if let Some(season) = tx.db.season_named(club, &name).await? {
        refuse!("name-taken", name = Arg::theirs(season.name));
    }
    let season = open_season(&mut tx, club, &name, caller.announcement_channel(), end).await?;
    commit_season(tx, season).await
}

/// Replaces any end that it had.
pub async fn set_season_end(
    app: &App,
    caller: &Caller,
    id: SeasonId,
    end: SeasonEnd,
) -> Result<Season> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let season = tx.db.season(id).await?.filter(|it| it.club == caller.club.id);
    let season = season.ok_or_else(|| refusal!("gone"))?;
    if season.closed_at.is_some() {
        refuse!("season-is-closed", name = Arg::theirs(season.name));
    }
    save_season_end(&mut tx, id, end).await?;
    tx.redraw(season.club, Subject::Season(id)).await?;
    commit_season(tx, id).await
}

/// No other follows it, even if it was to repeat.
pub async fn close_season(app: &App, caller: &Caller) -> Result<Season> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let season = tx.db.open_season(caller.club.id).await?;
    let season = season.ok_or_else(|| refusal!("season-none-open"))?;
    save_season_closed(&mut tx, &season, caller.announcement_channel()).await?;
    commit_season(tx, season.id).await
}

/// No name stands for all time.
pub async fn season_named(
    app: &App,
    caller: &Caller,
    name: Option<&str>,
) -> Result<Option<Season>> {
    let Some(name) = name else { return Ok(None) };
    let season = app.read().await?.season_named(caller.club.id, &tidy(name)).await?;
    season.map(Some).ok_or_else(|| refusal!("season-unknown", name = Arg::theirs(name)))
}

async fn commit_season(mut tx: Transaction<'_>, id: SeasonId) -> Result<Season> {
    let season = tx.db.season(id).await?.ok_or_else(|| refusal!("gone"))?;
    tx.commit().await?;
    Ok(season)
}

async fn open_season(
    tx: &mut Transaction<'_>,
    club: ClubId,
    name: &str,
    channel: ChannelId,
    end: SeasonEnd,
) -> Result<SeasonId> {
    let season = tx.db.add_season(club, name, channel, tx.now).await?;
    save_season_end(tx, season, end).await?;
    tx.enqueue(club, Task::SeasonOpened { season }).await?;
    compete::redraw_leaderboards(tx, club).await?;
    Ok(season)
}

async fn save_season_end(
    tx: &mut Transaction<'_>,
    id: SeasonId,
    SeasonEnd { at, repeat }: SeasonEnd,
) -> Result<()> {
    at.map(|at| compete::require_future(tx, at)).transpose()?;
    let at = at.or_else(|| repeat.as_ref()?.next_after(tx.now));
    Ok(tx.db.set_season_end(id, at, repeat.as_ref()).await?)
}

async fn save_season_closed(
    tx: &mut Transaction<'_>,
    season: &Season,
    channel: ChannelId,
) -> Result<()> {
    tx.db.close_season(season.id, channel, tx.now).await?;
    compete::redraw_shown(tx, season.club, &[Subject::Season(season.id)]).await?;
    compete::redraw_leaderboards(tx, season.club).await?;
    tx.enqueue(season.club, Task::Award(Event::Season(season.id))).await?;
    tx.enqueue(season.club, Task::Podium { season: season.id }).await
}

/// Closes a season whose date has come, and opens the next if it repeats.
pub(in crate::club) async fn end_season(tx: &mut Transaction<'_>, id: SeasonId) -> Result<()> {
    let season = tx.db.season(id).await?.filter(|season| season.closed_at.is_none());
    let Some(season) = season else { return Ok(()) };
    if season.ends_at.is_none_or(|at| at > tx.now) {
        return Ok(());
    }
    save_season_closed(tx, &season, season.channel).await?;
    // A server that has removed the bot would gather empty seasons.
    let is_removed = tx.db.is_removed(season.club).await?;
    let Some(repeat) = season.repeats.filter(|_| !is_removed) else { return Ok(()) };
    let mut name = season.name;
    while tx.db.season_named(season.club, &name).await?.is_some() {
        name = next_name(&name, repeat.period);
    }
    let end = SeasonEnd { at: None, repeat: Some(repeat) };
    open_season(tx, season.club, &name, season.channel, end).await.map(drop)
}

/// The season that a game starting now on these terms counts for.
pub(in crate::club) async fn season_for(
    tx: &mut Transaction<'_>,
    club: ClubId,
    terms: Terms,
) -> Result<Option<SeasonId>> {
    let season = tx.db.open_season(club).await?;
    Ok(season.filter(|_| terms.unrated.is_none()).map(|season| season.id))
}

/// A game can outlast its season. The podium is announced again once the last such has ended.
pub(in crate::club) async fn report_to_season(tx: &mut Transaction<'_>, game: &Game) -> Result<()> {
    let Some(id) = closed_season_of(tx, game).await? else { return Ok(()) };
    tx.enqueue(game.club, Task::Award(Event::Season(id))).await?;
    if tx.db.running_games_in_season(id).await? == 0 {
        tx.enqueue(game.club, Task::Podium { season: id }).await?;
    }
    Ok(())
}

/// A podium that counted the game's result no longer holds.
pub(super) async fn report_resumed_to_season(tx: &mut Transaction<'_>, game: &Game) -> Result<()> {
    let Some(season) = closed_season_of(tx, game).await? else { return Ok(()) };
    tx.enqueue(game.club, Task::Award(Event::Season(season))).await?;
    tx.enqueue(game.club, Task::Podium { season }).await
}

async fn closed_season_of(tx: &mut Transaction<'_>, game: &Game) -> Result<Option<SeasonId>> {
    let Some(id) = game.season else { return Ok(None) };
    Ok(tx.db.season(id).await?.and_then(|season| season.closed_at).map(|_| id))
}

pub async fn season_by_id(app: &App, id: SeasonId) -> Result<Option<Season>> {
    Ok(app.read().await?.season(id).await?)
}

pub async fn latest_season(app: &App, club: ClubId) -> Result<Option<Season>> {
    Ok(app.read().await?.latest_season(club).await?)
}

/// Unless there has been one. Each ends with a quarter of the year, in UTC.
pub(in crate::club) async fn open_global_season(tx: &mut Transaction<'_>) -> Result<()> {
    if tx.db.latest_season(ClubId::GLOBAL).await?.is_some() {
        return Ok(());
    }
    let new_year_1970 = Time(0);
    let end =
        SeasonEnd { at: None, repeat: Some(Repeat::new(Period::Quarterly, None, new_year_1970)) };
    open_season(tx, ClubId::GLOBAL, "Season #1", ChannelId::NONE, end).await.map(drop)
}
