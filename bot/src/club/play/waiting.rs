//! A wait from its beginning to its end.

use crate::{
    club::{Change, Club, Result, Visit, refuse},
    model::{
        About, Fate, Game, Member, MemberId, Post, RoleId, Span, Subject, Terms, Wait, WaitId,
    },
    store::Durability,
};

/// The server's role is pinged no more often than this.
const ROLE_REST: Span = Span::hours(1);

impl Club {
    pub async fn stop_waiting(&self, visit: &Visit, id: WaitId) -> Result<()> {
        let (mut change, me) = self.change_as_member(visit).await?;
        if let Some(wait) = change.tx.wait(id).await? {
            if wait.member.id != me.id {
                refuse!("wait-not-yours", name = &wait.member);
            }
            change.end_wait(&wait).await?;
        }
        change.commit().await
    }

    /// The wait as it is to be announced: with the server's role, if that is due a ping.
    pub async fn wait_to_announce(&self, id: WaitId, role: Option<RoleId>) -> Result<Option<Wait>> {
        let mut change = self.change(Durability::Synced).await?;
        let wait = change.tx.wait(id).await?.filter(|wait| wait.wants_a_game(change.now));
        let Some(mut wait) = wait else { return Ok(None) };
        if role.is_some()
            && wait.pinged_role.is_none()
            && change.tx.claim_role_ping(wait.server, change.now, ROLE_REST).await?
        {
            wait.pinged_role = role;
            change.tx.save_wait(&wait).await?;
        }
        change.commit().await?;
        Ok(Some(wait))
    }
}

impl Change<'_> {
    /// Stores `new` in place of the member's wait of its kind, and says whether it is news. One on
    /// the same terms keeps its place in the queue.
    pub(super) async fn begin_wait(&mut self, new: Wait) -> Result<(WaitId, bool)> {
        let waits = self.tx.waits_of(new.member.id).await?;
        if let Some(old) = waits.into_iter().find(|old| (old.keep > 0) == (new.keep > 0)) {
            if old.terms.suits(&new.terms) && old.expires_at.is_none_or(|end| end > self.now) {
                let since = if old.wants_a_game(self.now) { old.since } else { self.now };
                let wait = Wait { keep: new.keep, is_paused: false, since, ..old };
                self.save_wait(&wait).await?;
                return Ok((wait.id, false));
            }
            self.end_wait(&old).await?;
        }
        Ok((self.tx.add_wait(&new).await?, true))
    }

    async fn save_wait(&mut self, wait: &Wait) -> Result<()> {
        self.tx.save_wait(wait).await?;
        self.redraw(wait.server, Subject::Wait(wait.id)).await
    }

    pub(super) async fn end_wait(&mut self, wait: &Wait) -> Result<()> {
        self.tx.delete_wait(wait.id).await?;
        self.redraw(wait.server, Subject::Wait(wait.id)).await
    }

    pub(in crate::club) async fn end_waits(&mut self, member: MemberId) -> Result<()> {
        for wait in self.tx.waits_of(member).await? {
            self.end_wait(&wait).await?;
        }
        Ok(())
    }

    /// For a wait that has just been given a game.
    pub(super) async fn serve_wait(&mut self, wait: &Wait) -> Result<()> {
        if wait.keep == 0 {
            self.end_wait(wait).await
        } else {
            self.save_wait(&Wait { since: self.now, ..wait.clone() }).await
        }
    }

    /// Withdraws the member's wait for one such game, and one open challenge to it.
    pub(super) async fn stop_asking_for(&mut self, member: MemberId, terms: Terms) -> Result<()> {
        let waits = self.tx.waits_of(member).await?;
        if let Some(wait) =
            waits.iter().find(|wait| wait.keep == 0 && wait.terms.pace == terms.pace)
        {
            self.end_wait(wait).await?;
        }
        let challenges = self.tx.challenges_by(member, self.now).await?;
        match challenges.iter().rfind(|it| it.opponent.is_none() && it.terms.suits(&terms)) {
            Some(challenge) => self.close_challenge(challenge, Fate::Withdrawn).await,
            None => Ok(()),
        }
    }

    pub(in crate::club) async fn expire_waits(&mut self) -> Result<()> {
        for wait in self.tx.expired_waits(self.now).await? {
            self.end_wait(&wait).await?;
            self.tell_of(&wait, About::WaitOver(wait.channel)).await?;
        }
        Ok(())
    }

    /// Someone who lets a game time out may have stopped looking, and should get no more of them.
    pub(super) async fn pause_keeping(&mut self, member: &Member) -> Result<()> {
        let waits = self.tx.waits_of(member.id).await?;
        let Some(wait) = waits.into_iter().find(|wait| wait.keep > 0 && !wait.is_paused) else {
            return Ok(());
        };
        self.tell_of(&wait, About::KeepPaused(wait.id)).await?;
        self.save_wait(&Wait { is_paused: true, ..wait }).await
    }

    async fn tell_of(&mut self, wait: &Wait, about: About) -> Result<()> {
        let due = self.quiet_until(&wait.member).unwrap_or(self.now);
        self.owe_at(wait.server, Post::Ping { member: wait.member.id, about }, due).await.map(drop)
    }

    /// Looks for the players' next games, if theirs are kept going.
    pub(super) async fn seek_after(&mut self, game: &Game) -> Result<()> {
        for player in game.players.iter().filter(|_| game.terms.level.is_none()) {
            for wait in self.tx.waits_of(player.id).await? {
                if game.tournament.is_none() && wait.keep == wait.playing + 1 {
                    self.tx.save_wait(&Wait { since: self.now, ..wait }).await?;
                }
            }
            self.review_waits(player.id).await?;
        }
        Ok(())
    }

    /// For a member whose games, blocks or vacation have changed, and so perhaps their wish.
    pub(in crate::club) async fn review_waits(&mut self, member: MemberId) -> Result<()> {
        for wait in self.tx.waits_of(member).await? {
            self.redraw(wait.server, Subject::Wait(wait.id)).await?;
            self.owe(wait.server, Post::Pair).await?;
        }
        Ok(())
    }
}
