//! The built binary under load, beside a floor. `docs/performance.md` explains the figures.
//!
//! `cargo bench --bench load -- [moves] [taps] [tables] [ladder] [lists] [neighbours] [pairing]
//! [event] [arena] [soak]`;
//! all but the last three by default.

mod arena;
mod event;
mod floor;
mod history;
mod pairing;
mod players;
#[allow(dead_code, reason = "the stories use the rest")]
#[path = "../../tests/stories/support/process.rs"]
mod process;
mod scenarios;
#[allow(dead_code, reason = "the stories use the rest")]
#[path = "../../tests/stories/support/scripts.rs"]
mod scripts;
mod stage;
mod timings;

use stage::Stage;

/// On a real disk, unlike the stories', so that commits cost what they would.
fn scratch_folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let named: Vec<_> = args.iter().filter(|arg| !arg.starts_with('-')).collect();
    if named == [floor::ARGUMENT] {
        return floor::serve();
    } else if !args.iter().any(|arg| arg == "--bench") {
        // `cargo test --all-targets` runs benchmarks too.
        return;
    }
    let is_named = |name: &str| named.iter().any(|arg| *arg == name);
    let is_wanted = |name| named.is_empty() || is_named(name);

    if is_named("event") {
        tokio::join!(event::start(true), event::start(false));
    }
    if is_named("arena") { arena::play().await; }
if is_wanted("pairing") {
        pairing::simulate();
    }
    if !named.is_empty() && named.iter().all(|it| ["event", "arena", "pairing"].contains(&it.as_str())) {
        return;
    } else if is_wanted("moves") {
        scenarios::moves(&Stage::floor().await).await;
        scenarios::moves(&Stage::with_games(10_000).await).await;
    }
    let large = Stage::with_games(100_000).await;
    if is_wanted("moves") {
        scenarios::moves(&large).await;
    }
    if is_wanted("taps") {
        scenarios::taps(&large).await;
    }
    if is_wanted("tables") {
        scenarios::tables(&large).await;
    }
    if is_wanted("ladder") {
        scenarios::ladder(&large).await;
    }
    if is_wanted("lists") {
        scenarios::lists(&large).await;
    }
    if is_wanted("neighbours") {
        scenarios::neighbours(&large).await;
    }
    if is_named("soak") {
        scenarios::soak(&large).await;
    }
    assert_eq!(large.sandbox.violations(), []);
}
