//! Choosing a move: menus on the board itself offer every capture and every placement.

use attangle_rules::{Cell, Move, Position};

use super::{
    Card, Control, MAX_OPTIONS, Picture, Step, Surface,
    rows::{Menu, MenuOption, Row},
};
use crate::{
    model::{Language, ShownBoard},
    words::plain,
};

/// The moves, which are laid out once it is known how many rows the card has left.
#[derive(Clone, Hash)]
pub(super) struct MoveMenus {
    /// Captures and placements, each with its placeholder.
    kinds: [(String, Vec<Choice>); 2],
    /// The placeholder of a menu that has both kinds.
    mixed: String,
    page: usize,
    next_page: Choice,
}

/// The point that a move ends on, and its option.
type Choice = (Option<Cell>, MenuOption);

impl Card {
    /// The picture, with menus for its moves above any other controls.
    pub fn board_with_moves(
        self,
        picture: Picture,
        surface: Surface,
        step: Step,
        lang: Language,
    ) -> Self {
        let position = picture.position;
        let mut moves = position.legal_moves().to_vec();
        moves.sort_by_key(|&mv| (mv.target(), mv));
        let options = |are_captures| {
            let kind = moves.iter().filter(|mv| mv.is_capture() == are_captures);
            kind.map(|&mv| {
                (
                    Some(mv.target()),
                    MenuOption::new(
                        label(&position, mv, lang),
                        Control::Pick(surface, Step::Move(mv)),
                    ),
                )
            })
            .collect()
        };
        let page = if let Step::Page(page) = step { page } else { 0 };
        let next = Control::Pick(surface, Step::Page(page.wrapping_add(1)));
        let menus = MoveMenus {
            kinds: [
                (plain!(lang, "menu-capture"), options(true)),
                (plain!(lang, "menu-place"), options(false)),
            ],
            mixed: plain!(lang, "menu-move"),
            page: page.into(),
            next_page: (None, MenuOption::new(plain!(lang, "menu-more-moves"), next)),
        };
        let board = match surface {
            Surface::Game(seen) | Surface::Vote(seen) => ShownBoard::Game(seen.game),
            Surface::Study(id) => ShownBoard::Study(id),
            Surface::Replay(number, ply) => ShownBoard::Replay(number, ply),
            Surface::Puzzle(id, _) => ShownBoard::Puzzle(id),
            Surface::Lesson(number) => ShownBoard::Lesson(number),
        };
        self.showing(board).first_row(Row::Moves(menus)).board(picture, lang)
    }
}

fn label(position: &Position, mv: Move, lang: Language) -> String {
    let Move::Capture { attackers: [a, b], target } = mv else { return mv.to_string() };
    let mover = position.turn();
    if position.play_unchecked(mv).towers(mover) > position.towers(mover) {
        plain!(lang, "option-tower", point = target, a = a, b = b)
    } else {
        plain!(lang, "option-capture", point = target, a = a, b = b)
    }
}

impl MoveMenus {
    /// Each kind has menus of its own if there is `room`. Otherwise they share, and at worst the
    /// last option leads to the rest.
    pub fn lay_out(&self, room: usize) -> Vec<Menu> {
        let apart: Vec<_> =
            self.kinds.iter().flat_map(|(name, choices)| split(name, choices)).collect();
        if apart.len() <= room {
            return apart;
        }
        let mut all = [&self.kinds[0].1[..], &self.kinds[1].1].concat();
        let capacity = room.max(1) * MAX_OPTIONS;
        if all.len() > capacity {
            let pages: Vec<_> = all.chunks(capacity - 1).collect();
            all = [pages[self.page % pages.len()], std::slice::from_ref(&self.next_page)].concat();
        }
        split(&self.mixed, &all)
    }
}

/// As few menus as will do, of even length. Each of several says which points it has.
fn split(placeholder: &str, options: &[Choice]) -> Vec<Menu> {
    let count = options.len().div_ceil(MAX_OPTIONS);
    let menu = |part: &[Choice]| {
        let mut points = part.iter().filter_map(|choice| choice.0);
        let placeholder = match points.next().zip(points.next_back()) {
            Some((first, last)) if count > 1 && first < last => {
                format!("{placeholder}: {first}–{last}")
            }
            _ => placeholder.to_owned(),
        };
        Menu { placeholder, options: part.iter().map(|choice| choice.1.clone()).collect() }
    };
    options.chunks(options.len().div_ceil(count.max(1)).max(1)).map(menu).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{club::play::Seen, discord::message::Button, model::GameNumber};

    /// The moves on one page of a board that has `rows` rows of buttons.
    fn offered(position: Position, rows: usize, page: u8) -> Vec<Move> {
        let surface = Surface::Game(Seen { game: GameNumber(999_999), revision: 999 });
        let card = (0..rows)
            .fold(Card::default(), |card, _| card.buttons([Button::new("x", Control::Menu)]));
        let card = card.board_with_moves(
            Picture::new(position, None),
            surface,
            Step::Page(page),
            Language::default(),
        );
        let built = serde_json::json!(card.without_file().rows);
        assert!(built.as_array().unwrap().len() <= 5);
        let menus = built
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|row| row["components"][0]["options"].as_array());
        let options = menus.inspect(|options| assert!(options.len() <= MAX_OPTIONS)).flatten();
        let moves =
            options.filter_map(|option| match Control::decode(option["value"].as_str()?)? {
                Control::Pick(_, Step::Move(mv)) => Some(mv),
                _ => None,
            });
        moves.collect()
    }

    #[test]
    fn every_move_is_offered_and_on_a_games_board_a_hundred_are_one_choice_away() {
        let table = include_str!("../../../../rules/tests/rules/data/perft.tsv");
        let stripes =
            "grand wwwww/bbb.bb/w.wwwww/bbbbbb.b/wwww.wwww/b.bbbbbb/wwwww.w/bb.bbb/..... w 1 1";
        let mut widest = 0;
        for text in
            table.lines().skip(1).filter_map(|line| line.split('\t').next()).chain([stripes])
        {
            let position: Position = text.parse().unwrap();
            let legal = BTreeSet::from_iter(position.legal_moves());
            assert!(
                legal.len() > 100 || offered(position, 1, 0).len() == legal.len(),
                "{position}"
            );
            let paged = (0..4).flat_map(|page| offered(position, 3, page));
            assert_eq!(paged.collect::<BTreeSet<_>>(), legal, "{position}");
            widest = widest.max(legal.len());
        }
        assert!(widest >= 94);
    }
}
