//! A step of a replay, an animation, and a private board.

use attangle_rules::Colour;

use crate::{
    club::Replay,
    discord::message::{
        Button, Card, Control, Picture, Step, Surface, deed, labels, move_number, picker, stone,
    },
    model::{Language, Line, Member, Study},
    words::{Arg, markdown, plain},
};

const LONG_STEP: usize = 10;
const TRIED_SHOWN: usize = 12;

fn player(replay: &Replay, colour: Colour) -> Arg {
    match &replay.game {
        Some(game) => game.player(colour).into(),
        None => replay.record.tag_value(&colour.to_string()).map_or(colour.into(), Arg::theirs),
    }
}

pub fn heading(replay: &Replay, lang: Language) -> String {
    markdown!(
        lang,
        "game-heading",
        game = replay.number,
        white = player(replay, Colour::White),
        black = player(replay, Colour::Black)
    )
}

/// The position after `ply` moves, or after all of them if there are fewer.
pub fn step(replay: &Replay, ply: usize, lang: Language) -> Card {
    let moves = replay.record.moves();
    let positions = replay.positions();
    let number = replay.number;
    let ply = ply.min(moves.len());
    let end = moves.len();
    let mut picture = Picture::new(positions[ply], moves[..ply].last());
    picture.ended = (ply == end && replay.is_finished()).then(|| replay.winner());
    let told = match ply.checked_sub(1) {
        Some(last) => {
            let before = &positions[last];
            let at = move_number(&positions[0], last);
            let sentence = markdown!(
                lang,
                "move-made",
                name = player(replay, before.turn()),
                deed = deed(before, moves[last])
            );
            format!("{} **{}** {sentence}", stone(before.turn()), lang.markdown(at))
        }
        None => markdown!(lang, "replay-start"),
    };
    let step = |title: &str, to: usize| {
        Button::new(title, Control::Replay(number, to.min(end))).enabled_if(to.min(end) != ply)
    };
    let review = Button::new(plain!(lang, "button-review"), Control::Review(number, None));
    let others = [
        Button::new(plain!(lang, "button-try-moves"), Control::Study(number, ply))
            .enabled_if(positions[ply].outcome().is_none()),
        Button::new(plain!(lang, "button-post-gif"), Control::Animate(number)).enabled_if(end > 0),
    ];
    Card::new(heading(replay, lang))
        .line(told)
        .footnote(markdown!(
            lang,
            "replay-progress",
            variant = replay.record.variant(),
            ply = ply,
            plies = end
        ))
        .board(picture, lang)
        .buttons([
            step("⏮", 0),
            step("◀", ply.saturating_sub(1)),
            step("▶", ply + 1).primary(),
            step("+10", ply + LONG_STEP),
            step("⏭", end),
        ])
        .buttons(others.into_iter().chain(replay.is_finished().then_some(review)))
}

pub fn animation(replay: &Replay, shared_by: &Member, lang: Language) -> Card {
    let record = replay.record.clone();
    let alt_text = plain!(lang, "alt-animation", moves = &Line(record.moves().to_vec()));
    let winner = replay.winner();
    let draw =
        move || attangle_render::animation(record.start(), record.moves(), winner, &labels(lang));
    Card::new(heading(replay, lang))
        .footnote(markdown!(lang, "shared-by", name = shared_by))
        .picture(&format!("attangle-{}.gif", replay.number), alt_text, draw)
}

pub fn study(study: &Study, step: Step, lang: Language) -> Card {
    let tried = &study.tried;
    let latest = Line(tried[tried.len().saturating_sub(TRIED_SHOWN)..].to_vec());
    let ellipsis = if latest.len() < tried.len() { "… " } else { "" };
    let card = Card::new(markdown!(lang, "study-heading", game = study.number))
        .lines((!tried.is_empty()).then(|| format!("`{ellipsis}{latest}`")));
    let undo = Control::Pick(Surface::Study(study.parent.unwrap_or(study.id)), Step::Start);
    let extras = vec![
        Button::new(plain!(lang, "button-undo"), undo).enabled_if(study.parent.is_some()),
        Button::new(plain!(lang, "button-back-to-game"), Control::Replay(study.number, study.ply)),
    ];
    let picture = Picture::new(study.position, tried.last());
    picker::card(card, picture, Surface::Study(study.id), step, extras, lang)
}
