//! Fits the evaluation by self-play: `play` writes samples, and `fit` turns them into weights.
//! `search` tunes the search's parameters.

#[path = "../common/mod.rs"]
mod common;
mod model;
mod optimiser;
mod row;
mod spsa;
#[path = "../common/weights.rs"]
mod weights;

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use attangle_engine::{
    Engine,
    evaluation::{Network, layout::ROWS},
};
use attangle_rules::{Position, Variant};
use clap::Parser;
use fastrand::Rng;

use crate::{
    model::{Losses, Sample, differentiate},
    optimiser::Optimiser,
    row::Row,
};

/// Grand's games are longer, so it gets fewer.
const VARIANTS: [Variant; 5] =
    [Variant::Classic, Variant::Modern, Variant::Classic, Variant::Modern, Variant::Grand];

/// How often a move is random. The search must also judge the positions after bad moves.
const STRAY: f32 = 0.08;

/// The share of a position's label that comes from how the game went on, as in TD(λ).
const LAMBDA: f32 = 0.7;

const BATCH: usize = 1_024;

/// One part in this many is kept back, from the end of the last file, to measure the fit.
const HELD_OUT: usize = 50;

#[derive(Parser)]
enum Command {
    /// Prints positions from self-play, each with the mover's chance of winning and best move.
    Play {
        /// A file of weights, or `blank` to start from nothing.
        #[arg(value_parser = weights::load)]
        weights: &'static Network,
        #[arg(long, default_value_t = 5_000)]
        games: usize,
        /// For each move.
        #[arg(long, default_value_t = 2_000)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Fits new weights to files of samples.
    Fit {
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        #[arg(long)]
        out: PathBuf,
        #[arg(long, default_value_t = 10)]
        epochs: usize,
        /// The first learning rate, which falls evenly to nothing.
        #[arg(long, default_value_t = 0.005)]
        rate: f32,
        /// How strongly weights are drawn towards zero.
        #[arg(long, default_value_t = 0.04)]
        decay: f32,
    },
    /// Tunes the search's parameters in games between perturbed copies, and prints them.
    Search {
        /// The number of openings. Each is played twice.
        #[arg(long, default_value_t = 1_500)]
        pairs: u32,
        /// Milliseconds of processor time for each move.
        #[arg(long, default_value_t = 3)]
        movetime: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play { weights, games, nodes, seed } => play(weights, games, nodes, seed),
        Command::Search { pairs, movetime, seed } => {
            println!("{:#?}", spsa::tune(pairs, Duration::from_millis(movetime), seed));
            Ok(())
        }
        Command::Fit { samples, out, epochs, rate, decay } => {
            let files: Vec<_> = samples.iter().map(|path| read(path)).collect::<Result<_>>()?;
            let fitted = fit(files.concat(), epochs, rate, decay)?;
            fs::write(&out, fitted.to_bytes())
                .with_context(|| format!("cannot write {}", out.display()))
        }
    }
}

fn play(network: &'static Network, games: usize, nodes: u64, seed: u64) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for (game, &variant) in (1..=games).zip(VARIANTS.iter().cycle()) {
        let engine = Engine::new(1, rng.u64(..)).with_network(network);
        let turns = common::self_play(engine, Position::new(variant), nodes, STRAY, &mut rng);
        // Whoever is to move when the game is over has lost.
        let mut label = 0.0;
        for turn in turns.iter().rev() {
            let seen_through = turn.analysis.score.moves_to_win();
            let lambda = if turn.strayed || seen_through.is_some() { 0.0 } else { LAMBDA };
            label = lambda * (1.0 - label) + (1.0 - lambda) * turn.analysis.score.chances();
            // The search never asks for an estimate where the mover wins at once.
            if seen_through != Some(1) {
                writeln!(out, "{}\t{label:.4}\t{}", turn.position, turn.analysis.best)?;
            }
        }
        if game % 1_000 == 0 {
            eprintln!("{game} of {games} games");
        }
    }
    Ok(out.flush()?)
}

fn read(path: &Path) -> Result<Vec<Sample>> {
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let parse = |line: &str| -> Result<Sample> {
        let [position, label, best] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("expected a position, a label and a move, with tabs between")
        };
        Ok(Sample { position: position.parse()?, label: label.parse()?, best: best.parse()? })
    };
    let lines = text.lines().zip(1..);
    lines.map(|(line, n)| parse(line).with_context(|| format!("{name}, line {n}"))).collect()
}

fn fit(mut samples: Vec<Sample>, epochs: usize, rate: f32, decay: f32) -> Result<Optimiser> {
    ensure!(samples.len() >= BATCH, "{} samples are too few to fit", samples.len());
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    let mut rng = Rng::with_seed(0);
    let mut optimiser = Optimiser::new(decay, &mut rng);
    let mut gradient = vec![Row::default(); ROWS];
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        rng.shuffle(&mut samples);
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            let progress = (epoch * batches + index) as f32 / (epochs * batches) as f32;
            differentiate(&optimiser.weights, batch, &mut gradient);
            optimiser.step(&gradient, rate * (1.0 - progress));
        }
        let [seen, unseen] = [&samples[..held_out.len()], &held_out].map(|set| {
            let Losses { value, policy } = differentiate(&optimiser.weights, set, &mut gradient);
            format!("squared error {value:.5}, policy loss {policy:.3}")
        });
        eprintln!("epoch {} of {epochs}: {seen}; held out: {unseen}", epoch + 1);
    }
    Ok(optimiser)
}
