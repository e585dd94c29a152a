//! A sandbox with one large server, and the process that serves it.

use std::process::Command;

use attangle::model::{ClubId, UserId};
use attangle_sandbox::{Member, Profile, Sandbox, Server};

use crate::{
    floor, history,
    process::{Host, Process},
};

const MEMBERS: usize = 10_000;

pub struct Stage {
    /// `None` for the floor.
    pub stored_games: Option<usize>,
    pub sandbox: Sandbox,
    pub server: Server,
    /// The first is an organiser.
    pub members: Vec<Member>,
    process: Process,
    _host: Host,
}

impl Stage {
    pub async fn floor() -> Self {
        Self::start(None).await
    }

    pub async fn with_games(count: usize) -> Self {
        Self::start(Some(count)).await
    }

    async fn start(stored_games: Option<usize>) -> Self {
        let sandbox = Sandbox::options().forgetful().start().await.unwrap();
        let server = sandbox.add_server("Club");
        let mut members = vec![server.add_member(Profile::new("p0").administrator())];
        members.extend((1..MEMBERS).map(|index| server.add_member(format!("p{index}"))));
        let host = Host::for_sandbox(&sandbox);
        let process = if let Some(count) = stored_games {
            let users: Vec<_> = members.iter().map(|it| UserId(it.id().get() as i64)).collect();
            let server = ClubId(server.id().get() as i64);
            history::write(&host.path("attangle.db"), server, &users, count).await;
            host.start(&sandbox).await
        } else {
            let mut command = Command::new(std::env::current_exe().unwrap());
            command.arg(floor::ARGUMENT).current_dir(host.path("")).env_clear();
            command.env("DISCORD_API_URL", sandbox.url()).env("DISCORD_TOKEN", sandbox.token());
            let process = host.spawn(&mut command);
            sandbox.wait_until_ready().await;
            process
        };
        Self { stored_games, sandbox, server, members, process, _host: host }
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
