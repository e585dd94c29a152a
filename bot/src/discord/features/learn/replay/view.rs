//! A step of a replay, an animation, and a private board.

use attangle_rules::{Colour, Move, Position};

use crate::{
    club::Replay,
    discord::{
        features::play::ending,
        message::{
            Button, Card, Control, Picture, Step, Surface, deed, move_number, picker, stone,
        },
    },
    model::{Ending, Language, Line, Member, Study},
    words::{Arg, Phrase, markdown, phrase, plain},
};

const LONG_STEP: usize = 10;
const TRIED_SHOWN: usize = 12;

/// An import may leave a side without a name.
fn name(replay: &Replay, colour: Colour) -> Option<Arg> {
    match &replay.game {
        Some(game) => Some(game.player(colour).into()),
        None => replay.record.tag_value(&colour.to_string()).map(Arg::theirs),
    }
}

fn player(replay: &Replay, colour: Colour) -> Arg {
    name(replay, colour).unwrap_or(colour.into())
}

/// A colour has sentences of its own, since in some languages it is plural.
fn move_made(replay: &Replay, before: &Position, mv: Move) -> Phrase {
    let side = before.turn();
    match (name(replay, side), mv) {
        (Some(name), _) => phrase!("move-made", name = name, deed = deed(before, mv)),
        (None, Move::Capture { attackers: [a, b], target }) => {
            if before.play_unchecked(mv).towers(side) > before.towers(side) {
                phrase!("side-builds", side = side, a = a, b = b, point = target)
            } else {
                phrase!("side-captures", side = side, a = a, b = b, point = target)
            }
        }
        (None, _) => phrase!("side-places", side = side, point = mv.target()),
    }
}

/// How the game ended, if it has.
fn result(replay: &Replay, lang: Language) -> Option<String> {
    if let Some(game) = &replay.game {
        return ending::view::lines(game, lang).into_iter().next();
    }
    let Some(winner) = replay.winner() else {
        return replay.is_finished().then(|| markdown!(lang, "side-nobody-wins"));
    };
    let loser = !winner;
    Some(lang.markdown(match replay.ending() {
        Some(Ending::Towers) => phrase!("side-wins-towers", winner = winner),
        Some(Ending::NoMove) => phrase!("side-wins-no-move", winner = winner, loser = loser),
        Some(Ending::Resignation) => {
            phrase!("side-wins-resignation", winner = winner, loser = loser)
        }
        Some(Ending::Time) => phrase!("side-wins-time", winner = winner, loser = loser),
        Some(Ending::Walkover) => phrase!("side-wins-walkover", winner = winner),
        Some(Ending::Ruling) => phrase!("side-wins-ruling", winner = winner),
        _ => phrase!("side-wins", winner = winner),
    }))
}

/// The position after `ply` moves, with the result if that is the last.
fn picture(replay: &Replay, ply: usize) -> Picture {
    let moves = replay.record.moves();
    let picture = Picture::new(replay.positions()[ply], moves[..ply].last());
    if ply == moves.len() && replay.is_finished() {
        Picture { ended: Some(replay.winner()), ending: replay.ending(), ..picture }
    } else {
        picture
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
    let told = match ply.checked_sub(1) {
        Some(last) => {
            let before = &positions[last];
            let at = move_number(&positions[0], last);
            let sentence = lang.markdown(move_made(replay, before, moves[last]));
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
        .lines(result(replay, lang).filter(|_| ply == end))
        .footnote(markdown!(
            lang,
            "replay-progress",
            variant = replay.record.variant(),
            ply = ply,
            plies = end
        ))
        .board(picture(replay, ply), lang)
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
    let labels = picture(replay, record.moves().len()).labels(lang);
    let draw = move || attangle_render::animation(record.start(), record.moves(), winner, &labels);
    Card::new(heading(replay, lang))
        .lines(result(replay, lang))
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
