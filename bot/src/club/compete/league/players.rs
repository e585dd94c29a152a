//! Joining a league, sitting out and leaving.

use super::Lineup;
use crate::{
    club::{App, Caller, Result, Transaction, community, compete, global, refusal, refuse},
    model::{League, LeagueId, LeaguePlayer, Member, MemberId, Span, Tournament, UserId},
    words::Arg,
};

/// Between there being enough players again and the start, so that others can still join.
const LAST_CALL: Span = Span::hours(1);

impl Lineup {
    pub fn player(&self, member: MemberId) -> Option<&LeaguePlayer> {
        self.players.iter().find(|player| player.member.id == member)
    }

    fn own_player(&self, me: &Member) -> Result<LeaguePlayer> {
        let outside = || refusal!("league-not-joined", name = Arg::theirs(&self.league.name));
        self.player(me.id).cloned().ok_or_else(outside)
    }

    fn named_player(&self, user: UserId) -> Result<LeaguePlayer> {
        let player = self.players.iter().find(|player| player.member.user == Some(user));
        let name = Arg::theirs(&self.league.name);
        player.cloned().ok_or_else(|| refusal!("league-not-a-player", user = user, name = name))
    }
}

/// For one who is in already, it only takes back their sitting out.
pub async fn join_league(app: &App, caller: &Caller, id: LeagueId) -> Result<Lineup> {
    global::require_agreed(app, caller)?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let lineup = Lineup::load_open(&mut tx.db, caller, id).await?;
    community::require_unbarred(&mut tx, caller.club.id, &me).await?;
    let mut player = match lineup.player(me.id) {
        Some(player) => player.clone(),
        None if lineup.players.len() >= Tournament::MAX_ENTRANTS => {
            refuse!("league-full", limit = Tournament::MAX_ENTRANTS)
        }
        None => new_player(&mut tx, &lineup.league, me).await?,
    };
    player.sits_out = player.sits_out.filter(|_| !player.sits_out_next(&lineup.league));
    commit_player(tx, id, player).await
}

/// `edition` is the one that the member was offered, so that an old button skips no other.
pub async fn sit_out(app: &App, caller: &Caller, id: LeagueId, edition: u32) -> Result<Lineup> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let lineup = Lineup::load_open(&mut tx.db, caller, id).await?;
    let player = lineup.own_player(&me)?;
    if edition != lineup.league.next_edition() {
        refuse!("league-edition-has-begun", number = edition);
    } else if player.sits_out == Some(lineup.league.editions) {
        refuse!("league-sat-out-last");
    }
    commit_player(tx, id, LeaguePlayer { sits_out: Some(edition), ..player }).await
}

/// Games that have begun go on.
pub async fn leave_league(app: &App, caller: &Caller, id: LeagueId) -> Result<Lineup> {
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let league = Lineup::load_for(&mut tx.db, caller, id).await?.league;
    drop_player(&mut tx, &league, me.id).await?;
    compete::commit_league(tx, id).await
}

pub async fn remove_player(
    app: &App,
    caller: &Caller,
    id: LeagueId,
    user: UserId,
) -> Result<Lineup> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let lineup = Lineup::load_open(&mut tx.db, caller, id).await?;
    drop_player(&mut tx, &lineup.league, lineup.named_player(user)?.member.id).await?;
    compete::commit_league(tx, id).await
}

/// For the next edition that they play. With no division, their results decide again.
pub async fn place_player(
    app: &App,
    caller: &Caller,
    id: LeagueId,
    user: UserId,
    division: Option<u32>,
) -> Result<Lineup> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let lineup = Lineup::load_open(&mut tx.db, caller, id).await?;
    let player = lineup.named_player(user)?;
    let count = lineup.division_count();
    if division.is_some_and(|division| division as usize >= count) {
        refuse!("league-no-such-division", count = count);
    }
    commit_player(tx, id, LeaguePlayer { placed: division, ..player }).await
}

/// Who left during an edition and thinks better of it before its end has lost nothing.
async fn new_player(
    tx: &mut Transaction<'_>,
    league: &League,
    member: Member,
) -> Result<LeaguePlayer> {
    let playing = league.latest.filter(|_| league.concluded < league.editions);
    let entrants = tx.db.entrants(playing.unwrap_or_default()).await?;
    let entrant = entrants.iter().find(|it| it.member.id == member.id && !it.withdrawn);
    Ok(LeaguePlayer {
        member,
        division: entrant.map(|entrant| entrant.division),
        placed: None,
        sits_out: None,
        whites: 0,
        has_left: false,
    })
}

/// Stores the player, who may be the one that the league was waiting for.
async fn commit_player(
    mut tx: Transaction<'_>,
    id: LeagueId,
    player: LeaguePlayer,
) -> Result<Lineup> {
    tx.db.save_league_player(id, &player).await?;
    let mut lineup = Lineup::load(&mut tx.db, id).await?;
    if lineup.league.waiting_since.is_some() {
        lineup.league.next_at = match lineup.has_enough() {
            true => lineup.league.next_at.into_iter().chain([tx.now + LAST_CALL]).min(),
            false => lineup.end_of_sitting_out(),
        };
    }
    compete::save_league(&mut tx, &lineup.league).await?;
    tx.commit().await?;
    Ok(lineup)
}

pub(in crate::club::compete) async fn drop_player(
    tx: &mut Transaction<'_>,
    league: &League,
    member: MemberId,
) -> Result<()> {
    if tx.db.delete_league_player(league.id, member).await? {
        compete::redraw_league(tx, league).await?;
    }
    Ok(())
}

pub(in crate::club::compete) async fn leave_leagues(
    tx: &mut Transaction<'_>,
    member: MemberId,
) -> Result<()> {
    for league in tx.db.leagues_of(member).await? {
        drop_player(tx, &league, member).await?;
    }
    Ok(())
}
