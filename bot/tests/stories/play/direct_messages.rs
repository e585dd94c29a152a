//! Playing from the bot's direct messages.

use crate::support::{Text, World, alt_text};

#[tokio::test]
async fn a_ping_carries_the_board_and_the_move_is_made_there() {
    let w = World::new().await;
    // The same numbers mean another game in another server.
    let elsewhere = w.sandbox.add_server("Elsewhere");
    w.run(&elsewhere.admit(&w.bob), "/computer level:1 colour:white").await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&w.alice, "/admin language language:Polski").await;
    w.run(&w.bob, "/preferences dms:true").await;
    game.play(&w, "c3").await;
    let board = w.bob.dms().pop().unwrap();
    alt_text(board.says("**alice** places on c3")).says("White singles on c3");

    let preview = w.tap(&w.bob, &board, "c4".parse().unwrap()).await;
    w.press(&w.bob, &preview, "Confirm").await.says("**bob** places on c4");
    assert_eq!(game.last(&w).says("c4").lacks("places").pinged, [w.alice.id()]);
    assert!(w.sandbox.message(board.id).unwrap().lacks("to move").buttons().is_empty());

    w.run(&game.white, "/takeback").await;
    w.act(w.bob.press(&w.bob.dms().pop().unwrap(), "Allow")).await.says("**bob** allowed");
    assert!(w.stored(1).await.moves.is_empty());

    game.resign(&w, &game.white).await;
    w.act(w.bob.press(w.bob.dms().pop().unwrap().says("aborted"), "Rematch")).await;
    assert_eq!(w.last_in_channel().pinged, [w.alice.id()]);
}

#[tokio::test]
async fn who_may_move_is_decided_from_who_pressed() {
    let w = World::new().await;
    w.game(&w.alice, &w.bob, "").await;
    w.run(&w.carol, "/preferences dms:true").await;
    w.run(&w.alice, "/challenge opponent:@carol").await;
    let own = w.carol.dms().pop().unwrap();
    let control = |server| format!(r#"1:{{"Confirm":[[1,0],"c3"]}} @{server}"#);
    w.act(w.carol.press_id(&own, &control(w.server.id().get())).forced())
        .await
        .says("aren't playing");
    w.act(w.carol.press_id(&own, &control(7)).forced()).await.says("no longer exists");
    assert!(w.stored(1).await.moves.is_empty());
}
