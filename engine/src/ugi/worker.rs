//! The thread that searches, so that the other can keep listening.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::Receiver,
    },
    thread,
    time::Duration,
};

use attangle_rules::Position;

use super::Output;
use crate::{Analysis, Engine, Limits};

/// A request to search.
pub(super) struct Job {
    pub position: Position,
    /// With none, the answer waits for `stop`, whose setter must unpark the worker.
    pub limits: Option<Limits>,
    pub stop: Arc<AtomicBool>,
    pub megabytes: usize,
    /// Whether to forget earlier searches.
    pub afresh: bool,
}

/// Answers each job in turn with one `bestmove`.
pub(super) fn work(jobs: Receiver<Job>, output: &Output<impl Write>) -> io::Result<()> {
    let mut kept = None;
    for Job { position, limits, stop, megabytes, afresh } in jobs {
        kept.take_if(|_| afresh);
        let engine = kept.get_or_insert_with(|| Engine::new(megabytes, 0));
        let report = |analysis: &Analysis, time| {
            // Nobody is listening, and writing `bestmove` will report it.
            if output.say(info(analysis, time)).is_err() {
                stop.store(true, Ordering::Relaxed);
            }
        };
        let moves = position.legal_moves();
        let found =
            engine.search_among(&position, &moves, limits.unwrap_or_default(), &stop, report);
        let Some(analysis) = found else {
            output.say("info string the game is over\nbestmove none")?;
            continue;
        };
        while limits.is_none() && !stop.load(Ordering::Relaxed) {
            thread::park();
        }
        output.say(format_args!("bestmove {}", analysis.best))?;
    }
    Ok(())
}

fn info(analysis: &Analysis, time: Duration) -> String {
    let Analysis { score, line, depth, nodes, .. } = analysis;
    let score = match score.moves_to_win() {
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {}", score.points()),
    };
    let line = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    format!("info depth {depth} score {score} time {} nodes {nodes} pv {line}", time.as_millis())
}
