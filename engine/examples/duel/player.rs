use std::{
    str::FromStr,
    sync::{LazyLock, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::{Context, Error, Result, bail};
use attangle_engine::{Engine, Level, Limits, Strength, evaluation::Network};
use attangle_rules::{Move, Position};
use cpu_time::ThreadTime;
use fastrand::Rng;

use crate::{
    uct,
    ugi::{Connection, Process},
    weights,
};

/// The best of those tried in matches between baselines.
const EXPLORATION: f32 = 0.35;

const MEGABYTES: usize = 4;

/// The time that this thread has had on a core, which other load on the machine doesn't add to.
pub fn cpu_time() -> Duration {
    ThreadTime::now().as_duration()
}

/// What a player may spend on each move.
#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    Nodes(u64),
}

#[derive(Clone)]
pub enum Player {
    Engine(Budget, &'static Network),
    Ugi(Budget, String),
    Uct(Budget, f32),
    Strength(Strength),
    Random,
}

/// A move, and the nodes searched for it if the player counts them.
pub struct Reply {
    pub mv: Move,
    pub nodes: Option<u64>,
}

/// A player during a match.
pub struct Seat {
    mind: Mind,
    rng: Rng,
}

enum Mind {
    Engine { engine: Box<Engine>, network: &'static Network, limits: Limits },
    Ugi { connection: Connection, budget: Budget, _process: Process },
    Uct(Budget, f32),
    Strength(Strength),
    Random,
}

impl Player {
    pub fn sit_down(&self, rng: Rng) -> Result<Seat> {
        let mind = match *self {
            Self::Engine(budget, network) => {
                let limits = match budget {
                    Budget::Time(time) => Limits::default().time(time).clock(cpu_time),
                    Budget::Nodes(nodes) => Limits::default().nodes(nodes),
                };
                Mind::Engine { engine: Box::new(Engine::new(0, 0)), network, limits }
            }
            Self::Ugi(budget, ref command) => {
                let (process, connection) = Process::start(command)?;
                Mind::Ugi { connection, budget, _process: process }
            }
            Self::Uct(budget, exploration) => Mind::Uct(budget, exploration),
            Self::Strength(strength) => Mind::Strength(strength),
            Self::Random => Mind::Random,
        };
        Ok(Seat { mind, rng })
    }
}

impl Seat {
    pub fn new_game(&mut self) -> Result<()> {
        match &mut self.mind {
            Mind::Engine { engine, network, .. } => {
                **engine = Engine::new(MEGABYTES, self.rng.u64(..)).with_network(network);
            }
            Mind::Ugi { connection, .. } => connection.new_game()?,
            Mind::Uct(..) | Mind::Strength(_) | Mind::Random => {}
        }
        Ok(())
    }

    pub fn choose(&mut self, position: &Position) -> Result<Reply> {
        let stop = AtomicBool::new(false);
        let mut nodes = None;
        let mv = match self.mind {
            Mind::Engine { ref mut engine, limits, .. } => {
                let analysis = engine.search(position, limits, &stop);
                nodes = analysis.as_ref().map(|analysis| analysis.nodes);
                analysis.map(|analysis| analysis.best)
            }
            Mind::Ugi { ref mut connection, budget, .. } => {
                return connection.choose(position, budget);
            }
            Mind::Uct(budget, exploration) => {
                uct::choose(position, budget, exploration, &mut self.rng)
            }
            Mind::Strength(strength) => strength.choose(position, self.rng.u64(..), &stop),
            Mind::Random => self.rng.choice(position.legal_moves()),
        };
        Ok(Reply { mv: mv.context("it found no move")?, nodes })
    }

    /// The clock that times this player. Another process's CPU clock is out of reach.
    pub fn clock(&self) -> Duration {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        if matches!(self.mind, Mind::Ugi { .. }) { EPOCH.elapsed() } else { cpu_time() }
    }
}

impl FromStr for Budget {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let budget = match text.strip_suffix("ms") {
            Some(millis) => millis.parse().map(Duration::from_millis).map(Self::Time),
            None => text.parse().map(Self::Nodes),
        };
        budget
            .with_context(|| format!("{text:?} is neither a time, such as 100ms, nor a node count"))
    }
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.splitn(3, ':').collect::<Vec<_>>()[..] {
            ["engine", budget] => Self::Engine(budget.parse()?, Network::shipped()),
            ["engine", budget, file] => Self::Engine(budget.parse()?, weights::load(file)?),
            ["ugi", budget, command] => Self::Ugi(budget.parse()?, command.to_owned()),
            ["uct", budget] => Self::Uct(budget.parse()?, EXPLORATION),
            ["uct", budget, exploration] => Self::Uct(budget.parse()?, exploration.parse()?),
            ["level", number] => {
                let level = number.parse().ok().and_then(Level::from_number);
                Self::Strength(level.context("levels run from 1 to 5")?.into())
            }
            ["strength", hundredths] => {
                Self::Strength(Strength::from_hundredths(hundredths.parse()?))
            }
            ["random"] => Self::Random,
            _ => bail!(
                "expected engine:BUDGET[:WEIGHTS], ugi:BUDGET:COMMAND, uct:BUDGET[:EXPLORATION], \
                 level:N, strength:N or random"
            ),
        })
    }
}
