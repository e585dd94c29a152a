use std::{fmt, sync::atomic::AtomicBool, time::Duration};

use attangle_rules::{Move, Position};
use fastrand::Rng;

use crate::{
    Limits, Score,
    evaluation::Network,
    search::{Memory, Parameters, RootMove, Search},
};

/// A searcher, which remembers what it learns from one search to the next.
///
/// Two engines with the same size and seed, asked the same questions with no time limit, give the
/// same answers.
pub struct Engine {
    memory: Memory,
    /// Other weights than the shipped ones, which need not even load while tuning new features.
    network: Option<&'static Network>,
    parameters: Parameters,
    rng: Rng,
    variety: i32,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// Its worth to the player making it.
    pub score: Score,
    /// The play expected, starting with `best`.
    pub line: Vec<Move>,
    /// The last depth completed, in plies.
    pub depth: u8,
    /// The number of positions visited.
    pub nodes: u64,
}

impl Engine {
    /// An engine with a transposition table of this size. The seed decides between equal moves.
    pub fn new(megabytes: usize, seed: u64) -> Self {
        Self {
            memory: Memory::new(megabytes),
            network: None,
            parameters: Parameters::TUNED,
            rng: Rng::with_seed(seed),
            variety: 0,
        }
    }

    /// Plays with other weights. For the crate's own tools: it may change in any release.
    #[doc(hidden)]
    #[must_use]
    pub fn with_network(self, network: &'static Network) -> Self {
        Self { network: Some(network), ..self }
    }

    /// Searches with other margins. For the crate's own tools: it may change in any release.
    #[doc(hidden)]
    #[must_use]
    pub fn with_parameters(self, parameters: Parameters) -> Self {
        Self { parameters, ..self }
    }

    /// Favours each move by a random amount up to `points`, though never over a forced result.
    pub(crate) fn with_variety(self, points: i32) -> Self {
        Self { variety: points, ..self }
    }

    /// The best move found within the limits, or `None` if the game is over.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        self.search_among(position, &position.legal_moves(), limits, stop, |_, _| {})
    }

    /// Searches only `moves`, which must be legal, and reports each depth with the time taken.
    pub(crate) fn search_among(
        &mut self,
        position: &Position,
        moves: &[Move],
        limits: Limits,
        stop: &AtomicBool,
        report: impl FnMut(&Analysis, Duration),
    ) -> Option<Analysis> {
        let favour = |&mv| RootMove::new(mv, self.rng.i32(0..=self.variety));
        let mut moves: Vec<_> = moves.iter().map(favour).collect();
        self.rng.shuffle(&mut moves);
        let network = self.network.unwrap_or_else(Network::shipped);
        Search::new(&mut self.memory, network, &self.parameters, limits, stop)
            .iterative_deepening(position, moves, report)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
