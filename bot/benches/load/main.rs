//! The built binary under load, beside a floor. `docs/performance.md` explains the scenarios.

mod arena;
mod baseline;
mod bounded;
mod costs;
mod event;
mod floor;
mod history;
mod lobby;
mod pairing;
mod players;
#[allow(dead_code, reason = "the stories use the rest")]
#[path = "../../tests/stories/support/process.rs"]
mod process;
mod reading;
mod scenarios;
#[allow(dead_code, reason = "the stories use the rest")]
#[path = "../../tests/stories/support/scripts.rs"]
mod scripts;
mod stage;
mod timings;

use std::time::Duration;

use stage::{Program, Stage};
use tokio::sync::OnceCell;

const USUAL: [&str; 11] = [
    "moves",
    "costs",
    "tables",
    "ladder",
    "lists",
    "neighbours",
    "backlog",
    "plans",
    "replay",
    "lobby",
    "global",
];
/// These run only when they are named.
const LONG: [&str; 4] = ["pairing", "event", "arena", "soak"];

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// How long each rate is measured for.
fn run_time() -> Duration {
    Duration::from_secs(setting("LOAD_SECONDS", 10) as u64)
}

/// A size, which `LOAD_PERCENT` shrinks for trying the benchmark itself out.
fn scaled(size: usize) -> usize {
    (size * setting("LOAD_PERCENT", 100)).div_ceil(100)
}

/// On a real disk, unlike the stories', so that commits cost what they would.
fn scratch_folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let named: Vec<_> =
        args.iter().map(String::as_str).filter(|arg| !arg.starts_with('-')).collect();
    if named == [floor::ARGUMENT] {
        return floor::serve();
    } else if !args.iter().any(|arg| arg == "--bench") {
        // `cargo test --all-targets` runs benchmarks too.
        return;
    }
    if let Some(unknown) = named.iter().find(|it| !USUAL.contains(it) && !LONG.contains(it)) {
        eprintln!("There is no scenario {unknown}. Choose from {USUAL:?} and {LONG:?}.");
        std::process::exit(2);
    }

    // A history is slow to write, so the scenarios that need one share it.
    let stages = [OnceCell::new(), OnceCell::new()];
    let usual = || stages[0].get_or_init(|| Stage::with_history(1_000));
    let large = || stages[1].get_or_init(|| Stage::with_history(10_000));
    for &name in if named.is_empty() { &USUAL[..] } else { &named } {
        let started = std::time::Instant::now();
        match name {
            "moves" => {
                for program in [Program::Floor].into_iter().chain(Program::bots()) {
                    scenarios::moves(&Stage::new(program).await).await;
                }
            }
            "costs" => {
                for program in Program::bots() {
                    costs::count(program).await;
                }
            }
            "tables" => scenarios::tables(large().await).await,
            "ladder" | "lists" => {
                for stage in [usual().await, large().await] {
                    if name == "ladder" {
                        reading::ladder(stage).await
                    } else {
                        reading::lists(stage).await
                    }
                }
            }
            "neighbours" => scenarios::neighbours(large().await).await,
            "backlog" => bounded::backlog([100, 1_000]).await,
            "plans" => bounded::plans([100, 1_000]).await,
            "replay" => bounded::replay([10, 100]).await,
            "lobby" => lobby::of_a_server([200, 2_000]).await,
            "arena" => arena::play().await,
            "global" => lobby::global([100, 10_000]).await,
            "pairing" => pairing::simulate(),
            "event" => drop(tokio::join!(event::start(true), event::start(false))),
            _ => scenarios::soak(large().await).await,
        }
        println!("({name} took {:.0?})\n", started.elapsed());
    }
}
