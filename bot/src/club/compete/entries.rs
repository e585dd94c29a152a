//! Joining a tournament, and leaving it.

use crate::{
    club::{Change, Club, Result, Roster, Visit, refuse},
    model::{Bulletin, Member, Phase, Subject, Tournament, TournamentId},
};

impl Club {
    pub async fn join_tournament(&self, visit: &Visit, id: TournamentId) -> Result<Roster> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let roster = Roster::load_for(&mut change.tx, visit, id).await?;
        roster.require_sign_up()?;
        change.require_unbarred(visit.server.id, &me).await?;
        if roster.entrant(&me).is_some() {
            refuse!("tournament-already-joined");
        } else if roster.entrants.len() >= Tournament::MAX_ENTRANTS {
            refuse!("tournament-full", limit = Tournament::MAX_ENTRANTS);
        }
        change.tx.add_entrant(id, me.id).await?;
        change.redraw(visit.server.id, Subject::SignUp(id)).await?;
        change.commit_roster(id).await
    }

    /// `phase` is the one in which the member chose to leave, as leaving a running event costs games.
    pub async fn leave_tournament(
        &self,
        visit: &Visit,
        id: TournamentId,
        phase: Phase,
    ) -> Result<Roster> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let roster = Roster::load_for(&mut change.tx, visit, id).await?;
        if phase == Phase::SignUp {
            roster.require_sign_up()?
        } else {
            roster.require_not_over()?
        }
        if roster.entrant(&me).is_none_or(|entrant| entrant.withdrawn) {
            refuse!("tournament-not-joined");
        }
        change.withdraw(&roster.tournament, &me).await?;
        change.commit_roster(id).await
    }
}

impl Change<'_> {
    pub(in crate::club) async fn leave_tournaments(
        &mut self,
        member: &Member,
        phases: &[Phase],
    ) -> Result<()> {
        for tournament in self.tx.tournaments_of(member.id).await? {
            if phases.contains(&tournament.phase) {
                self.withdraw(&tournament, member).await?;
            }
        }
        Ok(())
    }

    /// Takes the member out of a tournament that isn't over, conceding any games they have left.
    async fn withdraw(&mut self, tournament: &Tournament, member: &Member) -> Result<()> {
        if tournament.phase == Phase::SignUp {
            self.tx.delete_entrant(tournament.id, member.id).await?;
            return self.redraw(tournament.server, Subject::SignUp(tournament.id)).await;
        }
        self.tx.mark_withdrawn(tournament.id, member.id).await?;
        self.post(tournament, Bulletin::Withdrawn(member.id)).await?;
        for mut game in self.tx.running_games(member.id).await? {
            if let Some(colour) =
                game.colour_of(member.id).filter(|_| game.tournament == Some(tournament.id))
            {
                self.concede(&mut game, colour).await?;
            }
        }
        Ok(())
    }
}
