use std::time::Duration;

use attangle::model::Span;
use attangle_sandbox::{Fault, Route};

use crate::support::{Text, World};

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
