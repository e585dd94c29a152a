//! Reminders and deadlines, which come with nobody looking.

use crate::{
    club::{Result, Transaction, play, presence},
    model::{Alarm, Ending, Game, GameId, News, Notice, Span, Stage, Task},
};

pub(in crate::club) async fn ring(tx: &mut Transaction<'_>, id: GameId) -> Result<()> {
    let Some(mut game) = tx.db.game(id).await? else { return Ok(()) };
    match game.next_alarm().filter(|&(at, _)| at <= tx.now) {
        None => tx.db.save_game(&game).await?,
        Some((at, Alarm::Deadline)) if tx.now - at < presence::silence(tx.app) => {
            tx.db.put_off_alarm(id, tx.now + Span::seconds(1)).await?
        }
        Some((_, alarm @ (Alarm::Reminder | Alarm::LastWarning))) if game.is_live() => {
            game.turn.stage =
                if alarm == Alarm::Reminder { Stage::Reminded } else { Stage::Warned };
            tx.db.save_game(&game).await?;
            let player = game.to_move().id();
            let nudge = match game.arena() {
                Some(_) => Task::ArenaNudge { game: id, player },
                None => Task::Notice { game: id, notice: Notice::Nudge, pings: vec![player] },
            };
            tx.enqueue(game.club, nudge).await?;
        }
        Some((_, alarm @ (Alarm::Reminder | Alarm::LastWarning))) => {
            remind(tx, &game, alarm).await?
        }
        Some((_, Alarm::Deadline)) if game.is_strict() || !game.both_have_moved() => {
            play::run_out(tx, &mut game, None).await?;
        }
        Some((_, Alarm::Deadline)) => {
            game.turn.stage = Stage::Overdue;
            tx.db.save_game(&game).await?;
            play::give_notice(tx, &game, Notice::Overdue, &[!game.position.turn()]).await?;
        }
        Some((_, Alarm::VoteCloses)) => play::close_vote(tx, &mut game).await?,
        Some((_, Alarm::Silence)) => {
            play::finish(tx, &mut game, None, Ending::Silence, None).await?;
            play::show_board(tx, &game, News::End, &[]).await?;
        }
    }
    Ok(())
}

/// One message stands for this game's notice and for those that the member's other games
/// would send soon after.
async fn remind(tx: &mut Transaction<'_>, game: &Game, alarm: Alarm) -> Result<()> {
    let member = game.to_move().id();
    let last = alarm == Alarm::LastWarning;
    let mut games = tx.db.running_games(member).await?;
    games.retain(|it| it.shares_reminders_with(game));
    for mut waiting in games {
        let rules = waiting.terms.time_control.rules();
        let (stage, soon) =
            match waiting.next_alarm().filter(|_| waiting.awaits(member) && !waiting.is_live()) {
                Some((at, Alarm::Reminder)) => (Stage::Reminded, at - tx.now <= rules.warning * 2),
                Some((at, Alarm::LastWarning)) => {
                    (Stage::Warned, last && (at - tx.now) * 2 <= rules.warning.min(Span::days(1)))
                }
                _ => continue,
            };
        if soon {
            waiting.turn.stage = stage;
            tx.db.save_game(&waiting).await?;
        }
    }
    // A notice that is only now being seen to is no use once the deadline has passed.
    if game.runs_out() > tx.now {
        let is_apart = game.is_private() || game.is_in_chat();
        tx.enqueue(game.club, Task::Remind { member, game: game.id, last, is_apart }).await?;
    }
    Ok(())
}
