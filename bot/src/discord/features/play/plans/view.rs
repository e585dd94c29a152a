//! A player's plans in one game.

use attangle_rules::Colour;

use crate::{
    club::Seen,
    discord::message::{Button, Card, Control},
    model::{Game, Language, Line},
    words::{markdown, phrase, plain},
};

pub fn list(game: &Game, seat: Colour, lang: Language) -> Card {
    let lines = game.turn.plans[seat.index()].lines();
    if lines.is_empty() {
        return Card::new(markdown!(lang, "plans-none", game = game.number));
    }
    let remove = |line| Control::RemovePlans(Seen::of(game), line);
    let removals = lines.iter().map(|line| (in_words(line, lang), remove(Some(fingerprint(line)))));
    Card::new(markdown!(lang, "plans-heading", game = game.number))
        .lines(lines.iter().map(|line| format!("- {}", in_words(line, lang))))
        .menu(&plain!(lang, "plans-remove-one"), removals)
        .buttons([Button::new(plain!(lang, "button-remove-all"), remove(None))])
}

fn in_words(line: &Line, lang: Language) -> String {
    let step = |pair: &[_]| phrase!("plan-step", theirs = pair[0], mine = pair[1]);
    let steps = line.chunks_exact(2).map(step);
    let line = steps.reduce(|first, next| phrase!("plan-steps", first = first, next = next));
    line.map(|line| lang.plain(line)).unwrap_or_default()
}

/// Names a line in a control, where its place in the list could change and its text not fit.
pub fn fingerprint(line: &Line) -> u32 {
    line.to_string()
        .bytes()
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
