//! A review's pages.

use crate::{
    club::learn::Replay,
    discord::{
        features::learn::{reasons, replay},
        message::{Button, Card, Control, Picture, labels, move_number, stone},
    },
    model::{KeyMove, Language, Lapse, Review},
    words::{Arg, markdown, phrase, plain},
};

const BAR_LENGTH: usize = 10;

pub fn progress(replay: &Replay, done: usize, lang: Language) -> Card {
    let total = replay.record.moves().len();
    let filled = done * BAR_LENGTH / total.max(1);
    let bar = Arg::ours("▰".repeat(filled) + &"▱".repeat(BAR_LENGTH - filled));
    Card::new(markdown!(
        lang,
        "review-progress",
        game = replay.number,
        bar = bar,
        done = done,
        total = total
    ))
}

/// The chart or, given its index, one of the key moves.
pub fn page(replay: &Replay, review: Review, key_move: Option<usize>, lang: Language) -> Card {
    let chosen = key_move.and_then(|index| Some((index, *review.key_moves.get(index)?)));
    let mut pages = vec![
        Button::new(plain!(lang, "button-overview"), Control::Review(replay.number, None))
            .enabled_if(chosen.is_some()),
    ];
    pages.extend((0..review.key_moves.len()).map(|index| {
        Button::new((index + 1).to_string(), Control::Review(replay.number, Some(index)))
            .primary()
            .enabled_if(key_move != Some(index))
    }));
    let card = Card::new(replay::view::heading(replay, lang)).buttons(pages);
    match chosen {
        Some((index, key_move)) => {
            detail(card.line(line(replay, &review, index, lang)), replay, key_move, lang)
        }
        None => overview(card, replay, review, lang),
    }
}

fn overview(card: Card, replay: &Replay, review: Review, lang: Language) -> Card {
    let lines: Vec<_> =
        (0..review.key_moves.len()).map(|index| line(replay, &review, index, lang)).collect();
    let card = if lines.is_empty() {
        card.line(markdown!(lang, "review-clean"))
    } else {
        card.lines(lines).footnote(markdown!(lang, "review-footnote"))
    };
    let card = card
        .lines((review.withheld > 0).then(|| format!("-# {}", markdown!(lang, "review-withheld"))));
    let marks: Vec<_> = review.key_moves.iter().map(|key_move| key_move.ply + 1).collect();
    let draw =
        move || attangle_render::advantage_chart(&review.white_chances, &marks, &labels(lang));
    let replay = Button::new(plain!(lang, "button-replay"), Control::Replay(replay.number, 0));
    card.picture("review.png", plain!(lang, "alt-review-chart"), draw).buttons([replay])
}

fn detail(
    card: Card,
    replay: &Replay,
    KeyMove { ply, better, .. }: KeyMove,
    lang: Language,
) -> Card {
    let (positions, moves) = (replay.positions(), replay.record.moves());
    let before = Picture::new(positions[ply], moves[..ply].last()).suggesting(better);
    let merit = reasons::merit_of(&positions[ply], better);
    let card = card.lines(
        merit
            .iter()
            .map(|it| markdown!(lang, "review-better", mv = better, reason = it.words.clone())),
    );
    let (picture, caption) = match (reasons::flaw_of(&positions[ply], moves[ply]), merit) {
        (Some(flaw), _) => (
            flaw.drawn_on(Picture::new(positions[ply + 1], moves.get(ply))),
            phrase!("review-picture-after"),
        ),
        (None, Some(merit)) => (merit.drawn_on(before), phrase!("review-picture")),
        (None, None) => (before, phrase!("review-picture")),
    };
    card.footnote(lang.markdown(caption)).board(picture, lang).buttons(
        [
            Button::new(plain!(lang, "button-try-moves"), Control::Study(replay.number, ply)),
            Button::new(
                plain!(lang, "button-what-was-played"),
                Control::Replay(replay.number, ply + 1),
            ),
        ]
        .into_iter()
        .chain(replay::view::play_from_button(replay, ply, lang)),
    )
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
    let at = move_number(&replay.record.start(), ply);
    let mv = replay.record.moves()[ply];
    let verdict = match reasons::flaw_of(&replay.positions()[ply], mv) {
        Some(flaw) => phrase!("review-with-flaw", verdict = verdict, flaw = flaw.words),
        None => verdict,
    };
    format!(
        "**{})** {} {}",
        index + 1,
        stone(mover),
        markdown!(lang, "review-line", at = at, mv = mv, verdict = verdict)
    )
}
