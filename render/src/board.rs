use std::ops::Range;

use attangle_rules::{Cell, CellSet, Colour, Move, Position, Variant};
use image::RgbImage;

use crate::{
    Labels,
    art::{self, Pitch, Purpose},
    diagram::Diagram,
    grid::Grid,
    paint::{Cache, Canvas, Effort, Scale, Spot, Wood, shape, spot},
    plaque::{self, Standing},
};

const HEIGHT: f32 = 940.0;
const CENTRE: Spot = spot(Canvas::WIDTH / 2.0, 402.0);
const RADIUS: f32 = 448.0;
const FRAME: f32 = 20.0;

/// A picture of a position, with the towers built, the stocks and whose turn it is.
///
/// Moves and points are drawn as given, legal or not; any part that is off the board is left out.
#[derive(Clone, Debug)]
#[must_use]
pub struct Board {
    position: Position,
    last_move: Option<Move>,
    suggestion: Option<Move>,
    selected: CellSet,
    marked: CellSet,
    sight: Option<Cell>,
    threats: Vec<(Colour, Move)>,
    standing: Standing,
    labels: Labels,
}

impl Board {
    /// The position with nothing marked, in English. If it is won, the winner is shown.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            last_move: None,
            suggestion: None,
            selected: CellSet::EMPTY,
            marked: CellSet::EMPTY,
            sight: None,
            threats: Vec::new(),
            standing: match position.outcome() {
                Some(outcome) => Standing::Won(outcome.winner),
                None => Standing::ToMove(position.turn()),
            },
            labels: Labels::default(),
        }
    }

    /// Marks the move that led to the position, in solid blue.
    pub fn last_move(self, last_move: Option<Move>) -> Self {
        Self { last_move, ..self }
    }

    /// Marks a move that is not yet played, such as a hint, in dashed green.
    pub fn suggestion(self, suggestion: Move) -> Self {
        Self { suggestion: Some(suggestion), ..self }
    }

    /// Marks the points picked so far for a move, in dotted violet.
    pub fn selected(self, cells: &[Cell]) -> Self {
        Self { selected: cells.iter().copied().collect(), ..self }
    }

    /// Marks the points that a task or an explanation speaks of, in dashed green.
    pub fn marked(self, marked: CellSet) -> Self {
        Self { marked, ..self }
    }

    /// Draws a point's six lines of sight in gold, each as far as the first stack or the edge.
    pub fn sight(self, from: Cell) -> Self {
        Self { sight: Some(from), ..self }
    }

    /// Marks moves that `player` could make, with thin arrows in that player's colour and a
    /// spiked red ring where each ends. Further calls add to them, so both sides' can be shown.
    pub fn threats(mut self, player: Colour, moves: impl IntoIterator<Item = Move>) -> Self {
        self.threats.extend(moves.into_iter().map(|mv| (player, mv)));
        self
    }

    /// Shows the game as over, with this winner or none. `None` leaves a win on the board shown.
    pub fn ended(self, winner: Option<Colour>) -> Self {
        let winner = winner.or(self.position.outcome().map(|outcome| outcome.winner));
        Self { standing: winner.map_or(Standing::Abandoned, Standing::Won), ..self }
    }

    /// Uses these words.
    pub fn labels(self, labels: &Labels) -> Self {
        Self { labels: labels.clone(), ..self }
    }

    /// The picture as a PNG file, 900 pixels wide.
    #[must_use]
    pub fn png(&self) -> Vec<u8> {
        self.draw(Scale::Full).png_in_bands(bands(self.position.variant()))
    }

    /// The picture's pixels, which the `image` crate can save in other formats.
    #[must_use]
    pub fn image(&self) -> RgbImage {
        self.draw(Scale::Full).image()
    }

    pub(crate) fn draw(&self, scale: Scale) -> Canvas {
        static EMPTY: Cache<(Variant, Scale), Canvas> = Cache::new();
        let variant = self.position.variant();
        let mut canvas = Canvas::clone(&EMPTY.get((variant, scale), || empty(variant, scale)));
        self.diagram().draw(&mut canvas);
        plaque::fill_in(&mut canvas, &self.position, self.standing, &self.labels);
        canvas
    }

    fn diagram(&self) -> Diagram {
        let variant = self.position.variant();
        let stacks = variant.points().filter_map(|cell| Some((cell, self.position.stack(cell)?)));
        let mut diagram = Diagram::new(grid(variant), stacks);
        if let Some(mv) = self.last_move {
            diagram.show(mv, Purpose::Played);
        }
        if let Some(from) = self.sight {
            diagram.sight(from);
        }
        if let Some(mv) = self.suggestion {
            diagram.show(mv, Purpose::Suggested);
        }
        for cell in self.marked {
            diagram.ring(cell, Purpose::Suggested);
        }
        for cell in self.selected {
            diagram.ring(cell, Purpose::Selected);
        }
        diagram.threats(&self.threats);
        diagram
    }
}

fn grid(variant: Variant) -> Grid {
    let pitch = if variant.rows() > 7 { Pitch::GRAND } else { Pitch::SMALL };
    Grid::new(variant, variant.points().collect(), pitch, CENTRE)
}

/// The bands in which a board is compressed, cut so that a move changes few of them.
///
/// Each row of points has one band that nothing on another row reaches, and above it a thin one,
/// where its rings and stacks meet those of the row behind.
fn bands(variant: Variant) -> impl Iterator<Item = (Range<u32>, Effort)> {
    let grid = grid(variant);
    let rows = (0..variant.rows()).rev().filter_map(|row| Cell::new(row, 1));
    let mut centres: Vec<f32> = rows.map(|cell| grid.centre(cell).y).collect();
    // One row more parts the front row from the frame.
    centres.push(2.0 * centres[centres.len() - 1] - centres[centres.len() - 2]);
    let on_board = centres
        .into_iter()
        .flat_map(move |y| [0.49, 0.36].map(|above| (y - grid.pitch.times(above), Effort::Quick)));
    // The frame and the plaques have few states, except where their lower half counts the stock.
    let last = if variant.starting_stock().is_some() { Effort::Quick } else { Effort::Thorough };
    let below =
        [(plaque::TOP, Effort::Thorough), (plaque::MIDDLE, Effort::Thorough), (HEIGHT, last)];
    on_board.chain(below).scan(0, |start, (end, effort)| {
        let end = end.round() as u32;
        Some((std::mem::replace(start, end)..end, effort))
    })
}

/// All that is the same in every picture of a variant.
fn empty(variant: Variant, scale: Scale) -> Canvas {
    let grid = grid(variant);
    let mut canvas = Canvas::new(HEIGHT, scale);
    canvas.sketch(|sketch| {
        art::slab(sketch, CENTRE, FRAME, Wood::MAPLE, |centre, inset| {
            shape::hexagon(centre, RADIUS - inset / shape::TRIANGLE_HEIGHT, 40.0 - inset / 2.0)
        });
    });
    grid.engrave(&mut canvas);
    plaque::lay(&mut canvas, variant);
    canvas.flattened()
}
