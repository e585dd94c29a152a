use std::sync::atomic::Ordering;

use attangle_engine::{review, review::MomentKind};
use futures_util::{StreamExt, stream::FuturesOrdered};
use tokio::sync::watch;

use crate::{
    club::{App, Caller, Result, learn, learn::Replay, refusal, refuse},
    model::{KeyMove, Lapse, Review},
    search::Priority,
    store::Durability,
};

const FIRST_FEW_MOVES: u32 = 8;

/// Games often begin alike. Past that, or with nothing more to it, the likeness is no accident.
fn is_among_first_moves(replay: &Replay, ply: usize) -> bool {
    let added = learn::pieces_added(&replay.positions()[ply]);
    added <= FIRST_FEW_MOVES && (1..replay.record.moves().len() - 1).contains(&ply)
}

/// The review of a finished game, made now if there is none. `progress` is told how many moves
/// have been looked at, from when that starts.
pub async fn review(
    app: &App,
    caller: &Caller,
    replay: &Replay,
    progress: watch::Sender<usize>,
) -> Result<Review> {
    let number = replay.number;
    let shared = match &replay.game {
        Some(game) if game.is_running() => refuse!("review-running", game = number),
        None if !replay.is_finished() => refuse!("review-unfinished-import"),
        _ if replay.record.moves().is_empty() => refuse!("no-moves-yet", game = number),
        // Anything else could have been set up to copy a running game.
        Some(game) if game.terms.level.is_none() && game.unrated().is_none() => None,
        _ => learn::contested(app, caller, replay.positions()).await?.pop(),
    };
    if shared.is_some_and(|ply| !is_among_first_moves(replay, ply)) {
        refuse!("fair-play");
    }
    let mut review = whole_review(app, caller, replay, progress).await?;
    if let Some(ply) = shared {
        review.withhold_through(ply);
    }
    Ok(review)
}

async fn whole_review(
    app: &App,
    caller: &Caller,
    replay: &Replay,
    progress: watch::Sender<usize>,
) -> Result<Review> {
    let club = caller.club.id;
    let number = replay.number;
    // A review may be saved just after a lifted ruling has let its game go on.
    let is_whole = |review: &Review| review.white_chances.len() == replay.record.moves().len() + 1;
    let stored = async || -> Result<_> {
        Ok(app.read().await?.review(club, number).await?.filter(is_whole))
    };
    if let Some(review) = stored().await? {
        return Ok(review);
    }
    // A second tap waits for the review that the first began.
    let _this_game = match app.reviews.try_lock((club, number)) {
        Some(held) => held,
        None => {
            progress.send_replace(0);
            app.reviews.async_lock((club, number)).await
        }
    };
    if let Some(review) = stored().await? {
        return Ok(review);
    }
    let _only_one =
        app.reviewers.try_lock(caller.actor.user).ok_or_else(|| refusal!("review-busy"))?;
    progress.send_replace(0);
    let review = analyse(app, caller, replay, &progress).await?;
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.save_review(club, number, &review).await?;
    tx.commit().await?;
    Ok(review)
}

/// Each move is a search of its own, so that live games never wait for more than one.
/// All are queued at once, or a long search of someone else's would come between every two.
async fn analyse(
    app: &App,
    caller: &Caller,
    replay: &Replay,
    progress: &watch::Sender<usize>,
) -> Result<Review> {
    let moves = replay.record.moves();
    let nodes =
        review::nodes_per_move(moves.len()).min(app.most_review_nodes.load(Ordering::Relaxed));
    let mut searches = FuturesOrdered::new();
    for (position, &played) in replay.positions().into_iter().zip(moves) {
        let assess = move |_: &_| review::assess(&position, played, nodes);
        searches.push_back(app.search.run(Priority::Review, caller.actor.user, assess));
    }
    let mut assessments = Vec::new();
    while let Some(assessment) = searches.next().await {
        match assessment {
            Err(_) if app.search.is_stopped() => refuse!("restarting"),
            assessment => assessments.push(assessment?),
        }
        progress.send_replace(assessments.len());
    }
    let found = review::Review::new(replay.record.start(), moves, &assessments);
    let key_moves = found.moments().iter().map(|moment| KeyMove {
        ply: moment.ply,
        better: moment.better,
        lapse: match moment.kind {
            MomentKind::MissedWin { wins_in } => Lapse::MissedWin(wins_in),
            MomentKind::AllowedWin { wins_in } => Lapse::AllowedWin(wins_in),
            MomentKind::Mistake => Lapse::Mistake,
        },
    });
    Ok(Review {
        white_chances: found.white_chances().to_vec(),
        key_moves: key_moves.collect(),
        withheld: 0,
    })
}
