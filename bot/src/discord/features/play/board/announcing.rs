//! Getting a game's present board to its audiences, and retiring the boards before it.

use std::time::Duration;

use tokio::time::timeout;

use crate::{
    club::{Receipt, Result, outbox, play, play::Moved},
    discord::{
        Bot,
        delivery::{Delivered, Delivery, Failure},
        features::{
            play::{crowd, snapshots},
            redraw,
        },
        interaction::Cx,
    },
    model::{
        Audience, Club, DeliveryProblem, Game, GameId, MemberId, News, Shown, Snapshot, Subject,
        TrackedMessage,
    },
};

/// Tidying that takes longer is left to a job of its own, so that the next move isn't held up.
/// It is longer than an ordinary edit takes, as one that is given up is made again.
const TIDYING_PATIENCE: Duration = Duration::from_millis(600);

pub async fn by_job(
    delivery: &Delivery<'_>,
    id: GameId,
    news: &News,
    pings: &[MemberId],
) -> Delivered {
    let Some(mut game) = delivery.lock_game(id).await? else { return Ok(Vec::new()) };
    let (app, drawn_at) = (delivery.app, delivery.app.now());
    let was_unseen = game.turn.is_unseen;
    game.reveal(drawn_at);
    let everyone: Vec<_> = game.members().map(|it| it.id).collect();
    let audiences = game.audiences(if game.is_live() { &everyone } else { pings });
    let mut receipts = Vec::new();
    for &audience in &audiences {
        if !receipts.is_empty() {
            outbox::record(app, std::mem::take(&mut receipts)).await?;
        }
        let shown = Shown::Board { news: news.clone(), pings: pings.to_vec() };
        match show(delivery, &game, audience, Snapshot::of(&game, audience, shown)).await {
            Ok(more) => receipts = more,
            // Only a turn that its own player can't be told of is unannounced. A chat is not relied on.
            Err(Failure::Never(_))
                if game.is_in_chat() || audience.reader().is_some_and(|it| !game.awaits(it)) => {}
            Err(failure) => return Err(failure),
        }
    }
    receipts
        .extend(audiences.is_empty().then_some(Receipt::Outdated(game.club, Subject::Game(id))));
    let started = if game.is_live() { app.now() } else { drawn_at };
    receipts.extend(was_unseen.then_some(Receipt::Revealed(id, game.revision, started)));
    Ok(receipts)
}

/// Edits a live game's message if it has one, and otherwise posts.
async fn show(
    delivery: &Delivery<'_>,
    game: &Game,
    audience: Audience<'_>,
    snapshot: Snapshot,
) -> Delivered {
    let Delivery { bot, app, club, .. } = delivery;
    let card = snapshots::draw(game, club, &snapshot, app.now());
    let card = crowd::with_voters(app, game, card, club.language()).await?;
    let is_interrupted =
        matches!(&snapshot.shown, Shown::Board { news: News::Adjourned | News::Restored, .. });
    if game.is_single() && !is_interrupted {
        let tracked = outbox::tracked_messages(app, Subject::Game(game.id)).await?;
        match tracked
            .iter()
            .rfind(|it| it.snapshot.as_ref().is_some_and(|it| it.is_replaced_by(&snapshot)))
        {
            Some(old) if old.snapshot.as_ref().is_some_and(|it| it.revision == game.revision) => {
                return Ok(Vec::new());
            }
            // In a chat only a tap can edit, so any other change needs a new board.
            Some(_) if game.is_in_chat() => {}
            Some(old) => match bot.replace(club.id, old.posted, &card).await {
                Ok(()) => {
                    return Ok(settle(
                        bot,
                        club,
                        game,
                        card.tracked(old.subject, old.posted, Some(snapshot)),
                    )
                    .await);
                }
                Err(Failure::Never(_)) => {}
                Err(failure) => return Err(failure),
            },
            None => {}
        }
        if !game.is_running() {
            // The result has a message of its own.
            return Ok(vec![Receipt::Outdated(club.id, Subject::Game(game.id))]);
        }
    }
    Ok(settle(bot, club, game, delivery.post_about(game, audience, snapshot, card).await?).await)
}

/// Makes the board of a move the answer to it, and says whether that worked. If not, its job will.
pub async fn as_answer(cx: &Cx<'_>, moved: &Moved, problem: Option<DeliveryProblem>) -> bool {
    let Some(job) = moved.held else { return false };
    let mut game = moved.game.clone();
    game.reveal(cx.app.now());
    let shown = Shown::Board { news: moved.news.clone(), pings: moved.pings.clone() };
    let snapshot = Snapshot {
        problems: Vec::from_iter(problem),
        ..Snapshot::of(&game, audience_here(cx, &game), shown)
    };
    let is_last_audience = snapshot.reader.is_none();
    let mut receipts = answer(cx, &game, snapshot).await;
    let has_arrived = receipts.is_some();
    if let Some(receipts) = receipts.as_mut().filter(|_| is_last_audience) {
        let revealed = Receipt::Revealed(game.id, game.revision, cx.app.now());
        receipts.extend(moved.game.turn.is_unseen.then_some(revealed));
    }
    cx.settle(job, receipts.unwrap_or_default(), has_arrived && is_last_audience).await;
    has_arrived
}

/// Posts a live game's board afresh, if a player asks for it where it is played.
pub async fn move_down(cx: &Cx<'_>, game: &Game) -> Result<bool> {
    if !game.is_single()
        || !game.is_shown_in(cx.here.channel, cx.here.is_direct)
        || cx.caller.seat_in(game).is_err()
    {
        return Ok(false);
    }
    let Some(_lock) = cx.lock_game(game.id).await else { return Ok(false) };
    let mut game = play::game(cx.app, &cx.caller, game.number).await?;
    game.reveal(cx.app.now());
    let shown = Shown::Board { news: News::Moves { count: 1, planned: false }, pings: Vec::new() };
    let snapshot = Snapshot::of(&game, audience_here(cx, &game), shown);
    let Some(receipts) = answer(cx, &game, snapshot).await else { return Ok(false) };
    outbox::record(cx.app, receipts).await.map(|()| true)
}

fn audience_here<'a>(cx: &'a Cx<'_>, game: &Game) -> Audience<'a> {
    if game.place.is_nowhere() { Audience::Direct(&cx.caller.me) } else { Audience::Public }
}

/// In place of the board that was tapped, or as a new message for a command. `None` if that failed.
async fn answer(cx: &Cx<'_>, game: &Game, snapshot: Snapshot) -> Option<Vec<Receipt>> {
    let (club, subject) = (&cx.caller.club, Subject::Game(game.id));
    let card = snapshots::draw(game, club, &snapshot, cx.app.now());
    let card = cx.bot.with_warnings(card, &snapshot.problems, cx.public_lang());
    Some(match cx.answer_publicly(&card).await? {
        Some(posted) => {
            settle(cx.bot, club, game, card.tracked(subject, posted, Some(snapshot))).await
        }
        None => vec![Receipt::Outdated(club.id, subject)],
    })
}

/// Retires what the `newest` board replaces, and returns all that is to be stored. The caller
/// holds the game's lock until it is.
async fn settle(bot: &Bot, club: &Club, game: &Game, newest: TrackedMessage) -> Vec<Receipt> {
    let subject = newest.subject;
    let tidy = async {
        let _lock = bot.subject_locks.try_lock(subject)?;
        let mut older = outbox::tracked_messages(&bot.app, subject).await.ok()?;
        // Another audience's one board is for its own job to bring up to date.
        let reader = newest.snapshot.as_ref()?.reader;
        let is_anothers = |it: &Snapshot| {
            game.is_single() && it.reader != reader && matches!(it.shown, Shown::Board { .. })
        };
        older.retain(|it| {
            it.posted != newest.posted && !it.snapshot.as_ref().is_some_and(is_anothers)
        });
        redraw::game_messages(bot, club, game, older, newest.snapshot.as_ref()).await.ok()
    };
    let tidied = timeout(TIDYING_PATIENCE, tidy).await.ok().flatten();
    let mut receipts = tidied.unwrap_or_else(|| vec![Receipt::Outdated(club.id, subject)]);
    receipts.push(match game.is_running() {
        true => Receipt::Redrawn(club.id, newest),
        false => Receipt::Retired(subject, newest.posted.message),
    });
    receipts
}
