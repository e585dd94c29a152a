//! Mines puzzles from the engine's own games, and prints them to be added to `data/puzzles.tsv`.

mod common;

use std::{
    collections::HashSet,
    io::{self, Write},
};

use Variant::{Classic, Grand, Modern};
use anyhow::Result;
use attangle_engine::{Engine, Puzzle, puzzles, solver};
use attangle_rules::{Colour, Position, Variant};
use clap::Parser;
use fastrand::Rng;

/// The variants in a set. Each has a puzzle of every length.
const SET: [Variant; 8] = [Classic, Classic, Classic, Classic, Classic, Modern, Modern, Grand];

/// The share of wins in 2 and 3 that begin with a placement.
const QUIET_SHARE: f32 = 0.7;

/// Low, so that games end with tactics rather than a slow squeeze.
const NODES: u64 = 150;
const STRAY: f32 = 0.05;

/// A puzzle offers at least this many moves, so that it cannot be solved by elimination.
const FEWEST_MOVES: usize = 10;
/// Likewise for the captures on offer, where the solution is one of them.
const FEWEST_CAPTURES: usize = 4;

/// Prints new puzzles, none like another or like one already shipped.
#[derive(Parser)]
struct Options {
    /// The number of sets of 24: wins in 1, 2 and 3, in classic, modern and grand as 5 to 2 to 1.
    #[arg(long, default_value_t = 30)]
    sets: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The kind of puzzle being looked for.
#[derive(Clone, Copy)]
struct Wanted {
    variant: Variant,
    wins_in: u8,
    quiet: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut rng = Rng::with_seed(options.seed);
    let mut known: HashSet<_> =
        puzzles().iter().flat_map(|puzzle| puzzle.position.symmetries()).collect();
    for set in 1..=options.sets {
        for wanted in shuffled_set(&mut rng) {
            let Puzzle { position, wins_in, solution } = loop {
                let found = mine_game(wanted, &mut rng);
                if let Some(puzzle) = found.filter(|puzzle| !known.contains(&puzzle.position)) {
                    break puzzle;
                }
            };
            known.extend(position.symmetries());
            writeln!(io::stdout(), "{position}\t{wins_in}\t{solution}")?;
        }
        eprintln!("{set} of {} sets", options.sets);
    }
    Ok(())
}

/// A set in random order, in which each run of three has every length.
fn shuffled_set(rng: &mut Rng) -> Vec<Wanted> {
    let mut variants = [SET; 3];
    variants.iter_mut().for_each(|variants| rng.shuffle(variants));
    let run = |index: usize| {
        let mut run = [1, 2, 3].map(|wins_in| Wanted {
            variant: variants[usize::from(wins_in - 1)][index],
            wins_in,
            quiet: wins_in > 1 && rng.f32() < QUIET_SHARE,
        });
        rng.shuffle(&mut run);
        run
    };
    (0..SET.len()).flat_map(run).collect()
}

/// At most one puzzle comes from a game, so that none is the ending of another.
fn mine_game(wanted: Wanted, rng: &mut Rng) -> Option<Puzzle> {
    let engine = Engine::new(1, rng.u64(..));
    let turns = common::self_play(engine, Position::new(wanted.variant), NODES, STRAY, rng);
    let mut positions = turns.iter().map(|turn| turn.position);
    positions.find_map(|position| as_puzzle(position, wanted))
}

fn as_puzzle(position: Position, wanted: Wanted) -> Option<Puzzle> {
    let Wanted { wins_in, quiet, .. } = wanted;
    let suits = position.turn() == Colour::White
        && position.legal_moves().len() >= FEWEST_MOVES
        && (quiet || position.capture_count() >= FEWEST_CAPTURES)
        && solver::wins_in(&position, wins_in) == Some(wins_in);
    if !suits {
        return None;
    }
    let [solution] = solver::winning_moves(&position, wins_in)[..] else { return None };
    (solution.is_capture() != quiet).then_some(Puzzle { position, wins_in, solution })
}
