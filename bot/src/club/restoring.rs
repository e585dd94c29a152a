//! Carrying on from a backup, among messages that tell of what it has lost.

use attangle_rules::Colour;

use super::{App, Result, community, play};
use crate::{
    model::{NOTABLE_OUTAGE, News, Task, Thread, Time},
    store::{Durability, Ledger},
};

pub async fn is_restored(app: &App) -> Result<bool> {
    Ok(app.read().await?.is_restored().await?)
}

pub async fn ledger(app: &App) -> Result<Ledger> {
    Ok(app.browse().await?.ledger().await?)
}

/// For each start, before any member is heard. It does nothing to a database that has missed nothing.
pub async fn catch_up(app: &App, ledger: &Ledger) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    let is_restored = tx.db.is_restored().await?;
    if is_restored {
        tracing::warn!("the database is a restored backup: every running board is posted again");
        tx.db.adopt_restored(ledger, tx.now).await?;
        for (club, number, thread) in tx.db.lost_games(ledger).await? {
            tx.enqueue(club, Task::GameLost { number, thread }).await?;
        }
        tx.redraw_everything().await?;
        for id in tx.db.games_running_out(None, Time(i64::MAX)).await? {
            let Some(mut game) = tx.db.game(id).await? else { continue };
            // An event's game gets its thread with its first move, which may have been lost.
            if let (None, Some(thread)) =
                (game.place.thread(), ledger.thread_of(game.club, game.number))
            {
                (game.place.thread, game.place.current) = (Thread::Open(thread), thread);
                tx.db.save_thread(&game).await?;
            }
            game.outdate_lost_boards();
            game.allow_for_outage(NOTABLE_OUTAGE, tx.now);
            tx.db.save_game(&game).await?;
            play::show_board(&mut tx, &game, News::Restored, &Colour::ALL).await?;
        }
    }
    for user in tx.db.claim_missed_erasures(ledger).await? {
        community::erase_user(&mut tx, user).await?;
    }
    tx.commit().await
}
