//! Work that could grow with its input, at a usual size and at ten times it.

use std::{cell::RefCell, time::Duration};

use attangle_sandbox::{Message, Profile};
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, sleep};

use crate::{
    players::{TYPISTS, play},
    process::Host,
    run_time, scaled,
    scenarios::busy,
    stage::{Program, Stage},
    timings::Timings,
};

/// Members' moves, while this many servers' tournaments of four fall due together.
pub async fn backlog(sizes: [usize; 2]) {
    println!("Moves, while tournaments fall due together");
    for servers in sizes.map(scaled) {
        let stage = &Stage::new(Program::Ours).await;
        stream::iter(0..servers).for_each_concurrent(16, |_| open_sign_up(stage)).await;
        stage.settle().await;
        let start_them_all = async {
            let fall_due = sqlx::query("UPDATE tournaments SET starts_at = 1");
            fall_due.execute(&mut stage.database().await).await.unwrap();
            stage.until_no("tournaments WHERE phase != 'running'").await;
            stage
                .until_no(&format!(
                    "jobs WHERE club != {} AND due_at <= 1000 * unixepoch()",
                    stage.server.id().get()
                ))
                .await;
        };
        println!("  in {servers} servers: {}", play(stage, TYPISTS, busy(), start_them_all).await);
    }
}

async fn open_sign_up(stage: &Stage) {
    let server = stage.sandbox.add_server("Another");
    server
        .add_member(Profile::new("organiser").administrator())
        .command("/tournament create name:Cup")
        .await;
    let is_sign_up = |it: &Message| it.button("Join").is_some();
    let find = || stage.sandbox.messages(server.general()).into_iter().find(is_sign_up);
    let sign_up = stage.sandbox.wait_for(find).await;
    for name in ["a", "b", "c", "d"] {
        server.add_member(name).press(&sign_up, "Join").await;
    }
}

/// A member sends three plans a second, of this many characters, whose lines all begin with `any`.
pub async fn plans(sizes: [usize; 2]) {
    const LINE: &str = "any a1 any a2 any a3;";
    println!("Plans full of `any`");
    let stage = &Stage::new(Program::Ours).await;
    for (length, pair) in sizes.into_iter().zip(stage.members.chunks(2)) {
        let offer = pair[0]
            .command(&format!("/challenge opponent:{} colour:white", pair[1].mention()))
            .await;
        pair[1].press(offer.message(), "Accept").await;
        let lines = LINE.repeat(length / LINE.len());
        let times = RefCell::new(Vec::new());
        let send_plans = async {
            let started = Instant::now();
            while started.elapsed() < run_time() / 2 {
                let reply = pair[1].command("/plan").option("lines", &lines).await;
                let is_read = ["if ", "20 plans"].iter().any(|it| reply.content().contains(it));
                assert!(is_read, "{}", reply.content());
                times.borrow_mut().push(reply.elapsed);
                sleep(Duration::from_millis(333)).await;
            }
        };
        let others = play(stage, TYPISTS, busy(), send_plans).await;
        println!("  of {length} characters: {}", Timings::from_iter(times.take()));
        println!("    others' moves: {others}");
    }
}

/// `attangle replay` is given a file of this many megabytes, which is far past its limit.
pub async fn replay(sizes: [usize; 2]) {
    println!("Refusing a huge record");
    for megabytes in sizes.map(scaled) {
        let host = Host::new();
        host.write("huge.txt", "d1 d3 1-0\n".repeat(megabytes * 100_000));
        let started = Instant::now();
        let finished = host.run(&["replay", "huge.txt"], "").await;
        println!(
            "  of {megabytes} MB: {:.1?}, saying {:?}",
            started.elapsed(),
            finished.err.trim()
        );
        assert!(!finished.success);
    }
}
