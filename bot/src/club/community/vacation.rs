use crate::{
    club::{Change, Club, Result, Visit, refuse},
    model::{Member, Notice, Span},
};

impl Club {
    /// Starts a vacation of `days` from now, in place of any present one. Zero days just ends it.
    pub async fn set_vacation(&self, visit: &Visit, days: u32) -> Result<Member> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let me = change.take_vacation(me, days).await?;
        change.commit().await?;
        Ok(me)
    }
}

impl Change<'_> {
    pub(in crate::club) async fn take_vacation(
        &mut self,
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
        Ok(member)
    }
}
