use crate::{
    Picture, art,
    paint::{
        Canvas, Sketch, Spot, Type,
        palette::{self, GOLD, GREEN, INK, IVORY, MAPLE, Rgb, WALNUT},
        shape, spot,
    },
};

const MOST_PLAYERS: usize = 16;
const MOST_GAMES: usize = 2;
/// The room between the picture's edge and the table.
const MARGIN: f32 = 28.0;
/// The dark line between two pairings.
const GAP: f32 = 4.0;

/// How one game went for the player whose row it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// Drawn as `1`.
    Won,
    /// Drawn as `0`.
    Lost,
    /// Drawn as `+`.
    WalkoverWon,
    /// Drawn as `−`.
    WalkoverLost,
    /// Drawn as a dot.
    Playing,
    /// Drawn as `×`.
    Void,
}

impl Score {
    fn sign(self) -> &'static str {
        match self {
            Self::Won => "1",
            Self::Lost => "0",
            Self::WalkoverWon => "+",
            Self::WalkoverLost => "−",
            Self::Playing => "•",
            Self::Void => "×",
        }
    }

    fn ground(self) -> Rgb {
        match self {
            Self::Won | Self::WalkoverWon => palette::mix(GREEN, IVORY, 2.0 / 3.0),
            Self::Lost | Self::WalkoverLost => IVORY,
            Self::Playing | Self::Void => MAPLE,
        }
    }
}

/// One player's line of a [`crosstable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrosstableRow {
    cells: Vec<Vec<Score>>,
    points: u32,
}

impl CrosstableRow {
    /// `cells[j]` holds up to two games against the player in row `j`, and none against oneself.
    pub fn new(cells: Vec<Vec<Score>>, points: u32) -> Self {
        Self { cells, points }
    }
}

/// A PNG of a round-robin's results, with players numbered from 1 and their points at the right.
///
/// It has room for 16 players and two games a pairing; any more are left out.
#[must_use]
pub fn crosstable(rows: &[CrosstableRow]) -> Vec<u8> {
    Picture::crosstable(rows).png()
}

impl Picture {
    /// What [`crosstable`] draws.
    pub fn crosstable(rows: &[CrosstableRow]) -> Self {
        let rows = &rows[..rows.len().min(MOST_PLAYERS)];
        let table = Table::new(rows.len());
        let games = table.games(rows);
        let mut canvas = art::panel(table.height());
        canvas.sketch(|sketch| {
            table.rule(sketch);
            for game in &games {
                sketch.fill(&table.tile(game.centre, game.width), game.score.ground());
            }
        });
        for game in games {
            table.lettering(INK).write_centred(&mut canvas, game.score.sign(), game.centre);
        }
        table.write_margins(&mut canvas, rows);
        Self(canvas)
    }
}

/// The measurements of a table. Row and column 0 hold the players' numbers.
struct Table {
    players: usize,
    left: f32,
    column: f32,
    row: f32,
}

/// One game's place in the table.
struct Game {
    score: Score,
    centre: Spot,
    width: f32,
}

impl Table {
    fn new(players: usize) -> Self {
        let columns = players as f32 + 2.0;
        let column = ((Canvas::WIDTH - 2.0 * MARGIN) / columns / 2.0).floor() * 2.0;
        let left = (Canvas::WIDTH - column * columns) / 2.0;
        Self { players, left, column, row: column.clamp(52.0, 84.0) }
    }

    fn height(&self) -> f32 {
        self.row * (self.players + 1) as f32 + 2.0 * MARGIN + 8.0
    }

    fn centre(&self, row: usize, column: usize) -> Spot {
        spot(
            self.left + self.column * (column as f32 + 0.5),
            MARGIN + self.row * (row as f32 + 0.5),
        )
    }

    fn tile(&self, centre: Spot, width: f32) -> shape::Shape {
        shape::rectangle(centre, width, self.row - GAP, 0.0)
    }

    fn lettering(&self, ink: Rgb) -> Type {
        let size = match self.players {
            ..=8 => 44.0,
            9..=12 => 36.0,
            _ => 29.0,
        };
        Type::new(size, ink)
    }

    fn games(&self, rows: &[CrosstableRow]) -> Vec<Game> {
        let mut games = Vec::new();
        for (player, row) in (1..).zip(rows) {
            for (opponent, scores) in (1..=self.players).zip(&row.cells) {
                let count = if player == opponent { 0 } else { scores.len().min(MOST_GAMES) };
                let width = (self.column - GAP) / count as f32;
                games.extend(scores[..count].iter().enumerate().map(|(i, &score)| {
                    let along = width * (i as f32 - (count - 1) as f32 / 2.0);
                    Game { score, centre: self.centre(player, opponent) + spot(along, 0.0), width }
                }));
            }
        }
        games
    }

    /// Draws a square for every pairing, and dark ones for the numbers and the points.
    fn rule(&self, sketch: &mut Sketch) {
        let total = self.players + 1;
        let middle = shape::scaled(self.centre(0, 0) + self.centre(self.players, total), 0.5);
        let (width, height) = (self.column * (total + 1) as f32, self.row * total as f32);
        sketch.fill(&shape::rectangle(middle, width + GAP, height + GAP, 8.0), INK);
        for row in 0..=self.players {
            for column in 0..=total {
                let centre = self.centre(row, column);
                let square = self.tile(centre, self.column - GAP);
                match (row, column) {
                    _ if column == total => sketch.fill(&square, GOLD),
                    (0, _) | (_, 0) => sketch.fill(&square, WALNUT),
                    _ if row == column => {}
                    _ => sketch.fill(&square, MAPLE),
                }
            }
        }
    }

    fn write_margins(&self, canvas: &mut Canvas, rows: &[CrosstableRow]) {
        let total = self.players + 1;
        self.lettering(INK).write_centred(canvas, "=", self.centre(0, total));
        for (player, row) in (1..).zip(rows) {
            for place in [self.centre(0, player), self.centre(player, 0)] {
                self.lettering(IVORY).write_centred(canvas, &player.to_string(), place);
            }
            let points = row.points.to_string();
            self.lettering(INK).write_centred(canvas, &points, self.centre(player, total));
        }
    }
}
