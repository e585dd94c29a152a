use std::time::Duration;

use attangle::model::Span;
use attangle_sandbox::{Fault, Quirk, Route, Sandbox};

use crate::{
    hosting::start_game,
    support::{Private, Text, World, eventually, picture, process::Host},
};

#[tokio::test]
async fn a_move_is_announced_once_whatever_befalls_its_answer() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let faults = [
        ("a1", Fault::ServerError(500)),
        ("a2", Fault::LostReply),
        ("a3", Fault::RateLimit(Duration::from_millis(50))),
    ];
    for (mv, fault) in faults {
        w.sandbox.inject(fault.on(Route::Callback));
        game.play(&w, mv).await.says(&format!("places on {mv}"));
    }
    w.pass(Span::minutes(1)).await;
    assert_eq!(w.sandbox.messages(game.place).len(), 1 + faults.len());
}

#[tokio::test]
async fn the_opponent_hears_of_a_move_whose_answer_never_got_through() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.inject(Fault::ServerError(502).on(Route::Callback).times(usize::MAX));
    assert!(game.white.command("/move c3").try_send().await.is_err());
    w.settle().await;
    assert_eq!(game.last(&w).says("places on c3").pinged, [w.bob.id()]);
}

#[tokio::test]
async fn a_repeated_interaction_takes_effect_once_even_after_a_restart() {
    let mut w = World::new().await;
    let started = w.act(w.alice.command("/computer level:1 colour:white").twice()).await;
    w.restart().await;
    started.send_again();
    let is_answered_again = || w.sandbox.requests().iter().any(|it| it.code == Some(40060));
    w.sandbox.wait_until(is_answered_again).await;
    w.run(&w.alice, "/games").await.says("1 running");
}

#[tokio::test]
async fn what_serenity_cannot_parse_is_answered_all_the_same() {
    for quirk in Quirk::ALL {
        let w = World::new().await;
        w.sandbox.add_quirk(w.server.general(), quirk);
        w.alice.add_quirk(quirk);
        w.bob.add_quirk(quirk);
        let game = w.game(&w.alice, &w.bob, "").await;
        w.sandbox.add_quirk(game.place, quirk);
        let started = w.sandbox.messages(w.server.general()).remove(0);
        w.act(w.carol.press(&started, "Show board")).await.privately("alice to move");
        let board = game.play(&w, "c3").await;
        w.tap(&game.black, board.message(), "d4".parse().unwrap()).await.privately("Play `d4`");
        w.run(&w.alice, "/privacy show").await.privately("What I store");
        w.run(&w.carol, "/profile member:@bob").await.privately("### bob");
    }
}

#[tokio::test]
async fn what_stays_unreadable_gets_an_apology_and_is_logged_by_name_alone() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let _bot = host.start(&sandbox).await;
    let [white, _] = start_game(&sandbox).await;
    let garbled = white.command("/move c3").altered(|it| it["data"]["id"] = "secret".into());
    garbled.await.says("couldn't read that");
    sandbox.send_event("SOMETHING_NEW", &serde_json::json!({ "name": "secret" })).unwrap();
    eventually("the log line", async || host.log().contains("SOMETHING_NEW").then_some(())).await;
    host.log().says("INTERACTION_CREATE").lacks("secret");
}

#[tokio::test]
async fn a_picture_that_is_slow_to_upload_follows_a_deferral() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.slow_uplink(14_000);
    let moved = game.play(&w, "c3").await;
    assert!(moved.deferred);
    picture(moved.privately("places on c3").message());
    assert_eq!(game.last(&w).says("places on c3").pinged, [w.bob.id()]);
}

#[tokio::test]
async fn a_refused_answer_leaves_the_member_with_words() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3").await;
    w.sandbox.set_unreported_upload_limit(1000);
    w.run(&w.bob, "/board").await.privately("White singles on c3").says("didn't take the file");
    w.sandbox.inject(Fault::Reject { status: 400, code: 200_000 }.on(Route::Callback));
    w.run(&w.bob, "/games").await.privately("didn't take my answer");
}
