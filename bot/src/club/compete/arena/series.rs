//! Arenas that come again. Only the next one is stored, and it carries the rule for the rest.

use jiff::civil::{Weekday, time};

use crate::{
    club::{App, Result, Transaction, compete, compete::names::next_name},
    model::{
        Arena, ChannelId, Club, ClubId, Format, Period, Phase, Place, Repeat, Schedule, Span,
        Subject, Task, Terms, Thread, Time, TimeControl, Tournament, TournamentNews, Zone,
    },
    words::plain,
};

/// The next sign-up follows a podium by this much, so as not to come before it.
const AFTER_PODIUM: Span = Span::minutes(1);

/// When the club's own weekly arena next starts, if it has one.
pub async fn next_weekly_arena(app: &App, club: ClubId) -> Result<Option<Time>> {
    let arena = app.read().await?.weekly_arena(club).await?;
    Ok(arena.and_then(|it| match it.phase {
        Phase::SignUp => it.schedule.starts_at,
        _ => date_after(&it, app.now()),
    }))
}

/// Gives a club that has none an arena on its own terms, on Fridays at 19:00 in `zone`. The global
/// club's is on Sundays at 18:00, so that nobody has to choose between the two.
pub(in crate::club) async fn set_weekly_arena(
    tx: &mut Transaction<'_>,
    club: ClubId,
    channel: ChannelId,
    zone: Option<&Zone>,
) -> Result<()> {
    if tx.db.weekly_arena(club).await?.is_some() {
        return Ok(());
    }
    let (day, hour) = if club.is_global() { (Weekday::Sunday, 18) } else { (Weekday::Friday, 19) };
    let today = Zone::rules(zone).to_datetime(tx.now.timestamp()).date();
    let last =
        today.nth_weekday(-1, day).map_err(anyhow::Error::from)?.to_datetime(time(hour, 0, 0, 0));
    let last = Zone::rules(zone).to_timestamp(last).map_err(anyhow::Error::from)?;
    let repeat = Repeat::new(Period::Weekly, zone, last.into());

    let (name, format) = from_settings(&tx.db.club(club).await?.unwrap_or_default());
    let schedule = Schedule { starts_at: repeat.next_after(tx.now), ..Schedule::default() };
    let arena = Arena::new(Arena::DEFAULT_MINUTES, Some(repeat));
    let tournament = Tournament {
        schedule,
        arena: Some(Arena { follows_settings: true, ..arena }),
        ..Tournament::new(club, name, format, Place::new(channel, Thread::None), tx.now)
    };
    open(tx, tournament, Period::Weekly, Span::ZERO).await
}

/// One that is running is played out, and a sign-up is cancelled.
pub(in crate::club) async fn clear_weekly_arena(
    tx: &mut Transaction<'_>,
    club: ClubId,
) -> Result<()> {
    let Some(mut tournament) = tx.db.weekly_arena(club).await? else { return Ok(()) };
    tournament.arena = tournament.arena.map(|arena| Arena { repeat: None, ..arena });
    if tournament.phase == Phase::SignUp {
        return compete::cancel(tx, tournament).await.map(drop);
    }
    tx.db.save_tournament(&tournament).await?;
    tx.redraw(club, Subject::SignUp(tournament.id)).await
}

/// Brings the weekly arena's sign-up into line with settings that have changed.
pub(in crate::club) async fn update_weekly_arena(
    tx: &mut Transaction<'_>,
    club: &Club,
) -> Result<()> {
    let sign_up = tx.db.weekly_arena(club.id).await?.filter(|it| it.phase == Phase::SignUp);
    let Some(mut arena) = sign_up else { return Ok(()) };
    (arena.name, arena.format) = from_settings(club);
    make_name_free(tx, &mut arena, Period::Weekly).await?;
    if let Some(channel) = club.settings.channel.filter(|&it| it != arena.place.channel) {
        arena.place = Place::new(channel, Thread::None);
        compete::post_news(tx, &arena, TournamentNews::SignUp).await?;
    }
    tx.db.save_tournament(&arena).await?;
    tx.redraw(club.id, Subject::SignUp(arena.id)).await
}

fn from_settings(club: &Club) -> (String, Format) {
    let terms = Terms::new(club.settings.variant, TimeControl::Quick, true)
        .with_opening(club.settings.opening);
    let format = Format { terms, double: false, division_size: Tournament::MAX_ENTRANTS };
    (plain!(club.language(), "arena-weekly-name"), format)
}

/// Dates that have passed are skipped, and so is that of `last`, which may have been started early.
fn date_after(last: &Tournament, now: Time) -> Option<Time> {
    last.arena?.repeat?.next_after(now.max(last.schedule.starts_at.unwrap_or_default()))
}

/// Opens the sign-up for the arena after `last`, if it repeats.
pub(super) async fn open_next(tx: &mut Transaction<'_>, last: &Tournament) -> Result<()> {
    let Some(arena @ Arena { repeat: Some(repeat), .. }) = last.arena else { return Ok(()) };
    let club = tx.db.club(last.club).await?.unwrap_or_default();
    let place = Place::new(club.settings.channel.unwrap_or(last.place.channel), Thread::None);
    let (name, format) = if arena.follows_settings {
        from_settings(&club)
    } else {
        (last.name.clone(), last.format)
    };
    let next = Tournament {
        schedule: Schedule { starts_at: date_after(last, tx.now), ..last.schedule },
        arena: Some(Arena { is_reminded: false, ends_at: None, ..arena }),
        ..Tournament::new(last.club, name, format, place, tx.now)
    };
    let delay = if last.phase == Phase::Finished { AFTER_PODIUM } else { Span::ZERO };
    open(tx, next, repeat.period, delay).await
}

async fn open(
    tx: &mut Transaction<'_>,
    mut new: Tournament,
    period: Period,
    delay: Span,
) -> Result<()> {
    make_name_free(tx, &mut new, period).await?;
    let tournament = tx.db.add_tournament(&new).await?;
    let sign_up = Task::Tournament { tournament, news: TournamentNews::SignUp };
    tx.enqueue_at(new.club, sign_up, tx.now + delay).await.map(drop)
}

/// Counts it on. An evening that came to nothing uses up no number.
async fn make_name_free(
    tx: &mut Transaction<'_>,
    arena: &mut Tournament,
    period: Period,
) -> Result<()> {
    while let Some(other) = tx.db.tournament_named(arena.club, &arena.name).await?
        && other.id != arena.id
        && other.phase != Phase::Cancelled
    {
        arena.name = next_name(&arena.name, period);
    }
    Ok(())
}
