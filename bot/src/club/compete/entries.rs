//! Joining a tournament, and leaving it.

use crate::{
    club::{Change, Club, Result, Roster, Visit, refuse},
    model::{
        Bulletin, Game, Member, MemberId, Phase, ServerId, Subject, Tournament, TournamentId,
        UserId,
    },
    store::Db,
    words::Arg,
};

impl Club {
    pub async fn join_tournament(&self, visit: &Visit, id: TournamentId) -> Result<Roster> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let roster = Roster::load_for(&mut change.tx, visit, id).await?;
        roster.require_not_over()?;
        if roster.entrant(&me).is_some_and(|entrant| !entrant.withdrawn) {
            refuse!("tournament-already-joined");
        }
        roster.require_sign_up()?;
        change.require_unbarred(visit.server.id, &me).await?;
        if roster.entrants.len() >= Tournament::MAX_ENTRANTS {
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
        match roster.entrant(&me) {
            None => refuse!("tournament-not-joined"),
            Some(entrant) if entrant.withdrawn => return Ok(roster),
            Some(_) if phase == Phase::SignUp => roster.require_sign_up()?,
            Some(_) => roster.require_not_over()?,
        }
        if roster.tournament.phase == Phase::Running
            && games_left(&mut change.tx, id, me.id).await?.is_empty()
        {
            refuse!("tournament-no-games-left");
        }
        change.withdraw(&roster.tournament, &me).await?;
        change.commit_roster(id).await
    }

    pub async fn remove_entrant(
        &self,
        visit: &Visit,
        id: TournamentId,
        user: UserId,
    ) -> Result<Roster> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let roster = Roster::load_for(&mut change.tx, visit, id).await?;
        roster.require_sign_up()?;
        let Some(entrant) = roster.entrants.iter().find(|it| it.member.user == Some(user)) else {
            refuse!(
                "tournament-not-an-entrant",
                user = user,
                name = Arg::theirs(roster.tournament.name)
            );
        };
        change.withdraw(&roster.tournament, &entrant.member).await?;
        change.commit_roster(id).await
    }

    pub async fn has_games_left(&self, id: TournamentId, member: MemberId) -> Result<bool> {
        Ok(!games_left(&mut self.read().await?, id, member).await?.is_empty())
    }
}

async fn games_left(db: &mut Db, id: TournamentId, member: MemberId) -> Result<Vec<Game>> {
    let mut games = db.running_games(member).await?;
    games.retain(|game| game.tournament == Some(id));
    Ok(games)
}

impl Change<'_> {
    /// Leaves those in `phases`, and every league, whose sign-up is always open.
    pub(in crate::club) async fn leave_tournaments(
        &mut self,
        member: &Member,
        phases: &[Phase],
    ) -> Result<()> {
        self.leave_leagues(member.id).await?;
        for tournament in self.tx.tournaments_of(member.id).await? {
            if phases.contains(&tournament.phase) {
                self.withdraw(&tournament, member).await?;
            }
        }
        Ok(())
    }

    /// Takes an erased member's name off sign-ups and live tables, any champion's role from them,
    /// and their plans out of what rulings keep.
    pub(in crate::club) async fn forget_competitor(&mut self, member: MemberId) -> Result<()> {
        for tournament in self.tx.tournaments_of(member).await? {
            match tournament.edition {
                Some(_) => self.redraw_edition(&tournament).await?,
                None => self.redraw(tournament.server, Subject::SignUp(tournament.id)).await?,
            }
        }
        if let Some(server) = self.tx.server_of(member).await? {
            self.show_who_is_here(server).await?;
        }
        Ok(self.tx.forget_ruled_turns(member).await?)
    }

    /// For when a member has left, come back or been erased.
    pub(in crate::club) async fn show_who_is_here(&mut self, server: ServerId) -> Result<()> {
        self.redraw_leaderboards(server).await?;
        for league in self.tx.open_leagues(server).await? {
            self.redraw_league(&league).await?;
        }
        self.pass_roles_on(server).await
    }

    /// Takes the member out of a sign-up, or concedes the games that they have left, if any.
    async fn withdraw(&mut self, tournament: &Tournament, member: &Member) -> Result<()> {
        if tournament.phase == Phase::SignUp {
            self.tx.delete_entrant(tournament.id, member.id).await?;
            return self.redraw(tournament.server, Subject::SignUp(tournament.id)).await;
        }
        let games = games_left(&mut self.tx, tournament.id, member.id).await?;
        if games.is_empty() {
            return Ok(());
        }
        self.tx.mark_withdrawn(tournament.id, member.id).await?;
        self.post(tournament, Bulletin::Withdrawn(member.id)).await?;
        for mut game in games {
            if let Some(colour) = game.colour_of(member.id) {
                self.concede(&mut game, colour).await?;
            }
        }
        Ok(())
    }
}
