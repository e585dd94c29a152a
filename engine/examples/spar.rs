//! A sparring partner for `duel`: the engine, or one of its levels, over just enough of UGI.
//!
//! Unlike `attangle ugi`, it measures `movetime` on its CPU clock, so neither other load nor a
//! pause can weaken it. It uses only the stable API, so it also builds in an older checkout.

use std::{io, sync::atomic::AtomicBool, time::Duration};

use anyhow::{Context, Result, bail};
use attangle_engine::{Engine, Level, Limits};
use attangle_rules::Position;
use clap::Parser;
use cpu_time::ThreadTime;

const MEGABYTES: usize = 4;

#[derive(Parser)]
struct Options {
    /// Plays this level, whatever limit `go` gives.
    #[arg(long, value_parser = level)]
    level: Option<Level>,
}

fn level(text: &str) -> Result<Level> {
    text.parse().ok().and_then(Level::from_number).context("levels run from 1 to 5")
}

fn main() -> Result<()> {
    let Options { level } = Options::parse();
    let stop = AtomicBool::new(false);
    let mut rng = fastrand::Rng::with_seed(0);
    let mut engine = Engine::new(MEGABYTES, 0);
    let mut position = Position::new(Default::default());
    for line in io::stdin().lines() {
        let line = line?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["ugi"] => println!("id name Attangle sparring partner\nugiok"),
            ["isready"] => println!("readyok"),
            ["uginewgame"] => engine = Engine::new(MEGABYTES, rng.u64(..)),
            ["position", "fen", ref fields @ ..] => position = fields.join(" ").parse()?,
            ["go", limit, amount] => {
                let best = match level {
                    Some(level) => level.choose(&position, rng.u64(..), &stop),
                    None => engine.search(&position, limits(limit, amount)?, &stop).map(|found| {
                        println!("info depth {} nodes {}", found.depth, found.nodes);
                        found.best
                    }),
                };
                println!("bestmove {}", best.map_or("none".into(), |mv| mv.to_string()));
            }
            ["quit"] => break,
            [] => {}
            _ => bail!("cannot obey {line:?}: `attangle ugi` speaks the whole protocol"),
        }
    }
    Ok(())
}

fn limits(limit: &str, amount: &str) -> Result<Limits> {
    let amount = amount.parse().with_context(|| format!("{amount:?} is not a whole number"))?;
    let limits = Limits::default().clock(|| ThreadTime::now().as_duration());
    match limit {
        "movetime" => Ok(limits.time(Duration::from_millis(amount))),
        "nodes" => Ok(limits.nodes(amount)),
        _ => bail!("the limit must be movetime or nodes, not {limit:?}"),
    }
}
