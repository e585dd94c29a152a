//! A tournament from its creation to its last result.

use super::names::read_name;
use crate::{
    club::{Change, Club, Result, Roster, Visit, refuse},
    model::{
        Bulletin, Ending, Event, Format, Game, News, Phase, Place, Post, Schedule, Subject,
        Tournament, TournamentId,
    },
    words::{Arg, tidy},
};

pub(super) const MAX_OPEN: u32 = 20;
/// So many mentions fit in one message, beside a reason.
const PINGS_AT_ONCE: usize = 40;

impl Club {
    /// One that waits for an organiser to start it.
    pub async fn create_tournament(
        &self,
        visit: &Visit,
        name: &str,
        format: Format,
        place: Place,
    ) -> Result<Tournament> {
        self.schedule_tournament(visit, name, format, Schedule::default(), place).await
    }

    pub async fn schedule_tournament(
        &self,
        visit: &Visit,
        name: &str,
        format: Format,
        schedule: Schedule,
        place: Place,
    ) -> Result<Tournament> {
        visit.require_event_organiser()?;
        let name = read_name(name)?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let server = visit.server.id;
        let namesake = change.tx.tournament_named(server, &name).await?;
        let mut open = 0;
        for phase in [Phase::SignUp, Phase::Running] {
            open += change.tx.tournaments_in(server, phase, MAX_OPEN).await?.len();
        }
        if namesake.is_some_and(|other| other.phase != Phase::Cancelled) {
            refuse!("name-taken", name = Arg::theirs(name));
        } else if open >= MAX_OPEN as usize {
            refuse!("too-many-tournaments", limit = MAX_OPEN);
        }

        let id = TournamentId::default();
        let mut tournament = Tournament {
            id,
            server,
            name,
            format,
            place,
            phase: Phase::SignUp,
            created_at: change.now,
            reason: None,
            has_lapsed: false,
            schedule,
            edition: None,
        };
        tournament.id = change.tx.add_tournament(&tournament).await?;
        change.post(&tournament, Bulletin::SignUp).await?;
        change.commit().await?;
        Ok(tournament)
    }

    /// Voids the games that are still running. Those that finished stand.
    pub async fn cancel_tournament(
        &self,
        visit: &Visit,
        id: TournamentId,
        reason: &str,
    ) -> Result<Roster> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let roster = Roster::load_for(&mut change.tx, visit, id).await?;
        if roster.tournament.phase == Phase::Cancelled {
            return Ok(roster);
        }
        roster.require_not_over()?;
        let reason = Some(tidy(reason)).filter(|reason| !reason.is_empty());
        change.cancel(Tournament { reason, ..roster.tournament }).await?;
        change.commit_roster(id).await
    }
}

impl Change<'_> {
    pub(super) async fn commit_roster(mut self, id: TournamentId) -> Result<Roster> {
        let roster = Roster::load(&mut self.tx, id).await?;
        self.commit().await?;
        Ok(roster)
    }

    pub(super) async fn post(&mut self, tournament: &Tournament, bulletin: Bulletin) -> Result<()> {
        self.owe(tournament.server, Post::Tournament { tournament: tournament.id, bulletin }).await
    }

    /// Cancels a sign-up that nobody has started, or that too few have joined by its date.
    pub(in crate::club) async fn call_off(&mut self, tournament: Tournament) -> Result<()> {
        self.cancel(Tournament { has_lapsed: true, ..tournament }).await
    }

    async fn cancel(&mut self, mut tournament: Tournament) -> Result<()> {
        tournament.phase = Phase::Cancelled;
        self.tx.save_tournament(&tournament).await?;
        self.redraw(tournament.server, Subject::SignUp(tournament.id)).await?;
        self.announce_cancellation(&tournament).await?;
        for mut game in self.tx.running_games_in(tournament.id).await? {
            self.finish(&mut game, None, Ending::Void, None).await?;
            self.show_board(&game, News::End, &[]).await?;
        }
        let roster = Roster::load(&mut self.tx, tournament.id).await?;
        self.conclude_edition(&roster).await.map(drop)
    }

    async fn announce_cancellation(&mut self, tournament: &Tournament) -> Result<()> {
        // A ping that still waits from the start will tell of the cancellation instead.
        let held = self.tx.held_pings_about(tournament.id, self.now).await?;
        let mut entrants = self.tx.entrants(tournament.id).await?;
        entrants.retain(|entrant| !entrant.withdrawn && !held.contains(&entrant.member.id));
        let members: Vec<_> = entrants.into_iter().map(|entrant| entrant.member).collect();
        let pings = self.event_pings(tournament, &members).await?;
        if pings.is_empty() {
            self.post(tournament, Bulletin::Cancelled).await?;
        }
        for pings in pings.chunks(PINGS_AT_ONCE) {
            self.post(tournament, Bulletin::CalledOff { pings: pings.to_vec() }).await?;
        }
        Ok(())
    }

    /// One of its games runs again, so it does too, if it had finished.
    pub(super) async fn reopen(&mut self, mut tournament: Tournament) -> Result<()> {
        self.redraw_edition(&tournament).await?;
        if tournament.phase != Phase::Finished {
            return Ok(());
        }
        tournament.phase = Phase::Running;
        if let Some(edition) = &mut tournament.edition {
            self.reopen_edition(edition).await?;
        }
        self.tx.save_tournament(&tournament).await?;
        self.award(Event::Tournament(tournament.id)).await?;
        self.redraw(tournament.server, Subject::SignUp(tournament.id)).await?;
        self.post(&tournament, Bulletin::Reopened).await
    }

    /// Posts a result, and the final tables and winners if it was the last one or changes them.
    pub(in crate::club) async fn report_to_tournament(
        &mut self,
        id: TournamentId,
        game: &Game,
    ) -> Result<()> {
        let tournament = self.tx.tournament(id).await?;
        let Some(mut tournament) = tournament.filter(|it| it.phase != Phase::Cancelled) else {
            return Ok(());
        };
        self.post(&tournament, Bulletin::Result(game.id)).await?;
        self.redraw_edition(&tournament).await?;
        if self.tx.has_running_games(id).await? {
            return Ok(());
        }
        let was_running = tournament.phase == Phase::Running;
        tournament.phase = Phase::Finished;
        self.tx.save_tournament(&tournament).await?;
        let roster = Roster::load(&mut self.tx, id).await?;
        let own_division = roster.entrant(&game.players[0]).map(|entrant| entrant.division);
        let are_tables_told = was_running && self.conclude_edition(&roster).await?;
        for division in 0..roster.division_count() {
            if !are_tables_told && (was_running || own_division == Some(division)) {
                self.post(&tournament, Bulletin::Final { division }).await?;
            }
        }
        let corrected = own_division.filter(|_| !was_running);
        self.post(&tournament, Bulletin::Winners { corrected }).await?;
        self.award(Event::Tournament(id)).await?;
        self.redraw(tournament.server, Subject::SignUp(id)).await
    }

    /// Has any live table of the tournament's league brought up to date.
    pub(super) async fn redraw_edition(&mut self, tournament: &Tournament) -> Result<()> {
        let Some(edition) = tournament.edition else { return Ok(()) };
        self.redraw_shown(tournament.server, &[Subject::LeagueTable(edition.league)]).await
    }
}
