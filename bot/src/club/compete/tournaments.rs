//! A tournament from its creation to its last result.

use super::names::read_name;
use crate::{
    club::{App, Caller, Result, Transaction, compete, compete::Roster, play, refuse},
    model::{
        Arena, Ending, Event, Format, Game, News, Phase, Place, Schedule, Subject, Task,
        Tournament, TournamentId, TournamentNews,
    },
    words::{Arg, tidy},
};

pub(super) const MAX_OPEN: u32 = 20;
/// So many mentions fit in one message, beside a reason.
pub(super) const PINGS_AT_ONCE: usize = 40;

/// One that waits for an organiser to start it.
pub async fn create_tournament(
    app: &App,
    caller: &Caller,
    name: &str,
    format: Format,
    place: Place,
) -> Result<Tournament> {
    schedule_tournament(app, caller, name, format, Schedule::default(), None, place).await
}

pub async fn schedule_tournament(
    app: &App,
    caller: &Caller,
    name: &str,
    format: Format,
    schedule: Schedule,
    arena: Option<Arena>,
    place: Place,
) -> Result<Tournament> {
    caller.require_event_organiser()?;
    let name = read_name(name)?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let club = caller.club.id;
    let namesake = tx.db.tournament_named(club, &name).await?;
    let mut open = 0;
    for phase in [Phase::SignUp, Phase::Running] {
        open += tx.db.tournaments_in(club, phase, MAX_OPEN).await?.len();
    }
    if namesake.is_some_and(|other| other.phase != Phase::Cancelled) {
        refuse!("name-taken", name = Arg::theirs(name));
    } else if open >= MAX_OPEN as usize {
        refuse!("too-many-tournaments", limit = MAX_OPEN);
    }

    let mut tournament =
        Tournament { schedule, arena, ..Tournament::new(club, name, format, place, tx.now) };
    tournament.id = tx.db.add_tournament(&tournament).await?;
    post_news(&mut tx, &tournament, TournamentNews::SignUp).await?;
    tx.commit().await?;
    Ok(tournament)
}

/// Voids the games that are still running. Those that finished stand.
pub async fn cancel_tournament(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    reason: &str,
) -> Result<Roster> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let roster = Roster::load_for(&mut tx.db, caller, id).await?;
    if roster.tournament.phase == Phase::Cancelled {
        return Ok(roster);
    }
    roster.require_not_over()?;
    let reason = Some(tidy(reason)).filter(|reason| !reason.is_empty());
    cancel(&mut tx, Tournament { reason, ..roster.tournament }).await?;
    commit_roster(tx, id).await
}

pub(super) async fn commit_roster(mut tx: Transaction<'_>, id: TournamentId) -> Result<Roster> {
    let roster = Roster::load(&mut tx.db, id).await?;
    tx.commit().await?;
    Ok(roster)
}

pub(super) async fn post_news(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    news: TournamentNews,
) -> Result<()> {
    tx.enqueue(tournament.club, Task::Tournament { tournament: tournament.id, news }).await
}

/// Cancels a sign-up that nobody has started, or that too few have joined by its date.
pub(in crate::club) async fn call_off(
    tx: &mut Transaction<'_>,
    tournament: Tournament,
) -> Result<()> {
    cancel(tx, Tournament { has_lapsed: true, ..tournament }).await
}

pub(super) async fn cancel(tx: &mut Transaction<'_>, mut tournament: Tournament) -> Result<()> {
    tournament.phase = Phase::Cancelled;
    tx.db.save_tournament(&tournament).await?;
    tx.redraw(tournament.club, Subject::SignUp(tournament.id)).await?;
    announce_cancellation(tx, &tournament).await?;
    for mut game in tx.db.running_games_in(tournament.id).await? {
        play::finish(tx, &mut game, None, Ending::Void, None).await?;
        play::show_board(tx, &game, News::End, &[]).await?;
    }
    let roster = Roster::load(&mut tx.db, tournament.id).await?;
    compete::conclude_edition(tx, &roster).await.map(drop)
}

async fn announce_cancellation(tx: &mut Transaction<'_>, tournament: &Tournament) -> Result<()> {
    // A ping that still waits from the start will tell of the cancellation instead.
    let held = tx.db.held_pings_about(tournament.id, tx.now).await?;
    let mut entrants = tx.db.entrants(tournament.id).await?;
    entrants.retain(|entrant| !entrant.withdrawn && !held.contains(&entrant.member.id));
    let members: Vec<_> = entrants.into_iter().map(|entrant| entrant.member).collect();
    let pings = compete::event_pings(tx, tournament, &members).await?;
    // An arena's own message tells as much, and may have no thread to tell it in.
    if pings.is_empty() && tournament.arena.is_none() {
        post_news(tx, tournament, TournamentNews::Cancelled).await?;
    }
    for pings in pings.chunks(PINGS_AT_ONCE) {
        post_news(tx, tournament, TournamentNews::CalledOff { pings: pings.to_vec() }).await?;
    }
    Ok(())
}

/// One of its games runs again, so it does too, if it had finished.
pub(super) async fn reopen(tx: &mut Transaction<'_>, mut tournament: Tournament) -> Result<()> {
    if tournament.arena.is_some() {
        return compete::correct_arena(tx, &tournament).await;
    }
    redraw_edition(tx, &tournament).await?;
    if tournament.phase != Phase::Finished {
        return Ok(());
    }
    tournament.phase = Phase::Running;
    if let Some(edition) = &mut tournament.edition {
        compete::reopen_edition(tx, edition).await?;
    }
    tx.db.save_tournament(&tournament).await?;
    compete::write_honours(tx, Event::Tournament(tournament.id)).await?;
    tx.redraw(tournament.club, Subject::SignUp(tournament.id)).await?;
    post_news(tx, &tournament, TournamentNews::Reopened).await
}

/// Posts a result, and the final tables and winners if it was the last one or changes them.
pub(in crate::club) async fn report_to_tournament(
    tx: &mut Transaction<'_>,
    id: TournamentId,
    game: &Game,
) -> Result<()> {
    let tournament = tx.db.tournament(id).await?;
    let Some(mut tournament) = tournament.filter(|it| it.phase != Phase::Cancelled) else {
        return Ok(());
    };
    if tournament.arena.is_some() {
        return compete::report_to_arena(tx, &tournament, game).await;
    }
    post_news(tx, &tournament, TournamentNews::Result(game.id)).await?;
    redraw_edition(tx, &tournament).await?;
    if tx.db.has_running_games(id).await? {
        return Ok(());
    }
    let was_running = tournament.phase == Phase::Running;
    tournament.phase = Phase::Finished;
    tx.db.save_tournament(&tournament).await?;
    let roster = Roster::load(&mut tx.db, id).await?;
    let own_division =
        game.members().find_map(|member| roster.entrant(member)).map(|entrant| entrant.division);
    let are_tables_told = was_running && compete::conclude_edition(tx, &roster).await?;
    for division in 0..roster.division_count() {
        if !are_tables_told && (was_running || own_division == Some(division)) {
            post_news(tx, &tournament, TournamentNews::Final { division }).await?;
        }
    }
    let corrected = own_division.filter(|_| !was_running);
    post_news(tx, &tournament, TournamentNews::Winners { corrected }).await?;
    compete::write_honours(tx, Event::Tournament(id)).await?;
    tx.redraw(tournament.club, Subject::SignUp(id)).await
}

/// Has any live table of the tournament's league brought up to date.
pub(super) async fn redraw_edition(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
) -> Result<()> {
    let Some(edition) = tournament.edition else { return Ok(()) };
    compete::redraw_shown(tx, tournament.club, &[Subject::LeagueTable(edition.league)]).await
}

pub(in crate::club) async fn lapse_sign_up(
    tx: &mut Transaction<'_>,
    id: TournamentId,
) -> Result<()> {
    match tx.db.tournament(id).await? {
        Some(it) if it.phase == Phase::SignUp && it.schedule.starts_at.is_none() => {
            call_off(tx, it).await
        }
        _ => Ok(()),
    }
}
