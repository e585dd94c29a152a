//! A live game is one message, and a move is one choice.

use attangle::model::Span;
use attangle_rules::Variant;
use attangle_sandbox::{Message, Route};

use crate::{
    compete::steps::confirm,
    support::{Match, Private, Text, World, alt_text, script},
};

/// The game's one board, apart from the picture in its result.
fn board(w: &World) -> Message {
    let mut boards = w.sandbox.messages(w.server.general());
    boards.retain(|it| !it.files.is_empty() && !it.content.contains("-# Game #"));
    assert_eq!(boards.len(), 1);
    boards.remove(0)
}

async fn quick_game(w: &World) -> Match {
    w.game(&w.alice, &w.bob, "clock:quick").await
}

#[tokio::test]
async fn a_whole_game_takes_one_request_a_move_and_leaves_one_board() {
    for variant in [Variant::Classic, Variant::Grand] {
        let w = World::new().await;
        w.game(&w.alice, &w.bob, &format!("clock:quick variant:{variant}")).await;
        let first = board(&w);
        assert_eq!(first.pinged.len(), 2);
        let moves = script(variant).moves;
        for (ply, &mv) in moves.iter().enumerate() {
            let before = w.sandbox.requests().len();
            assert!(w.tap([&w.alice, &w.bob][ply % 2], &board(&w), mv).await.updated);
            let routes: Vec<_> = w.sandbox.requests()[before..].iter().map(|it| it.route).collect();
            assert!(ply + 1 == moves.len() || routes == [Route::Callback], "{routes:?}");
            alt_text(&board(&w)).says(&format!("Last move {mv}."));
        }
        assert!(board(&w).id == first.id && board(&w).says("wins with").menus().is_empty());
        assert_eq!(w.last_in_channel().says("wins with").pinged.len(), 2);
        assert_eq!(alt_text(&w.last_in_channel()), alt_text(&board(&w)));
        assert_eq!(w.sandbox.messages(w.server.general()).len(), 3, "challenge, board and result");
    }
}

#[tokio::test]
async fn a_choice_that_is_late_out_of_turn_or_an_onlookers_changes_nothing() {
    let w = World::new().await;
    quick_game(&w).await;
    let [c3, c4] = ["c3", "c4"].map(|mv| mv.parse().unwrap());
    let first = board(&w);
    w.tap(&w.bob, &first, c3).await.privately("**alice**'s turn");
    w.tap(&w.carol, &first, c3).await.privately("aren't playing");
    assert_eq!(board(&w), first);
    w.tap(&w.alice, &first, c3).await;
    w.tap(&w.alice, &first, c3).await;
    w.tap(&w.bob, &first, c4).await.privately("earlier board");
    assert_eq!(w.stored(1).await.moves.to_string(), "c3");

    w.run(&w.bob, "/preferences previews:true").await;
    let preview = w.tap(&w.bob, &board(&w), c4).await;
    w.press(&w.bob, preview.privately("Play `c4`"), "Confirm").await;
    board(&w).says("**bob** places on c4");
}

#[tokio::test]
async fn a_player_who_is_slow_is_pinged_until_they_move() {
    let w = World::new().await;
    let game = quick_game(&w).await;
    game.play(&w, "c3").await;
    w.pass(Span::seconds(19)).await;
    assert_eq!(w.last_in_channel().id, board(&w).id);
    w.pass(Span::seconds(1)).await;
    let nudge = w.last_in_channel();
    assert_eq!(nudge.says("it's your move").pinged, [w.bob.id()]);
    w.pass(Span::seconds(250)).await;
    assert!(w.sandbox.message(nudge.id).is_none(), "the last warning takes its place");
    assert_eq!(w.last_in_channel().pinged, [w.bob.id()]);
    w.tap(&w.bob, &board(&w), "c4".parse().unwrap()).await;
    assert_eq!(w.last_in_channel().id, board(&w).id);
    board(&w).says("bob has 0 min 40 s").says(&w.timestamp_in(Span::seconds(310)));
}

#[tokio::test]
async fn typing_a_takeback_a_restart_and_a_time_out_all_keep_the_message_true() {
    let mut w = World::new().await;
    let game = quick_game(&w).await;
    let id = board(&w).id;
    game.play(&w, "c3 c4 d4").await.privately("Played `d4`");
    alt_text(board(&w).says("**bob** places on c4").says("places on d4")).says("Last move d4");

    w.run(&w.alice, "/takeback").await;
    w.act(w.bob.press(&w.last_in_channel(), "Allow")).await;
    alt_text(board(&w).says("Taken back: `d4`")).says("Last move c4");

    w.stop().await;
    w.clock.advance(Span::seconds(50));
    w.start().await;
    board(&w).says(&w.timestamp_in(Span::seconds(310)));
    w.pass(Span::seconds(310)).await;
    assert_eq!(board(&w).says("alice ran out of time").id, id);
    w.last_in_channel().says("**bob** wins");
}

#[tokio::test]
async fn board_moves_the_message_down_and_a_deleted_one_comes_back() {
    let w = World::new().await;
    let game = quick_game(&w).await;
    w.carol.say("Good luck").unwrap();
    w.run(&w.carol, "/board game:1").await.privately("alice to move");
    assert_eq!(w.run(&w.bob, "/board").await.message().id, board(&w).id);

    w.sandbox.delete_message(board(&w).id);
    w.run(&w.alice, "/board").await;
    assert!(w.tap(&w.alice, &board(&w), "c3".parse().unwrap()).await.updated);
    w.sandbox.delete_message(board(&w).id);
    game.play(&w, "c4").await;
    board(&w).says("places on c4");
}

#[tokio::test]
async fn a_board_that_is_slow_to_arrive_costs_its_player_no_time() {
    let w = World::new().await;
    let game = quick_game(&w).await;
    w.sandbox.inject(attangle_sandbox::Fault::ServerError(502).on(Route::EditMessage));
    game.play(&w, "c3").await;
    board(&w).lacks("places on c3");
    w.pass(Span::seconds(30)).await;
    board(&w).says("places on c3").says(&w.timestamp_in(Span::minutes(5)));
}

#[tokio::test]
async fn nobody_loses_on_time_because_a_ruling_was_lifted() {
    let w = World::new().await;
    quick_game(&w).await.play(&w, "c3 c4").await;
    for line in ["/admin void game:1 reason:Oops", "/admin lift game:1"] {
        confirm(&w, &w.alice, line).await;
    }
    w.pass(Span::hours(1)).await;
    assert!(w.stored(1).await.is_running());
    w.pass(Span::days(2)).await;
    assert_eq!(w.stored(1).await.result.unwrap().winner, None);
}
