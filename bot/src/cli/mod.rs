//! The command line, with one file for each subcommand.

mod backup;
mod demo;
mod doctor;
mod logging;
mod perft;
mod render;
mod replay;
mod restore;
mod run;
mod solve;
mod ugi;

use std::{
    io::{ErrorKind, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use anyhow::Context;
use attangle_rules::Position;
use clap::{Args, Parser, Subcommand};

/// A Discord bot for Attangle, Dieter Stein's stacking game
#[derive(Parser)]
#[command(name = "attangle", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default). Settings come from the environment or .env
    Run,
    /// Try the bot in a browser, with no Discord account
    Demo {
        /// The loopback port to listen on [default: any free one]
        #[arg(long)]
        port: Option<u16>,
        /// Open on a club of a dozen made-up members, with a league in its third edition
        #[arg(long)]
        sample: bool,
    },
    /// Check a game record, then print its final position and its winner
    Replay {
        /// The record, or - for standard input
        file: PathBuf,
    },
    /// Draw a position
    Render {
        #[command(flatten)]
        position: PositionArg,
        /// The file to write: a JPEG or a WebP if its name says so, and otherwise a PNG
        #[arg(long)]
        out: PathBuf,
    },
    /// Count the sequences of legal moves of a given length
    Perft {
        depth: u32,
        #[command(flatten)]
        position: PositionArg,
    },
    /// Print every move that forces a win within a number of own moves
    Solve {
        #[arg(value_parser = clap::value_parser!(u8).range(1..))]
        moves: u8,
        #[command(flatten)]
        position: PositionArg,
    },
    /// Run the engine on standard input and output, speaking UGI
    Ugi,
    /// Copy the database, even while the bot runs
    Backup {
        /// The new file to write
        file: PathBuf,
    },
    /// Put a backup in the database's place, while the bot is stopped
    Restore {
        /// The backup, which is left as it is
        file: PathBuf,
    },
    /// Check the settings, the token, the database, its backups and the disk
    Doctor,
}

#[derive(Args)]
struct PositionArg {
    /// A variant's name for its start, or a position such as "classic ..../...../....../...w.../....../...../.... b"
    #[arg(required = true)]
    position: Vec<String>,
}

impl PositionArg {
    /// A position has spaces, and works with or without quotes around it.
    fn read(&self) -> anyhow::Result<Position> {
        self.position.join(" ").parse().context("cannot read the position")
    }
}

pub fn main() -> ExitCode {
    let is_closed_pipe = |error: &anyhow::Error| {
        error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    };
    match execute(Cli::parse().command.unwrap_or(Command::Run)) {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("attangle: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn execute(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Run => block_on(run::run()),
        Command::Demo { port, sample } => block_on(demo::run(port, sample)),
        Command::Replay { file } => replay::run(&file),
        Command::Render { position, out } => render::run(position.read()?, &out),
        Command::Perft { depth, position } => perft::run(depth, position.read()?),
        Command::Solve { moves, position } => solve::run(moves, position.read()?),
        Command::Ugi => ugi::run(),
        Command::Backup { file } => block_on(backup::run(&file)),
        Command::Restore { file } => block_on(restore::run(&file)),
        Command::Doctor => block_on(doctor::run()),
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // Drawing, searching and SQL have threads of their own. A second async one only adds wake-ups
    // while the writer is held, which costs a fifth of the throughput.
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    // What those threads have answered goes first, since it may hold the writer.
    let runtime = builder.worker_threads(1).global_queue_interval(1).enable_all().build()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

/// Unlike `println!`, doesn't panic when the reader has gone.
fn print(line: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

/// Starts listening for Ctrl-C and for a request to terminate, and resolves on the first.
#[cfg(unix)]
fn stop_signal() -> anyhow::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> anyhow::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
