//! An edition's beginning and end, which need no organiser.

use attangle_rules::Colour;

use super::{Field, promotion, seating::Seat};
use crate::{
    club::{Change, Result, Roster},
    model::{
        Bulletin, Edition, Ending, Game, League, LeagueId, LeagueNews, LeaguePhase, LeaguePlayer,
        News, Phase, Post, Schedule, Span, Time, Tournament, TournamentId,
    },
};

/// The least time that a game gets when a lifted ruling brings it back.
const TIME_TO_RESUME: Span = Span::days(3);

impl Field {
    /// A league that waits only for those who sit out does so for as long as an edition lasts.
    pub(super) fn end_of_sitting_out(&self) -> Option<Time> {
        let is_anyone_out = self.players.iter().any(|player| player.sits_out_next(&self.league));
        let since = self.league.waiting_since.filter(|_| is_anyone_out)?;
        Some(since + self.league.terms.length())
    }
}

impl Change<'_> {
    /// Begins the next edition if it is due and there are players enough, and else does no harm.
    pub(in crate::club::compete) async fn begin_edition(&mut self, id: LeagueId) -> Result<()> {
        let mut field = Field::load(&mut self.tx, id).await?;
        let league = &mut field.league;
        if league.phase != LeaguePhase::Active || league.next_at.is_none_or(|at| at > self.now) {
            return Ok(());
        } else if league.is_playing() {
            league.next_at = None;
            return self.save_league(league).await;
        }
        self.drop_leavers(&field).await?;
        let has_waited = field.end_of_sitting_out().is_some_and(|at| at <= self.now);
        if has_waited {
            self.tx.end_sitting_out(id).await?;
        }
        let mut field = Field::load(&mut self.tx, id).await?;
        if field.has_enough() {
            self.start_edition(&field).await?;
            return self
                .save_league(&League { next_at: None, waiting_since: None, ..field.league })
                .await;
        }
        if field.league.waiting_since.is_none() {
            self.post_league_news(&field.league, LeagueNews::Waiting).await?;
        }
        let since = field.league.waiting_since.filter(|_| !has_waited);
        field.league.waiting_since = since.or(Some(self.now));
        field.league.next_at = field.end_of_sitting_out();
        self.save_league(&field.league).await
    }

    async fn post_league_news(&mut self, league: &League, news: LeagueNews) -> Result<()> {
        self.owe(league.server, Post::League { league: league.id, news }).await
    }

    async fn drop_leavers(&mut self, Field { league, players }: &Field) -> Result<()> {
        let leavers = players.iter().filter(|player| player.has_left_server);
        let leavers: Vec<_> = leavers.map(|player| player.member.id).collect();
        for &member in &leavers {
            self.drop_player(league, member).await?;
        }
        if leavers.is_empty() {
            Ok(())
        } else {
            self.post_league_news(league, LeagueNews::Dropped(leavers)).await
        }
    }

    async fn start_edition(&mut self, field: &Field) -> Result<()> {
        let league = &field.league;
        let number = league.next_edition();
        let seats = field.seats(&mut self.tx).await?;
        let mut tournament = Tournament {
            id: TournamentId::default(),
            server: league.server,
            name: format!("{} #{number}", league.name),
            format: league.terms.format,
            place: self.place_for_event(league.server, league.channel, None).await?,
            phase: Phase::Running,
            created_at: self.now,
            reason: None,
            has_lapsed: false,
            schedule: Schedule::default(),
            edition: Some(Edition {
                league: league.id,
                number,
                promote: league.terms.promote,
                ends_at: self.now + league.terms.length(),
            }),
        };
        tournament.id = self.tx.add_tournament(&tournament).await?;

        let mut divisions: Vec<Vec<LeaguePlayer>> = vec![Vec::new(); field.division_count()];
        for (Seat { player, division }, seed) in seats.into_iter().zip(1..) {
            let player = LeaguePlayer { division, ..player };
            match division.filter(|_| player.plays_next(league)) {
                Some(division) => {
                    self.tx.add_entrant(tournament.id, player.member.id).await?;
                    self.tx.seed_entrant(tournament.id, player.member.id, division, seed).await?;
                    divisions[division as usize].push(player);
                }
                None => self.tx.save_league_player(league.id, &player).await?,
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
                self.tx.save_league_player(league.id, player).await?;
            }
            let members: Vec<_> = players.into_iter().map(|player| player.member).collect();
            self.start_division(&tournament, division, &members, pairings).await?;
        }
        Ok(())
    }

    /// Decides the games that are still running when the edition's time is up.
    pub(in crate::club::compete) async fn end_edition(&mut self, id: TournamentId) -> Result<()> {
        let edition = self.tx.tournament(id).await?.and_then(|tournament| tournament.edition);
        if edition.is_none_or(|edition| edition.ends_at > self.now) {
            return Ok(());
        }
        for mut game in self.tx.running_games_in(id).await? {
            let (winner, ending) = on_the_last_day(&game, self.now);
            self.finish(&mut game, winner, ending, None).await?;
            self.show_board(&game, News::End, &[]).await?;
        }
        Ok(())
    }

    /// For an edition that has no games left. The first time, it tells each player what is next,
    /// and says that it did.
    pub(in crate::club::compete) async fn conclude_edition(
        &mut self,
        roster: &Roster,
    ) -> Result<bool> {
        let Some(edition) = roster.tournament.edition else { return Ok(false) };
        let mut field = Field::load(&mut self.tx, edition.league).await?;
        let is_first_time = field.league.concluded < edition.number;
        if is_first_time && roster.tournament.phase == Phase::Finished {
            self.drop_leavers(&field).await?;
            for division in 0..roster.division_count() {
                self.conclude_division(&field.league, roster, division).await?;
            }
        }
        let league = &mut field.league;
        if edition.number == league.editions && league.phase != LeaguePhase::Ended {
            league.next_at = Some(self.now + league.terms.rest());
        }
        league.concluded = league.concluded.max(edition.number);
        self.save_league(league).await?;
        Ok(is_first_time)
    }

    async fn conclude_division(
        &mut self,
        league: &League,
        roster: &Roster,
        division: u32,
    ) -> Result<()> {
        let table = roster.table(&mut self.tx, division).await?;
        for row in table.rows.iter().filter(|row| row.is_no_show) {
            self.drop_player(league, row.entrant.member.id).await?;
        }
        let members: Vec<_> = table.rows.into_iter().map(|row| row.entrant.member).collect();
        let pings = self.event_pings(&roster.tournament, &members).await?;
        self.post(&roster.tournament, Bulletin::Concluded { division, pings }).await
    }

    /// The next edition waits for a game that has been brought back, unless it has begun.
    pub(in crate::club::compete) async fn reopen_edition(
        &mut self,
        edition: &mut Edition,
    ) -> Result<()> {
        edition.ends_at = edition.ends_at.max(self.now + TIME_TO_RESUME);
        let mut league = Field::load(&mut self.tx, edition.league).await?.league;
        if edition.number == league.editions {
            league.next_at = None;
            league.waiting_since = None;
        }
        self.save_league(&league).await
    }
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
