//! A tournament from its creation to its last result.

use std::cmp::Reverse;

use super::{
    names::{is_same_name, read_name},
    round_robin,
};
use crate::{
    club::{Change, Club, NewGame, Result, Roster, Visit, refuse},
    model::{
        About, Bulletin, Ending, Entrant, Format, Game, News, Phase, Place, Post, Rating, Subject,
        Tournament, TournamentId,
    },
    words::Arg,
};

const MAX_OPEN: usize = 20;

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
        let others = change.tx.tournaments(visit.server.id).await?;
        if others
            .iter()
            .any(|other| other.phase != Phase::Cancelled && is_same_name(&other.name, &name))
        {
            refuse!("name-taken", name = Arg::theirs(name));
        } else if others.iter().filter(|other| !other.is_over()).count() >= MAX_OPEN {
            refuse!("too-many-tournaments", limit = MAX_OPEN);
        }

        let id = TournamentId::default();
        let server = visit.server.id;
        let mut tournament = Tournament {
            id,
            server,
            name,
            format,
            place,
            phase: Phase::SignUp,
            created_at: change.now,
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
    pub async fn cancel_tournament(&self, visit: &Visit, id: TournamentId) -> Result<Roster> {
        visit.require_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let roster = Roster::load_for(&mut change.tx, visit, id).await?;
        roster.require_not_over()?;
        change.call_off(roster.tournament).await?;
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

    pub(in crate::club) async fn call_off(&mut self, mut tournament: Tournament) -> Result<()> {
        tournament.phase = Phase::Cancelled;
        self.tx.save_tournament(&tournament).await?;
        self.redraw(tournament.server, Subject::SignUp(tournament.id)).await?;
        self.post(&tournament, Bulletin::Cancelled).await?;
        let games =
            self.tx.tournament_games(tournament.id).await?.into_iter().filter(Game::is_running);
        for mut game in games {
            self.finish(&mut game, None, Ending::Void, None).await?;
            self.show_board(&game, News::End, &[]).await?;
        }
        Ok(())
    }

    /// Posts a result, and the final tables if it was the last one or changes one of them.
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
        tournament.phase = Phase::Finished;
        Ok(self.tx.save_tournament(&tournament).await?)
    }
}
