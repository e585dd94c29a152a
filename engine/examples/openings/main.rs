//! Finds the even openings of `data/openings.txt`, and measures those that are shipped.

mod find;
#[path = "../common/game.rs"]
mod game;
#[path = "../common/tally.rs"]
mod tally;

use std::io::{self, Write};

use anyhow::{Result, ensure};
use attangle_engine::{Level, even_openings};
use attangle_rules::{Colour, Variant};
use clap::{Parser, Subcommand};
use fastrand::Rng;

use crate::{
    game::{GO_ON, winner},
    tally::Tally,
};

/// The level at which the openings are even.
const LEVEL: Level = Level::ALL[3];

/// Finds and measures even openings.
#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    task: Task,
    #[arg(long, global = true, default_value_t)]
    variant: Variant,
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
}

#[derive(Subcommand)]
enum Task {
    /// Prints the most even openings of three stones, no two alike under symmetry.
    Find {
        #[arg(long, default_value_t = 100)]
        count: usize,
    },
    /// Lets level 4 play itself from each shipped opening in turn, and prints White's wins.
    Verify {
        /// The games in all.
        #[arg(long, default_value_t = 2_000)]
        games: usize,
        /// What level 4's nodes are multiplied by.
        #[arg(long, default_value_t = 1)]
        times_nodes: u64,
    },
}

fn main() -> Result<()> {
    let Options { task, variant, seed } = Options::parse();
    let mut rng = Rng::with_seed(seed);
    match task {
        Task::Find { count } => {
            for opening in find::most_even(variant, count, &mut rng) {
                writeln!(io::stdout(), "{opening}")?;
            }
            Ok(())
        }
        Task::Verify { games, times_nodes } => verify(variant, games, times_nodes, &mut rng),
    }
}

fn verify(variant: Variant, games: usize, times_nodes: u64, rng: &mut Rng) -> Result<()> {
    let openings = even_openings(variant);
    ensure!(!openings.is_empty(), "{variant} has no even openings");
    let mut total = Tally::default();
    for (index, opening) in openings.iter().enumerate().take(games) {
        let turned: Vec<_> = opening.symmetries().collect();
        let mut white = Tally::default();
        for _ in (index..games).step_by(openings.len()) {
            let start = turned[rng.usize(..turned.len())];
            let won = winner(start, rng, |position, seed| {
                LEVEL.choose_with_more_nodes(times_nodes, position, seed, &GO_ON)
            });
            white.record(won == Colour::White);
            total.record(won == Colour::White);
        }
        writeln!(io::stdout(), "{opening}\t{white}")?;
    }
    Ok(writeln!(io::stdout(), "White won {total}")?)
}
