//! Choosing a move by tapping: a row and then a point, or Capture and then which.

use attangle_rules::{Cell, Move, Position};

use super::{Button, Card, Control, Step, Surface, picture::Picture};
use crate::{
    model::Language,
    words::{markdown, plain},
};

/// Three rows of buttons, which is also the most ways there are to capture one stack.
const MOST_BUTTONS: usize = 15;

/// The first tap of every move.
pub fn opening(position: &Position, surface: Surface, lang: Language) -> Vec<Button> {
    let placements = position.placements();
    let row = |row: u8| {
        let button = Button::new(
            format!("{}…", char::from(b'a' + row)),
            Control::Pick(surface, Step::Row(row)),
        );
        button.enabled_if(placements.iter().any(|cell| cell.row() == row))
    };
    let can_capture = position.capture_count() > 0;
    let capture =
        Button::new(plain!(lang, "button-capture"), Control::Pick(surface, Step::Captures));
    (0..position.variant().rows())
        .map(row)
        .chain([capture.primary_if(can_capture).enabled_if(can_capture)])
        .collect()
}

/// `card` with the picture and the controls for `step`. `extras` join the first step's controls.
pub fn card(
    card: Card,
    mut picture: Picture,
    surface: Surface,
    step: Step,
    extras: Vec<Button>,
    lang: Language,
) -> Card {
    let moves = picture.position.legal_moves();
    let to = |step| Control::Pick(surface, step);
    let offer = |mv: Move| Button::new(mv.to_string(), to(Step::Move(mv))).primary();
    let matching = |wanted: &dyn Fn(Move) -> bool| {
        moves.iter().copied().filter(|&mv| wanted(mv)).collect::<Vec<_>>()
    };
    let back = |step| Button::new(plain!(lang, "button-back"), to(step));
    let card = match step {
        Step::Start | Step::Move(_) if moves.is_empty() => card.buttons(extras),
        Step::Start | Step::Move(_) => {
            card.buttons(opening(&picture.position, surface, lang).into_iter().chain(extras))
        }
        Step::Row(row) => {
            let places = matching(&|mv| !mv.is_capture() && mv.target().row() == row);
            card.line(markdown!(lang, "pick-point"))
                .buttons(places.into_iter().map(offer).chain([back(Step::Start)]))
        }
        Step::Captures => {
            let mut captures = matching(&Move::is_capture);
            captures.sort_by_key(|&mv| (mv.target(), mv));
            picture.selected = captures.iter().map(|mv| mv.target()).collect();
            picture.selected.dedup();
            let targets = picture
                .selected
                .iter()
                .map(|&cell: &Cell| (cell.to_string(), to(Step::Target(cell))));
            if captures.len() <= MOST_BUTTONS {
                card.line(markdown!(lang, "pick-capture")).buttons(captures.into_iter().map(offer))
            } else if picture.selected.len() <= MOST_BUTTONS {
                card.line(markdown!(lang, "pick-target"))
                    .buttons(targets.map(|(name, control)| Button::new(name, control).primary()))
            } else {
                card.menu(&plain!(lang, "pick-target"), targets)
            }
            .buttons([back(Step::Start)])
        }
        Step::Target(target) => {
            picture.selected = vec![target];
            let captures = matching(&|mv| mv.is_capture() && mv.target() == target);
            card.line(markdown!(lang, "pick-capture"))
                .buttons(captures.into_iter().map(offer).chain([back(Step::Captures)]))
        }
    };
    card.board(picture, lang)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{club::play::Seen, model::GameNumber};

    /// Every move that can be reached from `step`, with the taps that it takes to preview it.
    fn explore(position: Position, step: Step, taps: u32, found: &mut BTreeMap<Move, u32>) {
        let surface = Surface::Game(Seen { game: GameNumber(999_999), revision: 999 });
        let card = card(
            Card::default(),
            Picture::new(position, None),
            surface,
            step,
            Vec::new(),
            Language::for_locale("pl"),
        );
        let rows = serde_json::json!(card.without_file().rows);
        let rows = rows.as_array().unwrap();
        assert!(rows.len() <= 5);
        for row in rows.iter().map(|row| row["components"].as_array().unwrap()) {
            assert!(row.len() <= 5);
            for part in
                row.iter().filter(|part| part["disabled"] != true && part["label"] != "Wróć")
            {
                let options = part["options"].as_array();
                assert!(options.is_none_or(|options| options.len() <= 25));
                let ids = options.map_or(vec![&part["custom_id"]], |all| {
                    all.iter().map(|it| &it["value"]).collect()
                });
                // A menu takes one tap to open and one to choose.
                let taps = taps + 1 + u32::from(options.is_some());
                for id in ids.into_iter().map(|id| id.as_str().unwrap()) {
                    assert!(id.len() <= 100);
                    match Control::decode(id).unwrap() {
                        Control::Pick(_, Step::Move(mv)) => drop(found.insert(mv, taps)),
                        Control::Pick(_, next) => explore(position, next, taps, found),
                        other => panic!("{other:?}"),
                    }
                }
            }
        }
    }

    #[test]
    fn every_move_of_the_widest_positions_takes_at_most_five_taps_with_confirm() {
        let table = include_str!("../../../../rules/tests/rules/data/perft.tsv");
        let stripes =
            "grand wwwww/bbb.bb/w.wwwww/bbbbbb.b/wwww.wwww/b.bbbbbb/wwwww.w/bb.bbb/..... w 1 1";
        let mut widest = 0;
        for text in
            table.lines().skip(1).filter_map(|line| line.split('\t').next()).chain([stripes])
        {
            let position: Position = text.parse().unwrap();
            let mut found = BTreeMap::new();
            explore(position, Step::Start, 0, &mut found);
            let mut legal = position.legal_moves().to_vec();
            legal.sort();
            assert_eq!(found.keys().copied().collect::<Vec<_>>(), legal, "{position}");
            assert!(found.values().all(|&taps| taps < 5), "{position}");
            widest = widest.max(position.capture_count());
        }
        assert!(widest >= 94);
    }
}
