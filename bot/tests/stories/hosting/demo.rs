use std::{fs, net::TcpListener, path::Path};

use attangle_sandbox::Sandbox;
use serde_json::Value;

use super::{add_setting, client, eventually, logged_address};
use crate::{
    cli::failure,
    support::{
        Text,
        process::{Host, Process},
    },
};

/// A running `attangle demo`, whose temporary files go in the host's folder `tmp`.
pub struct Demo {
    pub url: String,
    process: Process,
    host: Host,
}

impl Demo {
    pub async fn start(host: Host) -> Self {
        Self::run(host, &["demo"]).await
    }

    async fn run(host: Host, arguments: &[&str]) -> Self {
        fs::create_dir(host.path("tmp")).unwrap();
        let process = host.spawn(host.command(arguments).env("TMPDIR", host.path("tmp")));
        Self { url: logged_address(&host, "http://127.0.0.1:").await, process, host }
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn the_demo_ignores_the_operators_token_and_database() {
    let operators = Sandbox::start().await;
    let host = Host::for_sandbox(&operators);
    add_setting(&host, "DATABASE_URL=real.db\na faulty line");
    host.write("real.db", "the club's games");

    let demo = Demo::start(host).await;
    let page = client().get(&demo.url).send().await.unwrap().text().await.unwrap();
    page.says("Local stand-in");
    assert!(operators.requests().is_empty());
    assert_eq!(names_in(&demo.host.path("")), [".env", "log", "real.db", "tmp"]);
    assert_eq!(fs::read_to_string(demo.host.path("real.db")).unwrap(), "the club's games");
}

#[cfg(unix)]
#[tokio::test]
async fn ctrl_c_a_closed_terminal_or_a_kill_leaves_nothing_behind() {
    let stop_with = async |signal: &str| {
        let Demo { mut process, host, .. } = Demo::start(Host::new()).await;
        assert_eq!(names_in(&host.path("tmp")).len(), 1);
        process.signal(signal);

        let status = eventually("the demo to end", async || process.0.try_wait().unwrap()).await;
        assert!(status.success(), "{signal}: {status}");
        assert_eq!(names_in(&host.path("tmp")), [""; 0], "{signal}");
        assert_eq!(names_in(&host.path("")), ["log", "tmp"], "{signal}");
    };
    tokio::join!(stop_with("INT"), stop_with("HUP"), stop_with("TERM"));
}

#[tokio::test]
async fn a_taken_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let advice = failure(&Host::new(), &["demo", "--port", &port], "").await;
    advice.says(&format!("port {port} is already in use")).says("choose another --port");
}

#[tokio::test]
async fn the_sample_club_is_in_its_third_edition_with_games_waiting() {
    let demo = Demo::run(Host::new(), &["demo", "--sample"]).await;
    let view = async |query: &str| {
        let url = format!("{}/page/view{query}", demo.url.trim_end_matches('/'));
        client().get(url).send().await.unwrap().json::<Value>().await.unwrap()
    };
    let general = view("").await;
    assert_eq!(general["members"].as_array().unwrap().len(), 13);
    general["messages"]
        .to_string()
        .says("Club League #2 is over")
        .says("Edition 3 is being played")
        .says("Club Arena is over")
        .says("Club Arena #2")
        .says("Your move, everyone")
        .says("Votes (3)")
        .lacks("on its way");

    let mut channels = general["channels"].as_array().unwrap().iter();
    let tables = channels.find(|channel| channel["name"] == "tables").unwrap();
    let tables = view(&format!("?channel={}", tables["id"].as_str().unwrap())).await;
    tables["messages"].to_string().says("Page 1 of 2").says("**Division 3**");
}
