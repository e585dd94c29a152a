//! A step of a replay, and an animation.

use std::ops::Range;

use attangle_rules::{Colour, Move, Position};

use crate::{
    club::learn::Replay,
    discord::{
        features::play::ending,
        message::{Button, Card, Control, Picture, deed, move_number, stone},
    },
    model::{Ending, Game, Language, Line, Member, ShownBoard},
    words::{Arg, Phrase, markdown, phrase, plain},
};

const LONG_STEP: usize = 10;
/// So many moves around the one shown are listed, which a menu has room for.
const LISTED: usize = 24;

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
        .lines(move_list(replay, ply, lang))
        .footnote(markdown!(
            lang,
            "replay-progress",
            variant = replay.record.variant(),
            ply = ply,
            plies = end
        ))
        .showing(ShownBoard::Replay(number, ply))
        .board(picture(replay, ply), lang)
        .buttons([
            step("⏮", 0),
            step("◀", ply.saturating_sub(1)),
            step("▶", ply + 1).primary(),
            step("+10", ply + LONG_STEP),
            step("⏭", end),
        ])
        .buttons(
            others
                .into_iter()
                .chain(replay.is_finished().then_some(review))
                .chain(play_from_button(replay, ply, lang)),
        )
        .menu(&plain!(lang, "replay-go-to"), jumps(replay, ply, lang))
}

/// Never in a running game, whose next moves could be tried against the computer.
pub fn play_from_button(replay: &Replay, ply: usize, lang: Language) -> Option<Button> {
    let is_open = replay.positions()[ply].outcome().is_none()
        && !replay.game.as_ref().is_some_and(Game::is_running);
    is_open.then(|| {
        Button::new(plain!(lang, "button-play-from"), Control::PlayFrom(replay.number, ply))
    })
}

/// The indices of the moves around `ply`.
fn listed(replay: &Replay, ply: usize) -> Range<usize> {
    let end = (ply + LISTED / 2).max(LISTED).min(replay.record.moves().len());
    end.saturating_sub(LISTED)..end
}

/// With the move that has just been made in bold.
fn move_list(replay: &Replay, ply: usize, lang: Language) -> Option<String> {
    let (start, moves) = (replay.record.start(), replay.record.moves());
    let range = listed(replay, ply);
    let word = |index: usize| {
        let is_numbered = index == range.start || (index + start.turn().index()).is_multiple_of(2);
        let number =
            is_numbered.then(|| format!("{}\u{a0}", lang.markdown(move_number(&start, index))));
        let mark = if index + 1 == ply { "**" } else { "" };
        format!("{}{mark}{}{mark}", number.unwrap_or_default(), moves[index])
    };
    let [before, after] =
        [range.start > 0, range.end < moves.len()].map(|is_cut| is_cut.then(|| "…".to_owned()));
    let words: Vec<_> = before.into_iter().chain(range.clone().map(word)).chain(after).collect();
    (!words.is_empty()).then(|| format!("> {}", words.join(" ")))
}

fn jumps(replay: &Replay, ply: usize, lang: Language) -> impl Iterator<Item = (String, Control)> {
    listed(replay, ply).map(move |index| {
        let number = lang.plain(move_number(&replay.record.start(), index));
        (
            format!("{number} {}", replay.record.moves()[index]),
            Control::Replay(replay.number, index + 1),
        )
    })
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
