//! Joining an arena, pausing and leaving.

use crate::{
    club::{App, Caller, Result, Transaction, community, compete, compete::Roster, global, refuse},
    model::{About, Attendance, MemberId, Phase, Span, Task, Tournament, TournamentId},
};

/// A player who has had no opponent for this long is offered the computer.
const OFFER_AFTER: Span = Span::seconds(30);

/// A second tap changes nothing, and a game that has begun goes on whatever is wanted.
pub async fn attend_arena(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    wanted: Attendance,
) -> Result<Roster> {
    global::require_agreed(app, caller)?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let roster = Roster::load_for(&mut tx.db, caller, id).await?;
    roster.require_not_over()?;
    let tournament = &roster.tournament;
    let entrant = roster.entrant(&me).filter(|entrant| !entrant.withdrawn);
    match (wanted, entrant) {
        _ if tournament.arena.is_none() => refuse!("gone"),
        (Attendance::Play, Some(entrant)) if entrant.ready_at.is_some() => {}
        (Attendance::Remind, Some(_)) => {}
        (Attendance::Play | Attendance::Remind, _) => {
            community::require_unbarred(&mut tx, tournament.club, &me).await?;
            if roster.entrant(&me).is_none() && roster.entrants.len() >= Tournament::MAX_ENTRANTS {
                refuse!("tournament-full", limit = Tournament::MAX_ENTRANTS);
            }
            match wanted {
                Attendance::Play => await_game(&mut tx, tournament, me.id).await?,
                _ => tx.db.set_ready(id, me.id, None).await?,
            }
        }
        (Attendance::Pause | Attendance::Leave, None) => refuse!("tournament-not-joined"),
        (Attendance::Pause, Some(_)) => tx.db.set_ready(id, me.id, None).await?,
        (Attendance::Leave, Some(_)) => leave_arena(&mut tx, tournament, me.id).await?,
    }
    compete::call_wave(&mut tx, id).await?;
    compete::commit_roster(tx, id).await
}

pub(super) async fn await_game(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    member: MemberId,
) -> Result<()> {
    tx.db.set_ready(tournament.id, member, Some(tx.now)).await?;
    if tournament.phase == Phase::Running {
        let about = About::ArenaWait { tournament: tournament.id, since: tx.now };
        tx.enqueue_at(tournament.club, Task::Ping { member, about }, tx.now + OFFER_AFTER).await?;
    }
    Ok(())
}

/// Their points stand. Someone who has had no game leaves no trace.
async fn leave_arena(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    member: MemberId,
) -> Result<()> {
    let id = tournament.id;
    if tx.db.arena_games(id).await?.iter().any(|game| game.players.contains(&member)) {
        tx.db.set_ready(id, member, None).await?;
        tx.db.mark_withdrawn(id, member).await?;
    } else {
        tx.db.delete_entrant(id, member).await?;
    }
    compete::call_wave(tx, id).await
}

/// For a member who has left the server, or been barred or erased.
pub(in crate::club) async fn leave_arenas(
    tx: &mut Transaction<'_>,
    member: MemberId,
) -> Result<()> {
    for tournament in tx.db.tournaments_of(member).await? {
        if tournament.arena.is_some() && !tournament.is_over() {
            leave_arena(tx, &tournament, member).await?;
        }
    }
    Ok(())
}
