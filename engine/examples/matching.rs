//! Measures how well a `Matcher` fits players whose strength is fixed.

#[path = "common/game.rs"]
mod game;
#[path = "common/tally.rs"]
mod tally;

use std::io::{self, Write};

use anyhow::Result;
use attangle_engine::{Matcher, Strength};
use attangle_rules::{Colour, Position, Variant};
use clap::Parser;
use fastrand::Rng;

use crate::{
    game::{GO_ON, winner},
    tally::Tally,
};

/// The games in which the matcher finds its strength, and those that are then counted.
const WARM_UP: usize = 10;
const COUNTED: usize = 40;

/// Plays series of 50 games, each with a new matcher, and prints its wins in games 11 to 50.
#[derive(Parser)]
struct Options {
    /// The strengths of the fixed players, in hundredths of a level.
    #[arg(required = true)]
    players: Vec<u16>,
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The series against each player.
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    series: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> Result<()> {
    let Options { players, variant, series: count, seed } = Options::parse();
    let mut rng = Rng::with_seed(seed);
    for hundredths in players {
        let player = Strength::from_hundredths(hundredths);
        let mut total = Tally::default();
        let mut wins = Vec::new();
        for _ in 0..count {
            let counted = series(player, variant, &mut rng).split_off(WARM_UP);
            counted.iter().for_each(|&won| total.record(won));
            wins.push(counted.iter().filter(|&&won| won).count());
        }
        wins.sort_unstable();
        writeln!(io::stdout(), "against {hundredths}: {total}; of {COUNTED} a series: {wins:?}")?;
    }
    Ok(())
}

/// Whether the matcher won each game. Colours are drawn at random.
fn series(player: Strength, variant: Variant, rng: &mut Rng) -> Vec<bool> {
    let mut matcher = Matcher::default();
    let game = |_| {
        let colour = Colour::ALL[usize::from(rng.bool())];
        let won = colour
            == winner(Position::new(variant), rng, |position, seed| {
                let mover = if position.turn() == colour { matcher.strength() } else { player };
                mover.choose(position, seed, &GO_ON)
            });
        matcher = matcher.after_game(!won);
        won
    };
    (0..WARM_UP + COUNTED).map(game).collect()
}
