//! Finding where a finished game was won and lost.

pub mod view;

use std::time::Duration;

use tokio::sync::watch;

use crate::{
    club::{Result, learn, learn::Replay, play::Purpose},
    discord::interaction::{Cx, GameList, command, option},
    model::GameNumber,
};

/// Well inside Discord's limit on edits.
const PROGRESS_EVERY: Duration = Duration::from_millis(1500);

command! { ShowReview = "review" => open { game: Option<GameNumber> = option::game(GameList::FinishedOrImported) } }

pub async fn open(cx: &Cx<'_>, ShowReview { game }: ShowReview) -> Result<()> {
    show(cx, game, None).await
}

/// Shows the chart or, given its index, one of the key moves.
pub async fn show(cx: &Cx<'_>, number: Option<GameNumber>, key_move: Option<usize>) -> Result<()> {
    let replay = learn::replay(cx.app, &cx.caller, number, Purpose::LookBack).await?;
    let lang = cx.lang;
    let (progress, watched) = watch::channel(0);
    let (review, ()) = tokio::join!(
        learn::review(cx.app, &cx.caller, &replay, progress),
        show_progress(cx, &replay, watched)
    );
    cx.out.reply_privately(view::page(&replay, review?, key_move, lang)).await
}

/// Ends when the review does.
async fn show_progress(cx: &Cx<'_>, replay: &Replay, mut progress: watch::Receiver<usize>) {
    while progress.changed().await.is_ok() {
        let done = *progress.borrow_and_update();
        cx.out.reply_privately(view::progress(replay, done, cx.lang)).await.ok();
        let mut ending = progress.clone();
        if tokio::time::timeout(PROGRESS_EVERY, ending.wait_for(|_| false)).await.is_ok() {
            return;
        }
    }
}
