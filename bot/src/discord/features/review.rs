use std::time::Duration;

use tokio::sync::watch;

use super::{
    Cx,
    picture::{Picture, labels, move_number, stone},
    replay,
};
use crate::{
    club::{Purpose, Replay, Result},
    discord::{
        card::{Button, Card},
        control::Control,
    },
    model::{GameNumber, KeyMove, Language, Lapse, Review},
    words::{Arg, label, phrase, t},
};

/// Well inside Discord's limit on edits.
const PROGRESS_EVERY: Duration = Duration::from_millis(1500);
const BAR_LENGTH: usize = 10;

/// Shows the chart or, given its index, one of the key moves.
pub async fn show(cx: &Cx<'_>, number: Option<GameNumber>, key_move: Option<usize>) -> Result<()> {
    let (replay, lang) = (cx.club.replay(&cx.visit, number, Purpose::LookBack).await?, cx.lang);
    let (progress, watched) = watch::channel(0);
    let (review, ()) = tokio::join!(
        cx.club.review(&cx.visit, &replay, progress),
        show_progress(cx, &replay, watched)
    );
    let review = review?;
    let chosen = key_move.and_then(|index| Some((index, *review.key_moves.get(index)?)));
    let mut pages = vec![
        Button::new(label!(lang, "button-overview"), Control::Review(replay.number, None))
            .enabled_if(chosen.is_some()),
    ];
    pages.extend((0..review.key_moves.len()).map(|index| {
        Button::new((index + 1).to_string(), Control::Review(replay.number, Some(index)))
            .primary()
            .enabled_if(key_move != Some(index))
    }));
    let card = Card::new(replay::heading(&replay, lang)).buttons(pages);
    let card = match chosen {
        Some((index, key_move)) => {
            detail(card.line(line(&replay, &review, index, lang)), &replay, key_move, lang)
        }
        None => overview(card, &replay, review, lang),
    };
    cx.out.reply(card).await
}

/// Ends when the review does.
async fn show_progress(cx: &Cx<'_>, replay: &Replay, mut progress: watch::Receiver<usize>) {
    while progress.changed().await.is_ok() {
        let (done, total) = (*progress.borrow_and_update(), replay.record.moves().len());
        let filled = done * BAR_LENGTH / total.max(1);
        let bar = Arg::ours("▰".repeat(filled) + &"▱".repeat(BAR_LENGTH - filled));
        cx.say(t!(
            cx.lang,
            "review-progress",
            game = replay.number,
            bar = bar,
            done = done,
            total = total
        ))
        .await
        .ok();
        let mut ending = progress.clone();
        let has_ended =
            tokio::time::timeout(PROGRESS_EVERY, ending.wait_for(|_| false)).await.is_ok();
        if has_ended {
            return;
        }
    }
}

fn overview(card: Card, replay: &Replay, review: Review, lang: Language) -> Card {
    let lines: Vec<_> =
        (0..review.key_moves.len()).map(|index| line(replay, &review, index, lang)).collect();
    let card = if lines.is_empty() {
        card.line(t!(lang, "review-clean"))
    } else {
        card.lines(lines).footnote(t!(lang, "review-footnote"))
    };
    let marks: Vec<_> = review.key_moves.iter().map(|key_move| key_move.ply + 1).collect();
    let draw =
        move || attangle_render::advantage_chart(&review.white_chances, &marks, &labels(lang));
    let replay = Button::new(label!(lang, "button-replay"), Control::Replay(replay.number, 0));
    card.picture("review.png", label!(lang, "alt-review-chart"), draw).buttons([replay])
}

fn detail(
    card: Card,
    replay: &Replay,
    KeyMove { ply, better, .. }: KeyMove,
    lang: Language,
) -> Card {
    let picture = Picture::new(replay.positions()[ply], replay.record.moves()[..ply].last())
        .suggesting(better);
    card.footnote(t!(lang, "review-picture")).board(picture, lang).buttons([
        Button::new(label!(lang, "button-try-moves"), Control::Study(replay.number, ply)),
        Button::new(
            label!(lang, "button-what-was-played"),
            Control::Replay(replay.number, ply + 1),
        ),
    ])
}

fn line(replay: &Replay, review: &Review, index: usize, lang: Language) -> String {
    let KeyMove { ply, better, lapse } = review.key_moves[index];
    let mover = replay.positions()[ply].turn();
    let chances = |ply: usize| {
        let white = (review.white_chances.get(ply).unwrap_or(&0.5) * 100.0).round() as i64;
        [white, 100 - white][mover.index()]
    };
    let verdict = match lapse {
        Lapse::MissedWin(moves) => phrase!("review-missed-win", moves = moves, better = better),
        Lapse::AllowedWin(moves) => phrase!("review-allowed-win", moves = moves, better = better),
        Lapse::Mistake => phrase!(
            "review-mistake",
            before = chances(ply),
            after = chances(ply + 1),
            better = better
        ),
    };
    let (at, mv) = (move_number(&replay.record.start(), ply), replay.record.moves()[ply]);
    format!(
        "**{})** {} {}",
        index + 1,
        stone(mover),
        t!(lang, "review-line", at = at, mv = mv, verdict = verdict)
    )
}
