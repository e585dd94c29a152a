//! A player's plans in one game.

use attangle_rules::Colour;

use crate::{
    club::play::Seen,
    discord::message::{Button, Card, Control, fingerprint},
    model::{Game, Language, Plan},
    words::{expected_move, markdown, phrase, plain},
};

pub fn list(game: &Game, seat: Colour, lang: Language) -> Card {
    let lines = game.turn.plans[seat.index()].lines();
    let by_tapping = Button::new(
        plain!(lang, "button-plan-by-tapping"),
        Control::Study(game.number, game.moves.len()),
    )
    .primary();
    if lines.is_empty() {
        return Card::new(markdown!(lang, "plans-none", game = game.number)).buttons([by_tapping]);
    }
    let remove = |line| Control::RemovePlans(Seen::of(game), line);
    let removals = lines.iter().map(|line| (in_words(line, lang), remove(Some(fingerprint(line)))));
    Card::new(markdown!(lang, "plans-heading", game = game.number))
        .lines(lines.iter().map(|line| format!("- {}", in_words(line, lang))))
        .menu(&plain!(lang, "plans-remove-one"), removals)
        .buttons([by_tapping, Button::new(plain!(lang, "button-remove-all"), remove(None))])
}

fn in_words(line: &Plan, lang: Language) -> String {
    let steps = line
        .0
        .iter()
        .map(|&(theirs, mine)| phrase!("plan-step", theirs = expected_move(theirs), mine = mine));
    let line = steps.reduce(|first, next| phrase!("plan-steps", first = first, next = next));
    line.map(|line| lang.plain(line)).unwrap_or_default()
}
