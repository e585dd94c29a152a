//! An edition's beginning and end, which need no organiser.

use attangle_rules::Colour;

use super::{Lineup, promotion, seating::Seat};
use crate::{
    club::{Result, Transaction, compete, compete::Roster, play},
    model::{
        Edition, Ending, Game, League, LeagueId, LeagueNews, LeaguePhase, LeaguePlayer, News,
        Phase, Span, Task, Time, Tournament, TournamentId, TournamentNews,
    },
};

/// The least time that a game gets when a lifted ruling brings it back.
const TIME_TO_RESUME: Span = Span::days(3);

impl Lineup {
    /// A league that waits only for those who sit out does so for as long as an edition lasts.
    pub(super) fn end_of_sitting_out(&self) -> Option<Time> {
        let is_anyone_out = self.players.iter().any(|player| player.sits_out_next(&self.league));
        let since = self.league.waiting_since.filter(|_| is_anyone_out)?;
        Some(since + self.league.terms.length())
    }
}

/// Begins the next edition if it is due and there are players enough, and else does no harm.
pub(in crate::club) async fn begin_edition(tx: &mut Transaction<'_>, id: LeagueId) -> Result<()> {
    let mut lineup = Lineup::load(&mut tx.db, id).await?;
    let league = &mut lineup.league;
    if league.phase != LeaguePhase::Active || league.next_at.is_none_or(|at| at > tx.now) {
        return Ok(());
    } else if league.is_playing() {
        league.next_at = None;
        return compete::save_league(tx, league).await;
    }
    drop_leavers(tx, &lineup).await?;
    let has_waited = lineup.end_of_sitting_out().is_some_and(|at| at <= tx.now);
    if has_waited {
        tx.db.end_sitting_out(id).await?;
    }
    let mut lineup = Lineup::load(&mut tx.db, id).await?;
    if lineup.has_enough() {
        start_edition(tx, &lineup).await?;
        return compete::save_league(
            tx,
            &League { next_at: None, waiting_since: None, ..lineup.league },
        )
        .await;
    }
    if lineup.league.waiting_since.is_none() {
        post_league_news(tx, &lineup.league, LeagueNews::Waiting).await?;
    }
    let since = lineup.league.waiting_since.filter(|_| !has_waited);
    lineup.league.waiting_since = since.or(Some(tx.now));
    lineup.league.next_at = lineup.end_of_sitting_out();
    compete::save_league(tx, &lineup.league).await
}

async fn post_league_news(
    tx: &mut Transaction<'_>,
    league: &League,
    news: LeagueNews,
) -> Result<()> {
    tx.enqueue(league.club, Task::League { league: league.id, news }).await
}

async fn drop_leavers(tx: &mut Transaction<'_>, Lineup { league, players }: &Lineup) -> Result<()> {
    let leavers = players.iter().filter(|player| player.has_left);
    let leavers: Vec<_> = leavers.map(|player| player.member.id).collect();
    for &member in &leavers {
        compete::drop_player(tx, league, member).await?;
    }
    if leavers.is_empty() {
        Ok(())
    } else {
        post_league_news(tx, league, LeagueNews::Dropped(leavers)).await
    }
}

async fn start_edition(tx: &mut Transaction<'_>, lineup: &Lineup) -> Result<()> {
    let league = &lineup.league;
    let number = league.next_edition();
    let seats = lineup.seats(&mut tx.db).await?;
    let name = format!("{} #{number}", league.name);
    let place = play::unattended_place(tx, league.club, league.channel, None).await?;
    let mut tournament = Tournament {
        phase: Phase::Running,
        edition: Some(Edition {
            league: league.id,
            number,
            promote: league.terms.promote,
            ends_at: tx.now + league.terms.length(),
        }),
        ..Tournament::new(league.club, name, league.terms.format, place, tx.now)
    };
    tournament.id = tx.db.add_tournament(&tournament).await?;

    let mut divisions: Vec<Vec<LeaguePlayer>> = vec![Vec::new(); lineup.division_count()];
    for (Seat { player, division }, seed) in seats.into_iter().zip(1..) {
        let player = LeaguePlayer { division, ..player };
        match division.filter(|_| player.plays_next(league)) {
            Some(division) => {
                tx.db.add_entrant(tournament.id, player.member.id).await?;
                tx.db.seed_entrant(tournament.id, player.member.id, division, seed).await?;
                divisions[division as usize].push(player);
            }
            None => tx.db.save_league_player(league.id, &player).await?,
        }
    }
    for (mut players, division) in divisions.into_iter().zip(0..) {
        // Seeds change from edition to edition, and who has which colour must not follow them.
        players.sort_by_key(|player| player.member.id);
        let whites: Vec<_> = players.iter().map(|player| player.whites).collect();
        let pairings = promotion::pairings(&whites, number);
        for (index, player) in players.iter_mut().enumerate() {
            player.whites += promotion::surplus(&pairings, index);
            player.placed = None;
            tx.db.save_league_player(league.id, player).await?;
        }
        let members: Vec<_> = players.into_iter().map(|player| player.member).collect();
        compete::start_division(tx, &tournament, division, &members, pairings).await?;
    }
    Ok(())
}

/// Decides the games that are still running when the edition's time is up.
pub(in crate::club) async fn end_edition(tx: &mut Transaction<'_>, id: TournamentId) -> Result<()> {
    let edition = tx.db.tournament(id).await?.and_then(|tournament| tournament.edition);
    if edition.is_none_or(|edition| edition.ends_at > tx.now) {
        return Ok(());
    }
    for mut game in tx.db.running_games_in(id).await? {
        let (winner, ending) = on_the_last_day(&game, tx.now);
        play::finish(tx, &mut game, winner, ending, None).await?;
        play::show_board(tx, &game, News::End, &[]).await?;
    }
    Ok(())
}

/// For an edition that has no games left. The first time, it tells each player what is next,
/// and says that it did.
pub(in crate::club::compete) async fn conclude_edition(
    tx: &mut Transaction<'_>,
    roster: &Roster,
) -> Result<bool> {
    let Some(edition) = roster.tournament.edition else { return Ok(false) };
    let mut lineup = Lineup::load(&mut tx.db, edition.league).await?;
    let is_first_time = lineup.league.concluded < edition.number;
    if is_first_time && roster.tournament.phase == Phase::Finished {
        drop_leavers(tx, &lineup).await?;
        for division in 0..roster.division_count() {
            conclude_division(tx, &lineup.league, roster, division).await?;
        }
    }
    let league = &mut lineup.league;
    if edition.number == league.editions && league.phase != LeaguePhase::Ended {
        league.next_at = Some(tx.now + league.terms.rest());
    }
    league.concluded = league.concluded.max(edition.number);
    compete::save_league(tx, league).await?;
    Ok(is_first_time)
}

async fn conclude_division(
    tx: &mut Transaction<'_>,
    league: &League,
    roster: &Roster,
    division: u32,
) -> Result<()> {
    let table = roster.table(&mut tx.db, division).await?;
    for row in table.rows.iter().filter(|row| row.is_no_show) {
        compete::drop_player(tx, league, row.entrant.member.id).await?;
    }
    let members: Vec<_> = table.rows.into_iter().map(|row| row.entrant.member).collect();
    let pings = compete::event_pings(tx, &roster.tournament, &members).await?;
    compete::post_news(tx, &roster.tournament, TournamentNews::Concluded { division, pings }).await
}

/// The next edition waits for a game that has been brought back, unless it has begun.
pub(in crate::club::compete) async fn reopen_edition(
    tx: &mut Transaction<'_>,
    edition: &mut Edition,
) -> Result<()> {
    edition.ends_at = edition.ends_at.max(tx.now + TIME_TO_RESUME);
    let mut league = Lineup::load(&mut tx.db, edition.league).await?.league;
    if edition.number == league.editions {
        league.next_at = None;
        league.waiting_since = None;
    }
    compete::save_league(tx, &league).await
}

/// The player with more time left wins, so that stalling never pays. A vacation can't be waited
/// for, and counts as having none. If they are level, the one who is waiting wins.
fn on_the_last_day(game: &Game, now: Time) -> (Option<Colour>, Ending) {
    let mover = game.position.turn();
    if game.turn.is_unseen {
        return (None, Ending::Void);
    } else if !game.both_have_moved() {
        return (Some(!mover), Ending::Walkover);
    }
    let left =
        if game.away_until(mover, now).is_some() { Span::ZERO } else { game.runs_out() - now };
    let winner = if left > game.turn.banks[(!mover).index()] { mover } else { !mover };
    (Some(winner), Ending::LastDay)
}
