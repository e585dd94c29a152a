use crate::{
    club::{Change, Club, Result, Visit, refuse},
    model::{Member, MemberId, Notice, ServerId, Span, Subject, Work},
    store::Durability,
};

impl Club {
    /// Starts a vacation of `days` from now, in place of any present one. Zero days just ends it.
    pub async fn set_vacation(&self, visit: &Visit, days: u32) -> Result<Member> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let me = change.take_vacation(visit.server.id, me, days).await?;
        change.commit().await?;
        Ok(me)
    }

    /// For when a vacation should be over. Clocks need nothing done, but boards do.
    pub async fn end_vacation(&self, server: ServerId, member: MemberId) -> Result<()> {
        let mut change = self.change(Durability::Lazy).await?;
        if let Some(member) = change.tx.member(member).await? {
            change.show_vacation(server, &member).await?;
        }
        change.commit().await
    }
}

impl Change<'_> {
    pub(in crate::club) async fn take_vacation(
        &mut self,
        server: ServerId,
        mut member: Member,
        days: u32,
    ) -> Result<Member> {
        member.vacation.end(self.now);
        let wanted = Span::days(days.into());
        let left = member.vacation.left(self.now);
        if wanted > left {
            refuse!("vacation-too-long", days = left.whole_days());
        } else if days > 0 {
            member.vacation.book(self.now, wanted);
        }
        self.tx.save_member(&member).await?;
        for mut game in self.tx.running_games(member.id).await? {
            if game.awaits(member.id) && game.terms.vacations && !game.is_overdue(self.now) {
                game.stop_clock(self.now);
                game.start_clock(self.now);
                self.tx.save_game(&game).await?;
                if days > 0 && !game.waiting().is_computer() {
                    self.give_notice(&game, Notice::Away, &[]).await?;
                }
            }
        }
        self.show_vacation(server, &member).await?;
        Ok(member)
    }

    /// Has the member's boards redrawn now, and again when any vacation ends.
    async fn show_vacation(&mut self, server: ServerId, member: &Member) -> Result<()> {
        if let Some(until) = member.vacation.until(self.now) {
            self.owe_at(server, Work::EndVacation { member: member.id }, until).await?;
        }
        self.review_waits(member.id).await?;
        let games = self.tx.running_games(member.id).await?;
        self.redraw_all(games.iter().map(|game| (server, Subject::Game(game.id)))).await
    }
}
