//! Starting a tournament, at an organiser's word or on its date.

use std::{cmp::Reverse, collections::HashMap};

use attangle_rules::Variant;

use super::round_robin;
use crate::{
    club::{
        App, Caller, Result, Transaction, community, compete, compete::Roster, play, play::NewGame,
        refuse,
    },
    model::{
        About, Arena, ClubId, Entrant, Member, MemberId, Phase, Place, Rating, Repeat, Schedule,
        Side, Subject, Time, Tournament, TournamentId, TournamentNews,
    },
    store::Db,
    words::Arg,
};

pub async fn start_tournament(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    place: Place,
) -> Result<Roster> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let roster = Roster::load_for(&mut tx.db, caller, id).await?;
    if roster.tournament.phase == Phase::Running {
        return Ok(roster);
    }
    roster.require_sign_up()?;
    let count = roster.entrants.len();
    match roster.tournament.schedule.minimum {
        _ if roster.tournament.arena.is_some() => {
            compete::start_arena(&mut tx, roster, place).await?
        }
        minimum if count >= minimum => start_divisions(&mut tx, roster, place).await?,
        minimum if minimum == Schedule::default().minimum => refuse!("tournament-too-few"),
        minimum => refuse!("tournament-below-minimum", minimum = minimum, count = count),
    }
    compete::commit_roster(tx, id).await
}

/// An arena that repeats does so from `at`: by the `rule` given, or else in its own time zone.
pub async fn set_start(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    at: Time,
    rule: Option<Repeat>,
) -> Result<Roster> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let mut roster = Roster::load_for(&mut tx.db, caller, id).await?;
    roster.require_sign_up()?;
    require_future(&tx, at)?;
    roster.tournament.schedule.starts_at = Some(at);
    if let Some(arena) = &mut roster.tournament.arena {
        let repeat =
            arena.repeat.map(|old| rule.unwrap_or(Repeat { first: at, skipped: 0, ..old }));
        *arena = Arena { repeat, is_reminded: false, ..*arena };
    }
    tx.db.save_tournament(&roster.tournament).await?;
    tx.redraw(caller.club.id, Subject::SignUp(id)).await?;
    compete::commit_roster(tx, id).await
}

/// Highest all-time rating first. Those who are level stay in the order given.
pub(super) async fn by_rating<T>(
    db: &mut Db,
    club: ClubId,
    variant: Variant,
    players: Vec<T>,
    member: fn(&T) -> &Member,
) -> Result<Vec<T>> {
    let mut rated = Vec::new();
    for player in players {
        let rating = db.all_time_rating(club, variant, member(&player).id).await?;
        rated.push((rating.unwrap_or(Rating::INITIAL), player));
    }
    rated.sort_by_key(|(rating, _)| Reverse(rating.round() as i64));
    Ok(rated.into_iter().map(|(_, player)| player).collect())
}

/// For a date on a button that was pressed late.
pub(super) fn require_future(tx: &Transaction<'_>, at: Time) -> Result<()> {
    if at <= tx.now {
        refuse!("date-past", text = Arg::ours(at.date()));
    }
    Ok(())
}

pub(in crate::club) async fn start_on_its_date(
    tx: &mut Transaction<'_>,
    id: TournamentId,
) -> Result<()> {
    let roster = Roster::load(&mut tx.db, id).await?;
    let Tournament { club, phase, schedule, ref place, .. } = roster.tournament;
    if phase != Phase::SignUp || schedule.starts_at.is_none_or(|at| at > tx.now) {
        return Ok(());
    } else if roster.tournament.arena.is_none() && roster.entrants.len() < schedule.minimum {
        return compete::call_off(tx, roster.tournament).await;
    }
    let sign_up = tx.db.tracked_messages(Subject::SignUp(id)).await?.pop().map(|it| it.posted);
    let place = play::unattended_place(tx, club, place.channel, sign_up).await?;
    match roster.tournament.arena {
        Some(_) => compete::start_arena(tx, roster, place).await,
        None => start_divisions(tx, roster, place).await,
    }
}

/// Sorts the entrants by all-time rating, splits them into divisions, and starts every game.
async fn start_divisions(
    tx: &mut Transaction<'_>,
    Roster { tournament, entrants }: Roster,
    place: Place,
) -> Result<()> {
    let tournament = Tournament { phase: Phase::Running, place, ..tournament };
    let Tournament { id, club, format, .. } = tournament;
    tx.db.save_tournament(&tournament).await?;
    tx.redraw(club, Subject::SignUp(id)).await?;

    let rated =
        by_rating(&mut tx.db, club, format.terms.variant, entrants, |it| &it.member).await?;
    let divisions = round_robin::divisions(rated.len(), format.division_size);
    let mut entrants = Vec::new();
    for ((entrant, division), seed) in rated.into_iter().zip(divisions).zip(1..) {
        tx.db.seed_entrant(id, entrant.member.id, division, seed).await?;
        entrants.push(Entrant { division, ..entrant });
    }
    for (seeded, division) in entrants.chunk_by(|a, b| a.division == b.division).zip(0..) {
        let players: Vec<_> = seeded.iter().map(|entrant| entrant.member.clone()).collect();
        let pairings = round_robin::pairings(players.len(), format.double);
        start_division(tx, &tournament, division, &players, pairings).await?;
    }
    Ok(())
}

/// Each of `pairings` is White's and Black's index in `players`.
pub(super) async fn start_division(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    division: u32,
    players: &[Member],
    pairings: Vec<[usize; 2]>,
) -> Result<()> {
    let pings = event_pings(tx, tournament, players).await?;
    compete::post_news(tx, tournament, TournamentNews::Started { division, pings }).await?;
    // A return game has the same opening as the first, so that each player has both sides of it.
    let mut dealt = HashMap::new();
    for [white, black] in pairings {
        let players = [white, black].map(|seat| Side::from(players[seat].clone()));
        let terms = dealt.remove(&[black, white]).unwrap_or(tournament.format.terms);
        let terms = play::deal(tx, tournament.club, terms, &players).await?;
        dealt.insert([white, black], terms);
        let new = NewGame {
            club: tournament.club,
            players,
            terms,
            place: tournament.place.sibling(),
            tournament: Some(tournament.id),
        };
        play::start_game(tx, new).await?;
    }
    Ok(())
}

/// Those of `members` whom a bulletin should ping. The others get pings of their own.
pub(super) async fn event_pings(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    members: &[Member],
) -> Result<Vec<MemberId>> {
    let about = About::Tournament(tournament.id);
    let mut pings = Vec::new();
    for member in members {
        let quiet_until = community::quiet_until(tx, member);
        if community::may_ping(tx, tournament.club, member, about, quiet_until).await? {
            pings.push(member.id);
        }
    }
    Ok(pings)
}
