//! The built binary, in a folder of its own and with no settings but those given.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use attangle_sandbox::Sandbox;
use tempfile::TempDir;

use super::scratch_folder;

pub struct Host {
    folder: TempDir,
}

pub struct Finished {
    pub success: bool,
    pub out: String,
    pub err: String,
}

/// A process that is killed if the test ends first.
pub struct Process(pub Child);

impl Host {
    pub fn new() -> Self {
        Self { folder: scratch_folder() }
    }

    /// A host whose `.env` points at the sandbox.
    pub fn for_sandbox(sandbox: &Sandbox) -> Self {
        let host = Self::new();
        host.write(
            ".env",
            format!("DISCORD_TOKEN={}\nDISCORD_API_URL={}\n", sandbox.token(), sandbox.url()),
        );
        host
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn add_setting(&self, name: &str, value: impl std::fmt::Display) {
        let mut file = File::options().append(true).open(self.path(".env")).unwrap();
        writeln!(file, "{name}={value}").unwrap();
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_attangle"));
        command.args(args).env_clear().current_dir(self.folder.path());
        command
    }

    /// Runs a subcommand to its end, off the thread that serves the sandbox.
    pub async fn run(&self, args: &[&str], input: &str) -> Finished {
        let mut command = self.command(args);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output =
            tokio::task::spawn_blocking(|| child.wait_with_output()).await.unwrap().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Finished { success: output.status.success(), out, err }
    }

    /// Starts a command, with its output added to the log.
    pub fn spawn(&self, command: &mut Command) -> Process {
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        Process(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap())
    }

    /// Starts the bot, and waits until it is connected.
    pub async fn start(&self, sandbox: &Sandbox) -> Process {
        let process = self.spawn(&mut self.command(&[]));
        sandbox.wait_until_ready().await;
        process
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }
}

impl Process {
    /// Sends a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
