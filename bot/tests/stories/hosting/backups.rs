use std::fs;

use attangle_sandbox::Sandbox;

use super::start_game;
use crate::{
    cli::failure,
    support::{Text, file_text, process::Host},
};

#[tokio::test]
async fn a_backup_of_a_running_bot_is_restored_and_played_on() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let bot = host.start(&sandbox).await;
    let [white, black] = start_game(&sandbox).await;
    for (player, mv) in [(&white, "d1"), (&black, "d3"), (&white, "d5")] {
        player.command(&format!("/move {mv}")).await;
    }
    host.run(&["backup", "copy.db"], "").await.out.says("Copied attangle.db to copy.db");
    black.at(sandbox.channel(black.channel()).unwrap().parent.unwrap()).command("/move g4").await;
    sandbox.wait_until(|| white.pings().iter().any(|it| it.content.contains("on g4"))).await;
    drop(bot);

    // The steps of docs/operating.md. The killed bot's log holds a move that the copy lacks.
    for name in ["attangle.db", "attangle.db-wal", "attangle.db-shm"] {
        fs::remove_file(host.path(name)).unwrap();
    }
    fs::copy(host.path("copy.db"), host.path("attangle.db")).unwrap();
    let _bot = host.start(&sandbox).await;
    // Made from the channel, this move is announced by a job whose id the lost one had.
    let channel = sandbox.channel(black.channel()).unwrap().parent.unwrap();
    black.at(channel).command("/move a1").await;
    sandbox.wait_until(|| white.pings().iter().any(|it| it.content.contains("on a1"))).await;
    white.command("/move d1,d5-d3").await;
    file_text(white.command("/export").await.message()).says("1. d1 d3 2. d5 a1 3. d1,d5-d3");
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn a_backup_needs_no_token_and_overwrites_nothing() {
    let host = Host::new();
    failure(&host, &["backup", "copy.db"], "").await.says("there is no database at attangle.db");
    attangle::store::Store::open(&host.path("attangle.db")).await.unwrap().close().await.unwrap();
    failure(&host, &["backup", "absent/copy.db"], "").await.says("cannot write absent/copy.db");

    assert!(host.run(&["backup", "copy.db"], "").await.success);
    for taken in ["copy.db", "attangle.db"] {
        failure(&host, &["backup", taken], "").await.says("already exists");
    }
}
