//! Measures what each handicap is worth.

#[path = "common/game.rs"]
mod game;
#[path = "common/tally.rs"]
mod tally;

use std::io::{self, Write};

use anyhow::Result;
use attangle_engine::{MAX_HANDICAP, Strength, handicap};
use attangle_rules::{Colour, Variant};
use clap::Parser;
use fastrand::Rng;

use crate::{
    game::{GO_ON, winner},
    tally::Tally,
};

/// Prints the receiver's wins with each number of stones, taking each colour in turn.
#[derive(Parser)]
struct Options {
    /// The strength that receives the stones, in hundredths of a level.
    receiver: u16,
    /// The strength that gives them.
    giver: u16,
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The games with each number of stones.
    #[arg(long, default_value_t = 1_000)]
    games: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> Result<()> {
    let Options { receiver, giver, variant, games, seed } = Options::parse();
    let [receiver, giver] = [receiver, giver].map(Strength::from_hundredths);
    let mut rng = Rng::with_seed(seed);
    for stones in 0..=MAX_HANDICAP {
        let mut wins = Tally::default();
        for colour in Colour::ALL.into_iter().cycle().take(games) {
            let won = winner(handicap(variant, colour, stones), &mut rng, |position, seed| {
                let mover = if position.turn() == colour { receiver } else { giver };
                mover.choose(position, seed, &GO_ON)
            });
            wins.record(won == colour);
        }
        writeln!(io::stdout(), "{stones} stones: {wins}")?;
    }
    Ok(())
}
