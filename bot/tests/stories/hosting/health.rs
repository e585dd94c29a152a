use std::{net::TcpListener, time::Duration};

use attangle_sandbox::Sandbox;

use super::{add_setting, client, eventually};
use crate::{
    cli::failure,
    support::{Text, process::Host},
};

#[tokio::test]
async fn the_endpoint_follows_the_connection_to_discord() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    add_setting(&host, &format!("HEALTH_ADDRESS={port}"));
    failure(&host, &[], "").await.says("change HEALTH_ADDRESS");
    drop(taken);

    let _bot = host.start(&sandbox).await;
    let client = client();
    let url = format!("http://127.0.0.1:{port}/health");
    let answer_with = async |status: u16| {
        let ask = async || client.get(&url).send().await.ok().filter(|it| it.status() == status);
        eventually(&format!("status {status}"), ask).await.text().await.unwrap()
    };
    assert_eq!(answer_with(200).await, "ok\n");
    sandbox.block(attangle_sandbox::Block::Ban { retry_after: Some(Duration::from_secs(1)) });
    let member = sandbox.add_server("Club").add_member("alice");
    let (_, answer) = tokio::join!(member.command("/help").try_send(), answer_with(503));
    assert_eq!(answer, "Discord is blocking this address\n");
    host.log().says("is blocking this machine's address");
    sandbox.unblock();
    answer_with(200).await;

    sandbox.refuse_gateway(Duration::from_secs(600));
    sandbox.drop_gateway(true);
    assert_eq!(answer_with(503).await, "not connected to Discord\n");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn by_default_the_bot_listens_on_no_port() {
    use std::fs;

    const LISTENING: &str = "0A";
    let listeners = |process: u32| {
        let files = fs::read_dir(format!("/proc/{process}/fd")).unwrap();
        let files: Vec<_> = files.flat_map(|file| file?.path().read_link()).collect();
        let tables = ["/proc/net/tcp", "/proc/net/tcp6"].iter().flat_map(fs::read_to_string);
        let tables: String = tables.collect();
        let rows = tables.lines().map(|row| row.split_whitespace().collect::<Vec<_>>());
        rows.filter(|row| {
            row[3] == LISTENING && files.contains(&format!("socket:[{}]", row[9]).into())
        })
        .count()
    };

    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let bot = host.start(&sandbox).await;
    assert_eq!(listeners(bot.0.id()), 0);
    assert!(listeners(std::process::id()) > 0, "the sandbox's port shows that listeners are seen");
}
