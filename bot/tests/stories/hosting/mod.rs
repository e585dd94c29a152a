//! What a host does with the built binary.

mod backups;
mod demo;
mod doctor;
mod health;
mod restoring;
mod start_up;

use std::time::Duration;

use attangle_sandbox::{Member, Sandbox};
pub use demo::Demo;

use crate::support::{eventually, process::Host};

pub fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(120)).build().unwrap()
}

/// The first address in the log that begins with `start`, once its line is whole.
async fn logged_address(host: &Host, start: &str) -> String {
    eventually(start, async || {
        let log = host.log();
        Some(log[log.find(start)?..].split_once(char::is_whitespace)?.0.to_owned())
    })
    .await
}

/// Adds a line to the host's `.env`.
fn add_setting(host: &Host, line: &str) {
    host.write(".env", std::fs::read_to_string(host.path(".env")).unwrap() + line + "\n");
}

/// Starts a new server's first game, and returns White and Black in its thread.
pub async fn start_game(sandbox: &Sandbox) -> [Member; 2] {
    let server = sandbox.add_server("Club");
    let players = ["alice", "bob"].map(|name| server.add_member(name));
    let offer = players[0].command("/challenge opponent:@bob colour:white").await;
    players[1].press(offer.message(), "Accept").await;
    let thread = sandbox.wait_for(|| sandbox.threads(server.general()).pop()).await.id;
    sandbox.wait_until(|| !sandbox.messages(thread).is_empty()).await;
    players.map(|player| player.at(thread))
}
