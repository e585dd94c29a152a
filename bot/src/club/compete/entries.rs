//! Joining a tournament, and leaving it.

use crate::{
    club::{
        App, Caller, Result, Transaction, community, compete, compete::Roster, global, play, refuse,
    },
    model::{
        ClubId, Game, Member, MemberId, Phase, Subject, Tournament, TournamentId, TournamentNews,
        UserId,
    },
    store::Db,
    words::Arg,
};

pub async fn join_tournament(app: &App, caller: &Caller, id: TournamentId) -> Result<Roster> {
    global::require_agreed(app, caller)?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let roster = Roster::load_for(&mut tx.db, caller, id).await?;
    roster.require_not_over()?;
    if roster.entrant(&me).is_some_and(|entrant| !entrant.withdrawn) {
        refuse!("tournament-already-joined");
    }
    roster.require_sign_up()?;
    community::require_unbarred(&mut tx, caller.club.id, &me).await?;
    if roster.entrants.len() >= Tournament::MAX_ENTRANTS {
        refuse!("tournament-full", limit = Tournament::MAX_ENTRANTS);
    }
    tx.db.add_entrant(id, me.id).await?;
    tx.redraw(caller.club.id, Subject::SignUp(id)).await?;
    compete::commit_roster(tx, id).await
}

/// `phase` is the one in which the member chose to leave, as leaving a running event costs games.
pub async fn leave_tournament(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    phase: Phase,
) -> Result<Roster> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let roster = Roster::load_for(&mut tx.db, caller, id).await?;
    match roster.entrant(&me) {
        None => refuse!("tournament-not-joined"),
        Some(entrant) if entrant.withdrawn => return Ok(roster),
        Some(_) if phase == Phase::SignUp => roster.require_sign_up()?,
        Some(_) => roster.require_not_over()?,
    }
    if roster.tournament.phase == Phase::Running
        && games_left(&mut tx.db, id, me.id).await?.is_empty()
    {
        refuse!("tournament-no-games-left");
    }
    withdraw(&mut tx, &roster.tournament, &me).await?;
    compete::commit_roster(tx, id).await
}

pub async fn remove_entrant(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    user: UserId,
) -> Result<Roster> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let roster = Roster::load_for(&mut tx.db, caller, id).await?;
    roster.require_sign_up()?;
    let Some(entrant) = roster.entrants.iter().find(|it| it.member.user == Some(user)) else {
        refuse!(
            "tournament-not-an-entrant",
            user = user,
            name = Arg::theirs(roster.tournament.name)
        );
    };
    withdraw(&mut tx, &roster.tournament, &entrant.member).await?;
    compete::commit_roster(tx, id).await
}

pub async fn has_games_left(app: &App, id: TournamentId, member: MemberId) -> Result<bool> {
    Ok(!games_left(&mut app.read().await?, id, member).await?.is_empty())
}

async fn games_left(db: &mut Db, id: TournamentId, member: MemberId) -> Result<Vec<Game>> {
    let mut games = db.running_games(member).await?;
    games.retain(|game| game.tournament == Some(id));
    Ok(games)
}

/// Leaves those in `phases`, and every league and arena, whose sign-ups are always open.
pub(in crate::club) async fn leave_tournaments(
    tx: &mut Transaction<'_>,
    member: &Member,
    phases: &[Phase],
) -> Result<()> {
    compete::leave_leagues(tx, member.id).await?;
    compete::leave_arenas(tx, member.id).await?;
    for tournament in tx.db.tournaments_of(member.id).await? {
        if phases.contains(&tournament.phase) && tournament.arena.is_none() {
            withdraw(tx, &tournament, member).await?;
        }
    }
    Ok(())
}

/// Takes an erased member's name off sign-ups and live tables, any champion's role from them,
/// and their plans out of what rulings keep.
pub(in crate::club) async fn forget_competitor(
    tx: &mut Transaction<'_>,
    member: MemberId,
) -> Result<()> {
    for tournament in tx.db.tournaments_of(member).await? {
        match tournament.edition {
            Some(_) => compete::redraw_edition(tx, &tournament).await?,
            None => tx.redraw(tournament.club, Subject::SignUp(tournament.id)).await?,
        }
    }
    if let Some(club) = tx.db.club_of(member).await? {
        show_who_is_here(tx, club).await?;
    }
    Ok(tx.db.forget_ruled_turns(member).await?)
}

/// For when a member has left, come back or been erased.
pub(in crate::club) async fn show_who_is_here(
    tx: &mut Transaction<'_>,
    club: ClubId,
) -> Result<()> {
    compete::redraw_leaderboards(tx, club).await?;
    for league in tx.db.open_leagues(club).await? {
        compete::redraw_league(tx, &league).await?;
    }
    compete::pass_roles_on(tx, club).await
}

/// Takes the member out of a sign-up, or concedes the games that they have left, if any.
async fn withdraw(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    member: &Member,
) -> Result<()> {
    if tournament.phase == Phase::SignUp {
        tx.db.delete_entrant(tournament.id, member.id).await?;
        return tx.redraw(tournament.club, Subject::SignUp(tournament.id)).await;
    }
    let games = games_left(&mut tx.db, tournament.id, member.id).await?;
    if games.is_empty() {
        return Ok(());
    }
    tx.db.mark_withdrawn(tournament.id, member.id).await?;
    compete::post_news(tx, tournament, TournamentNews::Withdrawn(member.id)).await?;
    for mut game in games {
        if let Some(colour) = game.colour_of(member.id) {
            play::concede(tx, &mut game, colour).await?;
        }
    }
    Ok(())
}
