//! Arenas that come again. Only the next one is stored, and it carries the rule for the rest.

use jiff::civil::{Weekday, time};

use crate::{
    club::{App, Result, Transaction, compete, compete::names::next_name},
    model::{
        Arena, ChannelId, ClubId, Format, Period, Phase, Place, Repeat, Schedule, Span, Subject,
        Task, Terms, Thread, TimeControl, Tournament, TournamentNews, Zone,
    },
    words::plain,
};

/// The next sign-up follows a podium by this much, so as not to come before it.
const AFTER_PODIUM: Span = Span::minutes(1);

/// The one that is running or open for sign-up, if the club has an arena every week.
pub async fn weekly_arena(app: &App, club: ClubId) -> Result<Option<Tournament>> {
    Ok(app.read().await?.weekly_arenas(club).await?.into_iter().next())
}

/// Gives a club that has none an arena on its own terms, on Fridays at 19:00 in `zone`. The global
/// club's is on Sundays at 18:00, so that nobody has to choose between the two.
pub(in crate::club) async fn set_weekly_arena(
    tx: &mut Transaction<'_>,
    club: ClubId,
    channel: ChannelId,
    zone: Option<&Zone>,
) -> Result<()> {
    if !tx.db.weekly_arenas(club).await?.is_empty() {
        return Ok(());
    }
    let (day, hour) = if club.is_global() { (Weekday::Sunday, 18) } else { (Weekday::Friday, 19) };
    let today = Zone::rules(zone).to_datetime(tx.now.timestamp()).date();
    let last =
        today.nth_weekday(-1, day).map_err(anyhow::Error::from)?.to_datetime(time(hour, 0, 0, 0));
    let last = Zone::rules(zone).to_timestamp(last).map_err(anyhow::Error::from)?;
    let repeat = Repeat::new(Period::Weekly, zone, last.into());

    let stored = tx.db.club(club).await?.unwrap_or_default();
    let terms = Terms::new(stored.settings.variant, TimeControl::Quick, true)
        .with_opening(stored.settings.opening);
    let format = Format { terms, double: false, division_size: Tournament::MAX_ENTRANTS };
    let name = plain!(stored.language(), "arena-weekly-name");
    let schedule = Schedule { starts_at: repeat.next_after(tx.now), ..Schedule::default() };
    let tournament = Tournament {
        schedule,
        arena: Some(Arena::new(Arena::DEFAULT_MINUTES, Some(repeat))),
        ..Tournament::new(club, name, format, Place::new(channel, Thread::None), tx.now)
    };
    open(tx, tournament, Period::Weekly, Span::ZERO).await
}

/// One that is running is played out, and a sign-up is cancelled.
pub(in crate::club) async fn clear_weekly_arena(
    tx: &mut Transaction<'_>,
    club: ClubId,
) -> Result<()> {
    for mut tournament in tx.db.weekly_arenas(club).await? {
        tournament.arena = tournament.arena.map(|arena| Arena { repeat: None, ..arena });
        if tournament.phase == Phase::SignUp {
            compete::cancel(tx, tournament).await?;
        } else {
            tx.db.save_tournament(&tournament).await?;
            tx.redraw(club, Subject::SignUp(tournament.id)).await?;
        }
    }
    Ok(())
}

/// Opens the sign-up for the arena after `last`, if it repeats. Dates that have passed are skipped.
pub(super) async fn open_next(tx: &mut Transaction<'_>, last: &Tournament) -> Result<()> {
    let Some(Arena { minutes, repeat: Some(repeat), .. }) = last.arena else { return Ok(()) };
    let settings = tx.db.club(last.club).await?.unwrap_or_default().settings;
    let place = Place::new(settings.channel.unwrap_or(last.place.channel), Thread::None);
    // An organiser may have started the last one ahead of its date.
    let starts_at = repeat.next_after(tx.now.max(last.schedule.starts_at.unwrap_or_default()));
    let next = Tournament {
        schedule: Schedule { starts_at, ..last.schedule },
        arena: Some(Arena::new(minutes, Some(repeat))),
        ..Tournament::new(last.club, last.name.clone(), last.format, place, tx.now)
    };
    let delay = if last.phase == Phase::Finished { AFTER_PODIUM } else { Span::ZERO };
    open(tx, next, repeat.period, delay).await
}

/// Its name is counted on until it is free. An evening that came to nothing uses up no number.
async fn open(
    tx: &mut Transaction<'_>,
    mut new: Tournament,
    period: Period,
    delay: Span,
) -> Result<()> {
    while tx
        .db
        .tournament_named(new.club, &new.name)
        .await?
        .is_some_and(|it| it.phase != Phase::Cancelled)
    {
        new.name = next_name(&new.name, period);
    }
    let tournament = tx.db.add_tournament(&new).await?;
    let sign_up = Task::Tournament { tournament, news: TournamentNews::SignUp };
    tx.enqueue_at(new.club, sign_up, tx.now + delay).await.map(drop)
}
