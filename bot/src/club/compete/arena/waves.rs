//! Pairing an arena, and taking in its results.
//!
//! Changes gather for a few seconds into a wave, which pairs those who wait and edits the table
//! once. That gives pairing a choice, and keeps a busy table within Discord's limits.

use super::attending::await_game;
use crate::{
    club::{Result, Transaction, compete, compete::Roster, play, play::NewGame},
    model::{
        About, Arena, Contender, Ending, Entrant, Event, Game, MemberId, Phase, Place, Side, Span,
        Subject, Task, Tournament, TournamentId, TournamentNews,
    },
};

const WAVE: Span = Span::seconds(5);

pub(in crate::club) async fn call_wave(tx: &mut Transaction<'_>, id: TournamentId) -> Result<()> {
    Ok(tx.db.call_wave(id, tx.now + WAVE).await?)
}

pub(in crate::club) async fn run_wave(tx: &mut Transaction<'_>, id: TournamentId) -> Result<()> {
    tx.db.clear_wave(id).await?;
    let roster = Roster::load(&mut tx.db, id).await?;
    let Tournament { club, phase, arena, .. } = roster.tournament;
    let is_open = phase == Phase::Running && (tx.app.has_global_club || !club.is_global());
    if let Some(arena) = arena.filter(|it| is_open && it.is_pairing(tx.now)) {
        pair(tx, &roster, arena).await?;
    }
    tx.redraw(club, Subject::SignUp(id)).await
}

async fn pair(tx: &mut Transaction<'_>, roster: &Roster, arena: Arena) -> Result<()> {
    let Tournament { id, club, format, ref place, .. } = roster.tournament;
    let scores = arena.scores(&tx.db.arena_games(id).await?);
    let score = |entrant: &Entrant| scores.get(&entrant.member.id).copied().unwrap_or_default();
    let ready = roster.entrants.iter().filter(|entrant| entrant.ready_at.is_some());
    let (busy, idle): (Vec<_>, Vec<_>) = ready.partition(|entrant| score(entrant).is_playing);
    let mut free = Vec::new();
    for entrant in idle {
        if play::is_in_live_game(&mut tx.db, &entrant.member, tx.now).await? {
            // The arena isn't told when a game outside it ends.
            call_wave(tx, id).await?;
        } else {
            free.push(entrant);
        }
    }
    // Otherwise the order of joining would settle every tie.
    tx.app.rng().shuffle(&mut free);

    let contender = |entrant: &&Entrant| {
        let avoided = free.iter().filter(|it| entrant.member.blocks(&it.member));
        Contender {
            member: entrant.member.id,
            since: entrant.ready_at.unwrap_or_default(),
            score: score(entrant),
            blocked: avoided.map(|it| it.member.id).collect(),
        }
    };
    let waiting: Vec<_> = free.iter().map(contender).collect();
    let pairs = Arena::pairs(&waiting, !busy.is_empty(), tx.now);
    for pair in &pairs {
        let players = pair.map(|it| Side::from(free[it].member.clone()));
        let members = pair.map(|it| free[it].member.id);
        let terms = play::unrated_if_one_sided(tx, members, format.terms).await?;
        let place = if place.is_nowhere() { Place::NOWHERE } else { place.sibling() };
        play::start_game(tx, NewGame { club, players, terms, place, tournament: Some(id) }).await?;
    }

    let may_be_holding_out = waiting.iter().any(|it| tx.now - it.since < Arena::PATIENCE);
    if may_be_holding_out && waiting.len() >= 2 * pairs.len() + 2 {
        call_wave(tx, id).await?;
    }
    Ok(())
}

/// A result gets no message, which would hold up new boards: its own board shows it.
pub(in crate::club::compete) async fn report_to_arena(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    game: &Game,
) -> Result<()> {
    let Some((arena, result)) = tournament.arena.zip(game.result.as_ref()) else { return Ok(()) };
    if result.reason.is_some() {
        compete::post_news(tx, tournament, TournamentNews::Result(game.id)).await?;
    }
    if tournament.phase == Phase::Finished {
        return if arena.counts(result.at) { correct_arena(tx, tournament).await } else { Ok(()) };
    }
    // A ruling on an earlier game frees nobody.
    let entrants =
        if result.at == tx.now { tx.db.entrants(tournament.id).await? } else { Vec::new() };
    let freed = entrants
        .iter()
        .filter(|it| it.ready_at.is_some() && game.colour_of(it.member.id).is_some());
    let freed: Vec<_> = freed.map(|entrant| entrant.member.id).collect();
    for member in freed {
        if absentee(game) == Some(member) {
            tx.db.set_ready(tournament.id, member, None).await?;
            tx.enqueue(game.club, Task::Ping { member, about: About::ArenaPaused(tournament.id) })
                .await?;
        } else {
            await_game(tx, tournament, member).await?;
        }
    }
    call_wave(tx, tournament.id).await
}

/// For a ruling, or the lifting of one, that may have changed the table.
pub(in crate::club::compete) async fn correct_arena(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
) -> Result<()> {
    if tournament.phase == Phase::Finished {
        compete::write_honours(tx, Event::Tournament(tournament.id)).await?;
        compete::post_news(tx, tournament, TournamentNews::Winners { corrected: Some(0) }).await?;
    }
    call_wave(tx, tournament.id).await
}

/// Who didn't turn up for the game, or didn't come back to it.
fn absentee(game: &Game) -> Option<MemberId> {
    let result = game.result.as_ref().filter(|result| result.reason.is_none())?;
    match result.ending {
        Ending::Walkover => Some(game.player(!result.winner?).id()),
        Ending::Silence => Some(game.to_move().id()),
        _ => None,
    }
}
