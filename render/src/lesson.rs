//! Pictures that teach captures, on a corner of the board and without words.

use attangle_rules::{
    Cell, Colour,
    Level::{self, Middle, Single, Tower},
    Move, Stack, Variant,
};

use crate::{
    Picture,
    art::{self, Art, Icon, Pitch, Purpose},
    diagram::Diagram,
    grid::Grid,
    paint::{Canvas, Scale, Spot, Type, Wood, palette::IVORY, spot},
};

// Five points that every variant has, none of them void.
const B1: Cell = Cell::new(1, 1).unwrap();
const B2: Cell = Cell::new(1, 2).unwrap();
const C1: Cell = Cell::new(2, 1).unwrap();
const C2: Cell = Cell::new(2, 2).unwrap();
const C3: Cell = Cell::new(2, 3).unwrap();

const CARD_WIDTH: f32 = 404.0;
const CARD_HEIGHT: f32 = 276.0;
/// The height of a card with the caption under it.
const ROW_HEIGHT: f32 = 356.0;
const CAPTION: Spot = spot(0.0, 178.0);

/// A capture by White.
struct Example {
    attackers: [(Cell, Level); 2],
    target: (Cell, Level),
    result: Level,
}

const EXAMPLES: [Example; 3] = [
    Example { attackers: [(B2, Single), (C1, Single)], target: (C3, Single), result: Middle },
    Example { attackers: [(C1, Single), (C3, Single)], target: (C2, Middle), result: Tower },
    Example { attackers: [(B1, Single), (C3, Middle)], target: (C1, Single), result: Tower },
];

/// A PNG of the three kinds of capture, each before and after, with its notation and its sum.
///
/// Two single pieces take a single; two singles take a stack; a single and a stack take a single.
#[must_use]
pub fn captures_picture(variant: Variant) -> Vec<u8> {
    Picture::captures(variant).png()
}

/// A PNG of one capture twice: allowed while c2 is empty, and blocked by a piece there.
#[must_use]
pub fn blocked_picture(variant: Variant) -> Vec<u8> {
    Picture::blocked(variant).png()
}

impl Picture {
    /// What [`captures_picture`] draws.
    pub fn captures(variant: Variant) -> Self {
        let (mut canvas, rows) = cards::<3>(variant);
        for (example, [(left, before), (right, after)]) in EXAMPLES.iter().zip(rows) {
            example.draw_before(&mut canvas, before);
            caption().write_centred(&mut canvas, &example.mv().to_string(), left + CAPTION);
            canvas.stamp(Art::Icon(Icon::Becomes), spot(Canvas::WIDTH / 2.0, left.y));
            let result = (example.target.0, stack(variant, Colour::White, example.result));
            Diagram::new(after, [result]).draw(&mut canvas);
            example.write_sum(&mut canvas, variant, right + CAPTION);
        }
        Self(canvas)
    }

    /// What [`blocked_picture`] draws.
    pub fn blocked(variant: Variant) -> Self {
        let (mut canvas, [[(left, open), (right, blocked)]]) = cards(variant);
        let example = &EXAMPLES[0];
        example.draw_before(&mut canvas, open);

        let blocker = (C2, stack(variant, Colour::Black, Single));
        let mut diagram = Diagram::new(blocked, example.stacks(variant).chain([blocker]));
        diagram.arrow(B2, C3, Purpose::Played);
        diagram.arrow(C1, C2, Purpose::Refused);
        diagram.ring(C2, Purpose::Refused);
        diagram.draw(&mut canvas);

        for (centre, verdict) in [(left, Icon::Allowed), (right, Icon::Forbidden)] {
            canvas.stamp(Art::Icon(verdict), centre + spot(146.0, 84.0));
            caption().write_centred(&mut canvas, &example.mv().to_string(), centre + CAPTION);
        }
        Self(canvas)
    }
}

impl Example {
    fn mv(&self) -> Move {
        Move::capture(self.attackers[0].0, self.attackers[1].0, self.target.0)
    }

    fn stacks(&self, variant: Variant) -> impl Iterator<Item = (Cell, Stack)> {
        let [first, second] = self.attackers;
        [(first, Colour::White), (second, Colour::White), (self.target, Colour::Black)]
            .into_iter()
            .map(move |((cell, level), owner)| (cell, stack(variant, owner, level)))
    }

    fn draw_before(&self, canvas: &mut Canvas, grid: Grid) {
        let mut diagram = Diagram::new(grid, self.stacks(grid.variant));
        for (attacker, _) in self.attackers {
            diagram.arrow(attacker, self.target.0, Purpose::Played);
        }
        diagram.draw(canvas);
    }

    /// Adds up the heights, less the piece that goes back to the stock where there is one.
    fn sum(&self, variant: Variant) -> String {
        let heights: Vec<_> = self.stacks(variant).map(|(_, of)| of.height.to_string()).collect();
        let returned = if variant.starting_stock().is_some() { " − 1" } else { "" };
        format!("{}{returned} = {}", heights.join(" + "), variant.height(self.result))
    }

    fn write_sum(&self, canvas: &mut Canvas, variant: Variant, centre: Spot) {
        caption().write_centred(canvas, &self.sum(variant), centre);
        if variant.starting_stock().is_some() {
            let tray = centre - CAPTION + spot(140.0, 120.0);
            canvas.stamp(Art::Icon(Icon::Tray), tray);
            canvas.stamp(Art::Icon(Icon::Stock(Colour::White)), tray - spot(26.0, 2.0));
            caption().write_centred(canvas, "+1", tray + spot(30.0, 0.0));
        }
    }
}

fn stack(variant: Variant, owner: Colour, level: Level) -> Stack {
    Stack { owner, height: variant.height(level) }
}

fn caption() -> Type {
    Type::new(36.0, IVORY)
}

/// Rows of two empty cards, with the centre and the grid of each.
fn cards<const ROWS: usize>(variant: Variant) -> (Canvas, [[(Spot, Grid); 2]; ROWS]) {
    let points = [B1, B2, C1, C2, C3].into_iter().collect();
    let rows = std::array::from_fn(|row| {
        [216.0, 684.0].map(|x| {
            let centre = spot(x, 154.0 + ROW_HEIGHT * row as f32);
            (centre, Grid::new(variant, points, Pitch::SMALL, centre + spot(0.0, 8.0)))
        })
    });
    let mut canvas = Canvas::new(ROW_HEIGHT * ROWS as f32 + 16.0, Scale::Full);
    canvas.sketch(|sketch| {
        for (centre, _) in rows.as_flattened() {
            art::card(sketch, *centre, CARD_WIDTH, CARD_HEIGHT, Wood::MAPLE);
        }
    });
    for (_, grid) in rows.as_flattened() {
        grid.engrave(&mut canvas);
    }
    (canvas, rows)
}

#[cfg(test)]
mod tests {
    use attangle_rules::Position;

    use super::*;

    /// Writes the stacks into the variant's notation, on an otherwise empty board.
    fn position(variant: Variant, stacks: &[(Cell, Stack)]) -> Position {
        let point = |cell| match stacks.iter().find(|(at, _)| Some(*at) == cell) {
            Some((_, Stack { owner, height })) => {
                let height = if *height > 1 { height.to_string() } else { String::new() };
                format!("{}{height}", ["w", "b"][owner.index()])
            }
            None => ".".to_owned(),
        };
        let row = |row| (1..=variant.row_length(row)).map(|n| point(Cell::new(row, n))).collect();
        let rows: Vec<String> = (0..variant.rows()).rev().map(row).collect();
        let stocks = if variant.starting_stock().is_some() { " 5 5" } else { "" };
        format!("{variant} {} w{stocks}", rows.join("/")).parse().unwrap()
    }

    #[test]
    fn every_example_agrees_with_the_rules() {
        for variant in Variant::ALL {
            for example in &EXAMPLES {
                let before = position(variant, &example.stacks(variant).collect::<Vec<_>>());
                let result = before.play(example.mv()).unwrap().stack(example.target.0);
                assert_eq!(result, Some(stack(variant, Colour::White, example.result)));
            }
        }
    }

    #[test]
    fn the_blocked_capture_is_illegal() {
        for variant in Variant::ALL {
            let mut stacks: Vec<_> = EXAMPLES[0].stacks(variant).collect();
            stacks.push((C2, stack(variant, Colour::Black, Single)));
            assert!(position(variant, &stacks).play(EXAMPLES[0].mv()).is_err());
        }
    }

    #[test]
    fn a_sum_takes_off_the_piece_that_returns_to_the_stock() {
        assert_eq!(EXAMPLES[1].sum(Variant::Classic), "1 + 1 + 3 = 5");
        assert_eq!(EXAMPLES[1].sum(Variant::Grand), "1 + 1 + 2 − 1 = 3");
    }
}
