//! A tournament from its creation to its last result.

use std::cmp::Reverse;

use super::{names::read_name, round_robin};
use crate::{
    club::{Change, Club, NewGame, Result, Roster, Visit, refuse},
    model::{
        About, Bulletin, Ending, Entrant, Format, Game, News, Phase, Place, Post, Rating, Subject,
        Tournament, TournamentId,
    },
    words::{Arg, tidy},
};

pub(super) const MAX_OPEN: u32 = 20;
/// So many mentions fit in one message, beside a reason.
const PINGS_AT_ONCE: usize = 40;

impl Club {
    pub async fn create_tournament(
        &self,
        visit: &Visit,
        name: &str,
        format: Format,
        place: Place,
    ) -> Result<Tournament> {
        visit.require_organiser()?;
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
        };
        tournament.id = change.tx.add_tournament(&tournament).await?;
        change.post(&tournament, Bulletin::SignUp).await?;
        change.commit().await?;
        Ok(tournament)
    }

    pub async fn start_tournament(
        &self,
        visit: &Visit,
        id: TournamentId,
        place: Place,
    ) -> Result<Roster> {
        visit.require_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let mut roster = Roster::load_for(&mut change.tx, visit, id).await?;
        if roster.tournament.phase == Phase::Running {
            return Ok(roster);
        }
        roster.require_sign_up()?;
        if roster.entrants.len() < 2 {
            refuse!("tournament-too-few");
        }
        roster.tournament.phase = Phase::Running;
        roster.tournament.place = place;
        change.tx.save_tournament(&roster.tournament).await?;
        change.redraw(visit.server.id, Subject::SignUp(id)).await?;
        change.seed(&mut roster).await?;
        change.start_games(&roster).await?;
        change.commit().await?;
        Ok(roster)
    }

    /// Voids the games that are still running. Those that finished stand.
    pub async fn cancel_tournament(
        &self,
        visit: &Visit,
        id: TournamentId,
        reason: &str,
    ) -> Result<Roster> {
        visit.require_organiser()?;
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

    /// Sorts the entrants by all-time rating, and splits them into divisions.
    async fn seed(&mut self, roster: &mut Roster) -> Result<()> {
        let Tournament { id, server, format, .. } = roster.tournament;
        let ladder = self.tx.ladder(server, None).await?.unwrap_or_default();
        let mut rated = Vec::new();
        for entrant in roster.entrants.drain(..) {
            let rating = self.tx.rating(ladder, format.terms.variant, entrant.member.id).await?;
            rated.push((rating.map_or(Rating::INITIAL, |rating| rating.rating), entrant));
        }
        rated.sort_by_key(|(rating, _)| Reverse(rating.round() as i64));
        let divisions = round_robin::divisions(rated.len(), format.division_size);
        for (((_, entrant), division), seed) in rated.into_iter().zip(divisions).zip(1..) {
            self.tx.seed_entrant(id, entrant.member.id, division, seed).await?;
            roster.entrants.push(Entrant { division, ..entrant });
        }
        Ok(())
    }

    async fn start_games(&mut self, roster: &Roster) -> Result<()> {
        let Tournament { id, server, format, ref place, .. } = roster.tournament;

        for division in 0..roster.division_count() {
            let players: Vec<_> =
                roster.division(division).into_iter().map(|entrant| entrant.member).collect();
            let mut pings = Vec::new();
            for player in &players {
                let quiet_until = self.quiet_until(player);
                if self.may_ping(server, player, About::Tournament(id), quiet_until).await? {
                    pings.push(player.id);
                }
            }
            self.post(&roster.tournament, Bulletin::Started { division, pings }).await?;
            for pairing in round_robin::pairings(players.len(), format.double) {
                let new = NewGame {
                    server,
                    players: pairing.map(|seat| players[seat].clone()),
                    terms: format.terms,
                    place: place.sibling(),
                    tournament: Some(id),
                };
                self.start_game(new).await?;
            }
        }
        Ok(())
    }

    /// Cancels a sign-up that nobody has started.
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
        Ok(())
    }

    async fn announce_cancellation(&mut self, tournament: &Tournament) -> Result<()> {
        let Tournament { id, server, .. } = *tournament;
        // A ping that still waits from the start will tell of the cancellation instead.
        let held = self.tx.held_pings_about(id, self.now).await?;
        let mut pings = Vec::new();
        for Entrant { member, withdrawn, .. } in self.tx.entrants(id).await? {
            let quiet_until = self.quiet_until(&member);
            if !withdrawn
                && !held.contains(&member.id)
                && self.may_ping(server, &member, About::Tournament(id), quiet_until).await?
            {
                pings.push(member.id);
            }
        }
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
        if tournament.phase != Phase::Finished {
            return Ok(());
        }
        tournament.phase = Phase::Running;
        self.tx.save_tournament(&tournament).await?;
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
        if self.tx.has_running_games(id).await? {
            return Ok(());
        }
        let roster = Roster::load(&mut self.tx, id).await?;
        let own_division = roster.entrant(&game.players[0]).map(|entrant| entrant.division);
        for division in 0..roster.division_count() {
            if tournament.phase == Phase::Running || own_division == Some(division) {
                self.post(&tournament, Bulletin::Final { division }).await?;
            }
        }
        let corrected = own_division.filter(|_| tournament.phase == Phase::Finished);
        self.post(&tournament, Bulletin::Winners { corrected }).await?;
        self.redraw(tournament.server, Subject::SignUp(id)).await?;
        tournament.phase = Phase::Finished;
        Ok(self.tx.save_tournament(&tournament).await?)
    }
}
