//! Reminders and deadlines, which come with nobody looking.

use crate::{
    club::{Change, Club, Result},
    model::{Alarm, Ending, Game, GameId, News, Notice, Post, Span, Stage},
    store::Durability,
};

const BATCH: u32 = 100;

impl Club {
    /// Sees to the games whose alarms are due, and says whether there were any.
    pub async fn ring_alarms(&self) -> Result<bool> {
        let due = self.read().await?.games_with_alarms(self.now(), BATCH).await?;
        let mut rang = false;
        for game in due {
            // One game's fault must not stop the clocks of all the others.
            match self.ring(game).await {
                Ok(()) => rang = true,
                Err(crate::club::Error::Fault(error)) => {
                    tracing::error!(%game, "an alarm failed: {error:#}")
                }
                Err(error) => return Err(error),
            }
        }
        Ok(rang)
    }

    async fn ring(&self, id: GameId) -> Result<()> {
        let mut change = self.change(Durability::Synced).await?;
        let Some(mut game) = change.tx.game(id).await? else { return Ok(()) };
        match game.next_alarm().filter(|&(at, _)| at <= change.now) {
            None => change.tx.save_game(&game).await?,
            Some((_, alarm @ (Alarm::Reminder | Alarm::LastWarning))) => {
                change.remind(&game, alarm).await?
            }
            Some((_, Alarm::Deadline)) if game.is_strict() || !game.both_have_moved() => {
                change.run_out(&mut game, None).await?;
            }
            Some((_, Alarm::Deadline)) => {
                game.turn.stage = Stage::Overdue;
                change.tx.save_game(&game).await?;
                change.give_notice(&game, Notice::Overdue, &[!game.position.turn()]).await?;
            }
            Some((_, Alarm::Silence)) => {
                change.finish(&mut game, None, Ending::Silence, None).await?;
                change.show_board(&game, News::End, &[]).await?;
            }
        }
        change.commit().await
    }
}

impl Change<'_> {
    /// One message stands for this game's notice and for those that the member's other games
    /// would send soon after.
    async fn remind(&mut self, game: &Game, alarm: Alarm) -> Result<()> {
        let member = game.to_move().id;
        let last = alarm == Alarm::LastWarning;
        for mut waiting in self.tx.running_games(member).await? {
            let allowance = waiting.terms.pace.allowance();
            let (stage, soon) = match waiting.next_alarm().filter(|_| waiting.awaits(member)) {
                Some((at, Alarm::Reminder)) => {
                    (Stage::Reminded, at - self.now <= allowance.warning * 2)
                }
                Some((at, Alarm::LastWarning)) => (
                    Stage::Warned,
                    last && (at - self.now) * 2 <= allowance.warning.min(Span::days(1)),
                ),
                _ => continue,
            };
            if soon {
                waiting.turn.stage = stage;
                self.tx.save_game(&waiting).await?;
            }
        }
        // A notice that is only now being seen to is no use once the deadline has passed.
        if game.runs_out() > self.now {
            self.owe(game.server, Post::Remind { member, game: game.id, last }).await?;
        }
        Ok(())
    }
}
