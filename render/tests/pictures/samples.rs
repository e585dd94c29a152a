//! The games and figures that tests and benchmarks draw.

use attangle_render::{CrosstableRow, Labels, Score};
use attangle_rules::{Move, Position, Variant};

pub fn polish() -> Labels {
    Labels::new("Białe", "Czarne", "na ruchu", "wygrywają")
}

pub fn middle_game() -> (Move, Position) {
    let position = "classic .b../.w.b3./b.w5..w/.b3..w3../w..b.b/.b5.w./..b. b";
    ("d3,f3-d5".parse().unwrap(), position.parse().unwrap())
}

/// The last capture of a Grand game before the one that ends it.
pub fn crowded_grand() -> (Move, Position) {
    let mut game = game(Variant::Grand, 1).into_iter();
    game.rfind(|(mv, position)| mv.is_capture() && position.outcome().is_none()).unwrap()
}

/// A seeded random game, as its moves and the position after each.
pub fn game(variant: Variant, seed: u64) -> Vec<(Move, Position)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut position = Position::new(variant);
    let play = || {
        let mut moves = position.legal_moves().to_vec();
        moves.sort();
        let mv = *moves.get(random.u32(..) as usize % moves.len().max(1))?;
        position = position.play(mv).unwrap();
        Some((mv, position))
    };
    std::iter::from_fn(play).collect()
}

/// The first `plies` moves of a Grand game that lasts at least so long.
pub fn long_game(plies: usize) -> Vec<Move> {
    let game = (0..).map(|seed| game(Variant::Grand, seed)).find(|game| game.len() >= plies);
    game.unwrap()[..plies].iter().map(|&(mv, _)| mv).collect()
}

/// A rating that wanders upwards from 1500.
pub fn ratings(games: usize) -> Vec<f64> {
    let mut random = fastrand::Rng::with_seed(3);
    let step = |rating: &f64| Some(rating + (random.f64() - 0.5) * 60.0 + (1700.0 - rating) / 50.0);
    std::iter::successors(Some(1500.0), step).take(games).collect()
}

pub const CHANCES: [f32; 36] = [
    0.52, 0.53, 0.5, 0.54, 0.51, 0.55, 0.56, 0.6, 0.57, 0.61, 0.64, 0.66, 0.63, 0.31, 0.33, 0.3,
    0.27, 0.29, 0.24, 0.22, 0.58, 0.35, 0.37, 0.4, 0.36, 0.38, 0.41, 0.39, 0.86, 0.88, 0.93, 0.92,
    1.0, 1.0, 1.0, 1.0,
];

/// A round-robin under way, with every kind of score in it.
pub fn tournament(players: usize, rounds: usize) -> Vec<CrosstableRow> {
    use Score::*;
    let score = |player: usize, opponent: usize, round: usize| {
        let (low, high) = (player.min(opponent), player.max(opponent));
        let results = match (low * 5 + high * 3 + round * 4) % 13 {
            0 | 6 => [Playing, Playing],
            1 => [Void, Void],
            2 => [WalkoverWon, WalkoverLost],
            3 | 7 | 11 => [Lost, Won],
            _ => [Won, Lost],
        };
        results[usize::from(player > opponent)]
    };
    let row = |player| {
        let games = |opponent| {
            (0..rounds)
                .filter(|_| player != opponent)
                .map(|round| score(player, opponent, round))
                .collect()
        };
        let cells: Vec<Vec<Score>> = (0..players).map(games).collect();
        let won = cells.iter().flatten().filter(|score| matches!(score, Won | WalkoverWon)).count();
        CrosstableRow::new(cells, won as u32)
    };
    (0..players).map(row).collect()
}
