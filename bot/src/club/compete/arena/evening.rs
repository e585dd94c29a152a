//! An arena's reminder, start and end, which need no organiser.

use super::{attending::await_game, series::open_next};
use crate::{
    club::{
        Result, Transaction, community, compete,
        compete::{ArenaTable, Roster, tournaments::PINGS_AT_ONCE},
    },
    model::{
        About, Arena, ClubId, Entrant, Event, NOTABLE_OUTAGE, Phase, Place, Span, Subject, Task,
        Tournament, TournamentId, TournamentNews,
    },
};

/// After longer without the bot, the players have gone and the evening is over.
const LONGEST_OUTAGE: Span = Span::hours(1);

pub(in crate::club) async fn remind_of_arena(
    tx: &mut Transaction<'_>,
    id: TournamentId,
) -> Result<()> {
    let Roster { mut tournament, entrants } = Roster::load(&mut tx.db, id).await?;
    let is_ahead = tournament.schedule.starts_at.is_some_and(|at| at > tx.now);
    let Some(arena) = tournament.arena.as_mut().filter(|it| !it.is_reminded) else { return Ok(()) };
    arena.is_reminded = true;
    tx.db.save_tournament(&tournament).await?;
    if is_ahead && tournament.phase == Phase::SignUp {
        bring_table_down(tx, &tournament).await?;
        remind(tx, &tournament, &entrants).await?;
    }
    Ok(())
}

/// A sign-up that was posted days ago is out of sight.
async fn bring_table_down(tx: &mut Transaction<'_>, tournament: &Tournament) -> Result<()> {
    if tx.now - tournament.created_at <= Arena::REMINDER {
        return Ok(());
    }
    compete::post_news(tx, tournament, TournamentNews::SignUp).await
}

/// They asked to be told of this very hour, so quiet hours don't hold it back.
async fn remind(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    entrants: &[Entrant],
) -> Result<()> {
    let (club, about) = (tournament.club, About::Tournament(tournament.id));
    let mut pings = Vec::new();
    for Entrant { member, .. } in entrants {
        if community::may_ping(tx, club, member, about, None).await? {
            pings.push(member.id);
        }
    }
    for pings in pings.chunks(PINGS_AT_ONCE) {
        compete::post_news(tx, tournament, TournamentNews::Reminder { pings: pings.to_vec() })
            .await?;
    }
    Ok(())
}

/// It starts however few have joined, as more may come.
pub(in crate::club::compete) async fn start_arena(
    tx: &mut Transaction<'_>,
    roster: Roster,
    place: Place,
) -> Result<()> {
    let Roster { mut tournament, entrants } = roster;
    let Some(mut arena) = tournament.arena else { return Ok(()) };
    let starts_at = *tournament.schedule.starts_at.get_or_insert_with(|| {
        arena.repeat.iter_mut().for_each(|repeat| repeat.first = tx.now);
        tx.now
    });
    if tx.now - starts_at > LONGEST_OUTAGE {
        return end_quietly(tx, tournament).await;
    }
    if !arena.is_reminded || tx.now - starts_at > NOTABLE_OUTAGE {
        bring_table_down(tx, &tournament).await?;
    }
    tournament.arena =
        Some(Arena { is_reminded: true, ends_at: Some(tx.now + arena.length()), ..arena });
    let tournament = Tournament { phase: Phase::Running, place, ..tournament };
    tx.db.save_tournament(&tournament).await?;

    // Those who play are pinged by their first board.
    let (players, onlookers): (Vec<_>, Vec<_>) =
        entrants.into_iter().partition(|it| it.ready_at.is_some());
    for player in players {
        await_game(tx, &tournament, player.member.id).await?;
    }
    compete::run_wave(tx, tournament.id).await?;
    remind(tx, &tournament, &onlookers).await
}

/// Games that are still running go on, and are rated.
pub(in crate::club) async fn end_arena(tx: &mut Transaction<'_>, id: TournamentId) -> Result<()> {
    let mut roster = Roster::load(&mut tx.db, id).await?;
    let Tournament { club, phase, arena, .. } = roster.tournament;
    if phase != Phase::Running || arena.is_none_or(|it| it.counts(tx.now)) {
        return Ok(());
    }
    roster.tournament.phase = Phase::Finished;
    let ArenaTable { rows, .. } = ArenaTable::load(&mut tx.db, &roster).await?;
    let tournament = roster.tournament;
    if !rows.iter().any(|row| row.score.has_played) {
        return end_quietly(tx, tournament).await;
    }
    tx.db.save_tournament(&tournament).await?;
    tx.redraw(club, Subject::SignUp(id)).await?;
    compete::write_honours(tx, Event::Tournament(id)).await?;
    compete::post_news(tx, &tournament, TournamentNews::Winners { corrected: None }).await?;
    for row in &rows {
        let Entrant { member, withdrawn, .. } = &row.entrant;
        if !withdrawn && (tournament.place.is_nowhere() || member.preferences.direct_messages) {
            let due = community::quiet_until(tx, member).unwrap_or(tx.now);
            tx.enqueue_at(
                club,
                Task::Ping { member: member.id, about: About::Tournament(id) },
                due,
            )
            .await?;
        }
    }
    open_next(tx, &tournament).await
}

/// Only its own message says so.
async fn end_quietly(tx: &mut Transaction<'_>, tournament: Tournament) -> Result<()> {
    let tournament = Tournament { phase: Phase::Cancelled, has_lapsed: true, ..tournament };
    tx.db.save_tournament(&tournament).await?;
    tx.redraw(tournament.club, Subject::SignUp(tournament.id)).await?;
    open_next(tx, &tournament).await
}

/// Adds an outage to the arenas in one club, or in all, unless their ends `have_moved` already.
pub(in crate::club) async fn resume_arenas(
    tx: &mut Transaction<'_>,
    club: Option<ClubId>,
    outage: Span,
    have_moved: bool,
) -> Result<()> {
    if outage <= Span::ZERO {
        return Ok(());
    }
    for mut tournament in tx.db.running_arenas(club).await? {
        if let Some(Arena { ends_at: Some(end), .. }) = &mut tournament.arena {
            if outage > LONGEST_OUTAGE {
                *end = tx.now;
            } else if !have_moved {
                *end = *end + outage;
            }
        }
        tx.db.save_tournament(&tournament).await?;
        tx.redraw(tournament.club, Subject::SignUp(tournament.id)).await?;
    }
    Ok(())
}
