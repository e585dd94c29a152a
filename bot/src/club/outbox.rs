//! What the job runner and the handlers report back about announcements.

use std::collections::HashSet;

use super::{App, Result, Transaction};
use crate::{
    club::compete,
    model::{
        ChannelId, ClubId, Game, GameId, Job, JobId, MemberId, MessageId, Place, Span, Subject,
        Task, Time, TournamentId, TrackedMessage, UserId,
    },
    store::Durability,
};

/// What has come of telling members something.
#[derive(Clone, Debug)]
pub enum Receipt {
    Done(JobId),
    /// A held announcement is left to the runner.
    Released(JobId),
    /// The board of this revision has arrived, and its clock starts at this time.
    Revealed(GameId, u32, Time),
    /// A message was posted, or edited by a handler. Its subject may have changed meanwhile.
    Shown(ClubId, TrackedMessage),
    /// The subject's messages are out of date.
    Outdated(ClubId, Subject),
    /// A live message was brought up to date.
    Redrawn(ClubId, TrackedMessage),
    /// A live message has gone, or will never change again.
    Retired(Subject, MessageId),
}

/// Receipts that wait for the writer together share one transaction.
#[derive(Default)]
pub(super) struct Receipts {
    waiting: parking_lot::Mutex<Waiting>,
    storing: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Waiting {
    receipts: Vec<Receipt>,
    /// How many came before these.
    settled: usize,
}

async fn store_receipts(tx: &mut Transaction<'_>, receipts: &[Receipt]) -> Result<()> {
    let mut done = Vec::new();
    let mut outdated = HashSet::new();
    let mut shown = Vec::new();
    let mut retired = Vec::new();
    for receipt in receipts {
        match receipt {
            Receipt::Done(job) => done.push(*job),
            Receipt::Released(job) => {
                tx.db.reschedule_job(*job, tx.now, 0).await?;
                tx.has_work_due = true;
            }
            Receipt::Revealed(game, revision, at) => {
                if let Some(mut game) =
                    tx.db.game(*game).await?.filter(|it| it.revision == *revision)
                {
                    game.reveal(*at);
                    tx.db.save_game(&game).await?;
                }
            }
            Receipt::Shown(club, live) => {
                shown.push((*club, live));
                outdated.insert((*club, live.subject));
            }
            Receipt::Outdated(club, subject) => drop(outdated.insert((*club, *subject))),
            Receipt::Redrawn(club, live) => shown.push((*club, live)),
            Receipt::Retired(subject, message) => retired.push((*subject, *message)),
        }
    }
    if !shown.is_empty() || !retired.is_empty() {
        tx.db.update_tracked_messages(&shown, &retired).await?;
    }
    if !done.is_empty() {
        tx.db.delete_jobs(&done).await?;
    }
    tx.redraw_all(outdated).await
}

/// Resolves when a change has left work that is due at once.
pub async fn work_is_due(app: &App) {
    app.due.notified().await;
}

/// Returns once these are stored. If that fails, they are stored with the next ones.
pub async fn record(app: &App, receipts: impl IntoIterator<Item = Receipt>) -> Result<()> {
    let Receipts { waiting, storing } = &app.receipts;
    let count = {
        let mut waiting = waiting.lock();
        waiting.receipts.extend(receipts);
        waiting.settled + waiting.receipts.len()
    };
    let _storing = storing.lock().await;
    // Staying to store those of later callers would keep this one and its locks waiting.
    if waiting.lock().settled >= count {
        return Ok(());
    }
    let mut tx = app.begin(Durability::Lazy).await?;
    let batch = waiting.lock().receipts.clone();
    let stored = async {
        store_receipts(&mut tx, &batch).await?;
        tx.commit().await
    };
    let stored = stored.await;
    // A receipt that is at fault itself must not hold up all later ones.
    if !matches!(stored, Err(super::Error::Unavailable(_))) {
        let mut waiting = waiting.lock();
        waiting.receipts.drain(..batch.len());
        waiting.settled += batch.len();
    }
    stored
}

/// Tries a failed job again after a pause that grows.
pub async fn retry(app: &App, job: &Job) -> Result<()> {
    // A nonce stops a repeat for only a few minutes, so the pause stays shorter than that.
    let pause = Span::seconds(1 << job.attempts.min(7));
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.reschedule_job(job.id, tx.now + pause, job.attempts + 1).await?;
    tx.commit().await
}

/// Sets a job aside until the runner asks for those that wait for this rate limit.
pub async fn park(app: &App, job: JobId, limit: &str) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.park_job(job, limit).await?;
    tx.commit().await
}

/// For a new runner, which knows of no rate limits.
pub async fn unpark_all(app: &App) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.unpark_jobs().await?;
    tx.commit().await
}

/// Gives up on a board that no place would take. Running out on this turn is then unrated.
pub async fn abandon_board(app: &App, job: JobId, game: GameId) -> Result<()> {
    let mut tx = app.begin(Durability::Synced).await?;
    let is_newest = tx.db.delete_jobs(&[job]).await?;
    if let Some(mut game) = tx.db.game(game).await?.filter(|_| is_newest) {
        game.reveal(tx.now);
        game.turn.unannounced = true;
        tx.db.save_game(&game).await?;
    }
    tx.commit().await
}

/// For a player to move who can be reached only by direct message, and refuses those.
pub async fn note_unannounced(app: &App, seen: &Game) -> Result<()> {
    let mut tx = app.begin(Durability::Synced).await?;
    if let Some(mut game) = tx.db.game(seen.id).await?.filter(|it| it.revision == seen.revision) {
        game.turn.unannounced = true;
        tx.db.save_game(&game).await?;
    }
    tx.commit().await
}

pub async fn move_game(app: &App, id: GameId, place: &Place) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    if let Some(mut game) = tx.db.game(id).await? {
        if place.thread().is_some() && game.place.thread().is_none() {
            tx.enqueue(game.club, Task::Seat { game: id, only: None }).await?;
        }
        game.place = Place { last_seen: game.place.last_seen, ..place.clone() };
        tx.db.save_game(&game).await?;
        tx.db.save_thread(&game).await?;
    }
    tx.commit().await
}

pub async fn note_direct_channel(app: &App, user: UserId, channel: ChannelId) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.save_direct_channel(user, channel).await?;
    tx.commit().await
}

pub async fn move_tournament(app: &App, id: TournamentId, place: &Place) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    if let Some(mut tournament) = tx.db.tournament(id).await? {
        tournament.place = place.clone();
        tx.db.save_tournament(&tournament).await?;
        // An arena's table links to its thread.
        if tournament.arena.is_some() {
            compete::call_wave(&mut tx, id).await?;
        }
    }
    tx.commit().await
}

/// The game, unless the job has been done or replaced.
pub async fn game_for_job(app: &App, job: JobId, id: GameId) -> Result<Option<Game>> {
    let mut db = app.read().await?;
    // In this order, a game that has moved on is always seen to have replaced the job.
    let game = db.game(id).await?;
    Ok(if db.is_pending(job).await? { game } else { None })
}

/// Oldest first.
pub async fn tracked_messages(app: &App, subject: Subject) -> Result<Vec<TrackedMessage>> {
    Ok(app.read().await?.tracked_messages(subject).await?)
}

pub async fn direct_channel(app: &App, user: UserId) -> Result<Option<ChannelId>> {
    Ok(app.read().await?.direct_channel(user).await?)
}

/// Puts off adding a player to their game's thread.
pub async fn seat_later(app: &App, game: &Game, member: MemberId, due: Time) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.enqueue_at(game.club, Task::Seat { game: game.id, only: Some(member) }, due).await?;
    tx.commit().await
}
