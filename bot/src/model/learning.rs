//! What is stored for studies, reviews and puzzles.

use attangle_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use super::{AttemptId, GameNumber, Line, Member, StudyId, Time, text, text::Notation};

/// One position on a member's private board. A move makes a new one, so old controls stay true.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Study {
    pub id: StudyId,

    /// The game that it branches from, and after how many moves.
    pub number: GameNumber,
    #[sqlx(try_from = "u32")]
    pub ply: usize,
    #[sqlx(try_from = "Notation")]
    pub tried: Line,
    #[sqlx(try_from = "Notation")]
    pub position: Position,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    /// White's winning chances before the first move and after each one.
    pub white_chances: Vec<f32>,
    pub key_moves: Vec<KeyMove>,
    /// How many of the first moves are passed over, as a running game shares them.
    #[serde(skip)]
    pub withheld: usize,
}

impl Review {
    /// Says nothing of the position after `ply` moves, the move made in it, or any before.
    pub fn withhold_through(&mut self, ply: usize) {
        self.withheld = ply + 1;
        self.key_moves.retain(|key_move| key_move.ply > ply + 1);
        self.white_chances.iter_mut().take(ply + 2).for_each(|chances| *chances = 0.5);
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct KeyMove {
    /// The move's index in the game.
    pub ply: usize,
    #[serde(with = "text")]
    pub better: Move,
    pub lapse: Lapse,
}

/// What was wrong with a move. The wins are proved, and counted in the winner's own moves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lapse {
    MissedWin(u8),
    AllowedWin(u8),
    Mistake,
}

/// How far a member has got with learning the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Learner {
    /// The ids of the lessons passed.
    pub lessons: Vec<String>,
    /// The engine's matcher, as its bits.
    pub matcher: Option<u32>,
    pub puzzle_rating: f64,
}

impl Default for Learner {
    fn default() -> Self {
        Self { lessons: Vec::new(), matcher: None, puzzle_rating: puzzle_difficulty(1) }
    }
}

/// The rating of someone who would solve half of the wins in so many moves.
fn puzzle_difficulty(wins_in: u8) -> f64 {
    600.0 + 400.0 * f64::from(wins_in)
}

impl Learner {
    /// The length of the wins that are nearest to the member's rating.
    pub fn fitting_wins_in(&self) -> u8 {
        let distance =
            |&wins_in: &u8| (puzzle_difficulty(wins_in) - self.puzzle_rating).abs() as i64;
        (1..=3).min_by_key(distance).unwrap_or(1)
    }

    /// By Elo's rule, for an attempt that has just ended. One slip or a hint makes it a draw.
    pub fn rate_puzzle(&mut self, attempt: &Attempt, wins_in: u8) {
        let score = match (attempt.progress, attempt.mistakes + u32::from(attempt.is_hinted)) {
            (Progress::Solved, 0) => 1.0,
            (Progress::Solved, 1) => 0.5,
            _ => 0.0,
        };
        let expected =
            1.0 / (1.0 + 10_f64.powf((puzzle_difficulty(wins_in) - self.puzzle_rating) / 400.0));
        self.puzzle_rating += 100.0 * (score - expected);
    }
}

/// One member's go at one puzzle.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Attempt {
    pub id: AttemptId,
    /// An index into the engine's list of puzzles.
    #[sqlx(try_from = "u32")]
    pub puzzle: usize,
    /// The day whose daily puzzle it is; `None` for practice.
    pub day: Option<i64>,
    /// The right moves so far, with the defence's.
    #[sqlx(try_from = "Notation")]
    pub moves: Line,
    pub mistakes: u32,
    pub is_hinted: bool,
    /// The moves up to and including the last wrong one.
    #[sqlx(try_from = "Notation")]
    pub last_mistake: Line,
    pub progress: Progress,
    pub shown_at: Time,
}

impl Attempt {
    pub fn is_open_at(&self, played: usize) -> bool {
        self.progress == Progress::Open && self.moves.len() == played
    }

    /// The same wrong move twice running is a second tap, and one mistake.
    pub fn count_mistake(&mut self, mv: Move) {
        let mistake = Line(self.moves.iter().copied().chain([mv]).collect());
        self.mistakes += u32::from(mistake.0 != self.last_mistake.0);
        self.last_mistake = mistake;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(rename_all = "snake_case")]
pub enum Progress {
    Open,
    Solved,
    GivenUp,
}

/// A line of the solvers' table.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Solver {
    #[sqlx(flatten)]
    pub member: Member,
    pub rank: u32,
    /// Daily puzzles solved on consecutive days, up to today or yesterday.
    #[sqlx(rename = "run")]
    pub streak: u32,
    pub solved: u32,
    pub solved_today: bool,
}
