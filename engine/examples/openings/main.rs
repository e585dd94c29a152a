//! Finds the even openings of `data/openings.txt`, and measures those that are shipped.

mod find;
#[path = "../common/game.rs"]
mod game;
#[path = "../common/tally.rs"]
mod tally;
mod verify;

use std::io::{self, Write};

use anyhow::Result;
use attangle_engine::Level;
use attangle_rules::Variant;
use clap::{Parser, Subcommand};
use fastrand::Rng;

use crate::verify::Verify;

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
    Verify(Verify),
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
        Task::Verify(verify) => verify.run(variant, &mut rng),
    }
}
