//! The built binary, from an empty folder to a leaderboard.

use attangle_rules::{Colour, Variant};
use attangle_sandbox::Sandbox;

use crate::support::{Text, file_text, picture, process::Host, script};

async fn play_to_the_last_tower_across_a_kill(variant: Variant) {
    let sandbox = Sandbox::start().await;
    let server = sandbox.add_server("Club");
    let players = [server.add_member("alice"), server.add_member("bob")];
    let host = Host::for_sandbox(&sandbox);
    let mut bot = host.start(&sandbox).await;

    let offer = players[0]
        .command(&format!("/challenge opponent:@bob colour:white variant:{variant}"))
        .await;
    players[1].press(offer.message(), "Accept").await;
    let thread = sandbox.wait_for(|| sandbox.threads(server.general()).pop()).await.id;
    sandbox.wait_until(|| !sandbox.messages(thread).is_empty()).await;

    let script = script(variant);
    for (ply, mv) in script.moves.iter().enumerate() {
        if ply == script.moves.len() / 2 {
            drop(bot);
            bot = host.start(&sandbox).await;
        }
        let pinged = players[1 - ply % 2].pings().len();
        let reply = players[ply % 2].at(thread).command(&format!("/move {mv}")).await;
        assert_eq!(picture(reply.says(&mv.target().to_string()).message()).width(), 900);
        assert!(reply.message().files[0].size <= 100_000);
        sandbox.wait_until(|| players[1 - ply % 2].pings().len() > pinged).await;
    }

    let [winner, loser] =
        [script.winner, !script.winner].map(|colour| players[colour.index()].name());
    let ending = sandbox.messages(thread).pop().unwrap();
    ending.says(&format!("**{winner}** wins with {} towers", variant.towers_to_win()));
    ending.says(&format!("Rated · {winner} **1662** (+162) · {loser} **1338** (−162)"));
    let board = players[0].command(&format!("/leaderboard variant:{variant}")).await;
    board.says(&format!("**1.** {winner} · **1662** · 1W 0L")).says(&format!("**2.** {loser}"));

    let export = players[1].at(thread).command("/export").await;
    let replayed = host.run(&["replay", "-"], file_text(export.message())).await;
    let colour = if script.winner == Colour::White { "white" } else { "black" };
    assert_eq!(
        (replayed.success, replayed.out, replayed.err),
        (true, format!("{}\n{colour}\n", script.end), String::new())
    );
    assert_eq!(sandbox.violations(), []);
    host.log().lacks("ERROR");
}

#[tokio::test]
async fn classic() {
    play_to_the_last_tower_across_a_kill(Variant::Classic).await;
}

#[tokio::test]
async fn modern() {
    play_to_the_last_tower_across_a_kill(Variant::Modern).await;
}

#[tokio::test]
async fn grand() {
    play_to_the_last_tower_across_a_kill(Variant::Grand).await;
}
