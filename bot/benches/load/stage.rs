//! A sandbox with one large server, and the process that serves it.

use std::{fmt, path::PathBuf, process::Command, time::Duration};

use attangle::model::{ClubId, UserId};
use attangle_sandbox::{Member, Options, Profile, Sandbox, Server};
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};

use crate::{
    floor, history,
    process::{Host, Process},
    scaled,
};

/// Enough for the players, and for the members whom scenarios use.
const FEWEST_MEMBERS: usize = 300;
const GAMES_FOR_EACH_MEMBER: usize = 10;

#[derive(Clone, PartialEq)]
pub enum Program {
    Floor,
    /// An earlier release's binary.
    Baseline(PathBuf),
    Ours,
}

impl Program {
    /// The binary that `LOAD_BASELINE` names, if any, and ours.
    pub fn bots() -> impl Iterator<Item = Self> {
        let baseline = std::env::var_os("LOAD_BASELINE");
        let baseline = baseline.map(|path| std::fs::canonicalize(path).expect("LOAD_BASELINE"));
        baseline.map(Self::Baseline).into_iter().chain([Self::Ours])
    }

    fn command(&self) -> Command {
        match self {
            Self::Floor => {
                let mut command = Command::new(std::env::current_exe().unwrap());
                command.arg(floor::ARGUMENT);
                command
            }
            Self::Baseline(path) => Command::new(path),
            Self::Ours => Command::new(env!("CARGO_BIN_EXE_attangle")),
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Floor => "The floor",
            Self::Baseline(_) => "The baseline",
            Self::Ours => "This version",
        })
    }
}

pub struct Stage {
    pub program: Program,
    pub stored_games: usize,
    pub sandbox: Sandbox,
    pub server: Server,
    /// The first is an organiser.
    pub members: Vec<Member>,
    process: Process,
    host: Host,
}

impl Stage {
    /// With an empty database, which any version can make.
    pub async fn new(program: Program) -> Self {
        Self::start(program, Sandbox::options().forgetful(), 10_000, 0).await
    }

    pub async fn with_history(members: usize) -> Self {
        Self::start(Program::Ours, Sandbox::options().forgetful(), members, GAMES_FOR_EACH_MEMBER)
            .await
    }

    /// Its sandbox keeps every request.
    pub async fn recorded(program: Program) -> Self {
        Self::start(program, Sandbox::options(), 0, 0).await
    }

    async fn start(program: Program, options: Options, size: usize, games_each: usize) -> Self {
        let size = scaled(size).max(FEWEST_MEMBERS);
        let sandbox = options.start().await.unwrap();
        let server = sandbox.add_server("Club");
        let mut members = vec![server.add_member(Profile::new("p0").administrator())];
        members.extend((1..size).map(|index| server.add_member(format!("p{index}"))));
        let host = Host::for_sandbox(&sandbox);
        let stored_games = size * games_each;
        if stored_games > 0 {
            let users: Vec<_> = members.iter().map(|it| UserId(it.id().get() as i64)).collect();
            let club = ClubId(server.id().get() as i64);
            history::write(&host.path("attangle.db"), club, &users, stored_games).await;
        }
        let mut command = program.command();
        command.current_dir(host.path("")).env_clear();
        command.env("DISCORD_API_URL", sandbox.url()).env("DISCORD_TOKEN", sandbox.token());
        let process = host.spawn(&mut command);
        sandbox.wait_until_ready().await;
        Self { program, stored_games, sandbox, server, members, process, host }
    }

    /// Opens the running bot's database, to set a scene or to see how far it has got.
    pub async fn database(&self) -> SqliteConnection {
        SqliteConnectOptions::new().filename(self.host.path("attangle.db")).connect().await.unwrap()
    }

    /// Waits until there are no such `rows`, which are a table and a condition.
    pub async fn until_no(&self, rows: &str) {
        let mut db = self.database().await;
        let sql = format!("SELECT EXISTS (SELECT 1 FROM {rows})");
        while sqlx::query_scalar(AssertSqlSafe(&*sql)).fetch_one(&mut db).await.unwrap() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    /// Waits until the bot has done all that is due.
    pub async fn settle(&self) {
        self.until_no("jobs WHERE due_at <= 1000 * unixepoch('subsec')").await;
    }

    /// The process's resident memory now and at its peak, where the system is Linux.
    pub fn memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id()));
        let megabytes = |name: &str| {
            let rest = status.as_ref().ok()?.split_once(name)?.1;
            Some(rest.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
        };
        match (megabytes("VmRSS:"), megabytes("VmHWM:")) {
            (Some(now), Some(peak)) => format!("{now:.1} MB now, {peak:.1} MB at the peak"),
            _ => "unknown".into(),
        }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if self.program == Program::Ours && !std::thread::panicking() {
            assert_eq!(self.sandbox.violations(), []);
        }
    }
}
