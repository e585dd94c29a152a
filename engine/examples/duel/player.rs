use std::{str::FromStr, sync::atomic::AtomicBool, time::Duration};

use anyhow::{Context, Error, Result, bail};
use attangle_engine::{Engine, Level, Limits, evaluation::Network};
use attangle_rules::{Move, Position};
use cpu_time::ThreadTime;
use fastrand::Rng;

use crate::{uct, weights};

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

#[derive(Clone, Copy)]
pub enum Player {
    Engine(Budget, &'static Network),
    Uct(Budget, f32),
    Level(Level),
    Random,
}

/// A player during one game.
pub type Mind = Box<dyn FnMut(&Position) -> Option<Move>>;

impl Player {
    pub fn sit_down(self, mut rng: Rng) -> Mind {
        let stop = AtomicBool::new(false);
        match self {
            Self::Engine(budget, network) => {
                let mut engine = Engine::new(MEGABYTES, rng.u64(..)).with_network(network);
                let limits = match budget {
                    Budget::Time(time) => Limits::default().time(time).clock(cpu_time),
                    Budget::Nodes(nodes) => Limits::default().nodes(nodes),
                };
                Box::new(move |position| Some(engine.search(position, limits, &stop)?.best))
            }
            Self::Uct(budget, exploration) => {
                Box::new(move |position| uct::choose(position, budget, exploration, &mut rng))
            }
            Self::Level(level) => {
                Box::new(move |position| level.choose(position, rng.u64(..), &stop))
            }
            Self::Random => Box::new(move |position| rng.choice(position.legal_moves())),
        }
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
            ["uct", budget] => Self::Uct(budget.parse()?, EXPLORATION),
            ["uct", budget, exploration] => Self::Uct(budget.parse()?, exploration.parse()?),
            ["level", number] => {
                let level = number.parse().ok().and_then(Level::from_number);
                Self::Level(level.context("levels run from 1 to 5")?)
            }
            ["random"] => Self::Random,
            _ => bail!(
                "expected engine:BUDGET[:WEIGHTS], uct:BUDGET[:EXPLORATION], level:N or random"
            ),
        })
    }
}
