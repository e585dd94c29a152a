//! Whole games from the shipped openings.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use anyhow::{Result, ensure};
use attangle_engine::even_openings;
use attangle_rules::{Colour, Position, Variant};
use clap::Args;
use fastrand::Rng;

use crate::{
    LEVEL,
    game::{GO_ON, winner},
    tally::Tally,
};

/// The share of games that White should win from any one opening.
const FAIR: RangeInclusive<f64> = 0.4..=0.6;

#[derive(Args)]
pub struct Verify {
    /// The games in all.
    #[arg(long, default_value_t = 2_000)]
    games: usize,
    /// What level 4's nodes are multiplied by.
    #[arg(long, default_value_t = 1)]
    times_nodes: u64,
    /// Fresh games for each opening that falls outside 40 to 60%, as some must by chance.
    #[arg(long)]
    retest: Option<usize>,
}

impl Verify {
    pub fn run(&self, variant: Variant, rng: &mut Rng) -> Result<()> {
        let openings = even_openings(variant);
        ensure!(!openings.is_empty(), "{variant} has no even openings");
        ensure!(self.games >= 2 * openings.len(), "each opening needs at least two games");
        let mut out = io::stdout();
        let mut tallies = Vec::new();
        for (index, opening) in openings.iter().enumerate() {
            let white = self.play(opening, (self.games - index).div_ceil(openings.len()), rng);
            writeln!(out, "{opening}\t{white}")?;
            tallies.push(white);
        }
        let total = Tally {
            wins: tallies.iter().map(|tally| tally.wins).sum(),
            games: tallies.iter().map(|tally| tally.games).sum(),
        };
        writeln!(out, "White won {total}")?;
        let (seen, by_chance) = scatter(&tallies, total.share());
        writeln!(out, "Openings scatter by {seen:.1} points, and by {by_chance:.1} from chance")?;

        let Some(games) = self.retest else { return Ok(()) };
        for (opening, first) in openings.iter().zip(tallies) {
            if !FAIR.contains(&first.share()) {
                writeln!(out, "{opening}\tretested: {}", self.play(opening, games, rng))?;
            }
        }
        Ok(())
    }

    /// White's wins from an opening, turned at random for each game.
    fn play(&self, opening: &Position, games: usize, rng: &mut Rng) -> Tally {
        let turned: Vec<_> = opening.symmetries().collect();
        let mut white = Tally::default();
        for _ in 0..games {
            let won = winner(turned[rng.usize(..turned.len())], rng, |position, seed| {
                LEVEL.choose_with_more_nodes(self.times_nodes, position, seed, &GO_ON)
            });
            white.record(won == Colour::White);
        }
        white
    }
}

/// In percentage points, the standard deviation of the shares, and what it would be if every
/// opening's true share were `mean`.
fn scatter(tallies: &[Tally], mean: f64) -> (f64, f64) {
    let count = tallies.len() as f64;
    let seen: f64 = tallies.iter().map(|tally| (tally.share() - mean).powi(2)).sum();
    let luck: f64 = tallies.iter().map(|tally| mean * (1.0 - mean) / f64::from(tally.games)).sum();
    (100.0 * (seen / (count - 1.0)).sqrt(), 100.0 * (luck / count).sqrt())
}
