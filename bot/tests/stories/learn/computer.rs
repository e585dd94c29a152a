use std::sync::atomic::AtomicBool;

use attangle::model::Span;
use attangle_engine::{Engine, Limits};
use attangle_sandbox::{Profile, Reply};
use futures_util::future::join_all;

use crate::support::{Private, Text, World, alt_text, picture};

async fn against_the_computer(w: &World, options: &str) -> Reply {
    let board = w.run(&w.alice, &format!("/computer {options}")).await;
    picture(board.privately("Unrated: against the computer").message());
    board
}

#[tokio::test]
async fn a_whole_game_is_played_across_a_restart_and_counts_on_the_profile() {
    let mut w = World::new().await;
    let first = against_the_computer(&w, "colour:white").await;
    first.says("Level 1: Beginner").lacks("<t:");
    let board = || first.original().unwrap();
    let mut engine = Engine::new(1, 0);
    loop {
        let stored = w.stored(1).await;
        let limits = Limits::default().nodes(100_000);
        let Some(best) = engine.search(&stored.position, limits, &AtomicBool::new(false)) else {
            break;
        };
        if stored.moves.len() == 10 {
            w.restart().await;
            // Each tap brings a token of its own.
            w.sandbox.skip_time(std::time::Duration::from_secs(3600));
        }
        assert!(w.tap(&w.alice, &board(), best.best).await.updated);
    }
    board().says("**alice** wins").says("Unrated");
    assert_eq!(w.alice.messages().len(), 1, "one board, edited in place");
    assert!(w.bob.messages().is_empty() && w.sandbox.threads(w.server.general()).is_empty());
    let last = board();
    w.run(&w.alice, "/profile").await.says("against the computer: Level 1").says("No rated games");
    w.run(&w.alice, "/leaderboard").await.says("Nobody is on it yet");

    w.act(w.alice.press(&last, "Rematch")).await.says("⚪ Computer v ⚫ alice").says("Level 1");
    assert_eq!(w.stored(2).await.moves.len(), 1);
    against_the_computer(&w, "colour:white").await.says("Level 2");
}

#[tokio::test]
async fn after_a_restart_the_computer_makes_the_move_it_owed_once() {
    let mut w = World::new().await;
    against_the_computer(&w, "level:2 colour:white").await;
    w.service().app().stop_searching();
    let waiting = w.alice.command("/move c3").await;
    waiting.says("The computer is thinking");
    w.stop().await;
    w.clock.advance(Span::minutes(5));
    w.start().await;
    w.press(&w.alice, &waiting, "Refresh").await.says("**Computer** places");
    w.run(&w.alice, "/board").await.privately("**Computer** places");
    w.restart().await;
    assert_eq!(w.stored(1).await.moves.len(), 2);
}

#[tokio::test]
async fn a_late_reply_does_not_take_typed_moves_from_a_newer_board() {
    let w = World::new().await;
    against_the_computer(&w, "level:1 colour:white").await;
    w.service().app().stop_searching();
    let waiting = w.alice.command("/move c3").await;
    waiting.says("The computer is thinking");
    w.alice.command("/board position:classic").await;
    // It brings the waiting board up to date, as the reply would.
    let elsewhere = w.alice.in_dms();
    elsewhere.command("/takeback").await;
    w.sandbox.wait_until(|| !waiting.original().unwrap().content.contains("thinking")).await;
    w.alice.command("/move d4").await.says("d4");
    assert_eq!(w.stored(1).await.moves.len(), 0);
}

#[tokio::test]
async fn members_are_answered_while_twenty_searches_wait() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    join_all((0..20).map(|_| w.carol.command("/computer level:5 colour:black").into_future()))
        .await;
    for (player, mv) in [(&game.white, "c3"), (&game.black, "c4"), (&game.white, "d4")] {
        player.command(&format!("/move {mv}")).await.says(&format!("places on {mv}"));
    }
    assert!(w.stored(21).await.to_move().is_computer(), "the searches were still queued");
    w.stop().await;
}

#[tokio::test]
async fn takebacks_are_free_and_hints_give_their_reason() {
    let w = World::new().await;
    against_the_computer(&w, "level:1 colour:white variant:modern").await;
    let board = w.run(&w.alice, "/move c3").await;
    let now = || board.original().unwrap();
    let hint = w.act(w.alice.press(now().says("**Computer** places"), "Hint")).await;
    alt_text(hint.privately("💡 Try `").message()).says("Suggested move");
    w.press(&w.alice, &hint, &hint.message().buttons()[0].label).await;
    assert_eq!(w.stored(1).await.moves.len(), 4);

    let watched = w.run(&w.bob, "/board game:1").await;
    w.act(w.bob.press_id(watched.message(), r#"1:{"Hint":[1,4]}"#).forced())
        .await
        .privately("no game #1");
    let organiser = w.server.add_member(Profile::new("dave").administrator());
    let watched = w.run(&organiser, "/board game:1").await;
    w.act(organiser.press_id(watched.message(), r#"1:{"Hint":[1,4]}"#).forced())
        .await
        .privately("aren't playing");
    w.act(w.alice.press(&now(), "Take back")).await.privately("Taken back");
    assert_eq!(w.stored(1).await.moves.len(), 2);
}

#[tokio::test]
async fn the_engine_gives_no_help_on_a_running_game_between_members() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let board = game.play(&w, "a1 a2 a3 b1").await;
    assert!(board.message().button("Hint").is_none());
    w.act(w.alice.press_id(board.message(), r#"1:{"Hint":[1,4]}"#).forced())
        .await
        .privately("Fair play");
    w.run(&game.white, "/review").await.privately("still running");

    // Nor on its mirror image, brought in by a friend as a finished game.
    w.run(&w.carol, "/import record:a4 a3 a2 b5 d4 1-0 variant:classic")
        .await
        .says("Imported as #2");
    w.run(&w.carol, "/review game:2").await.privately("Fair play");
    let swapped = r#"[Position "classic ..../...../....../......./....../w..../bwb. b"] d4 1-0"#;
    w.act(w.carol.command("/import").option("record", swapped)).await.says("Imported as #3");
    w.run(&w.carol, "/review game:3").await.privately("Fair play");
}
