//! What is typed goes to what the member is looking at.

use attangle::model::Span;

use crate::support::{Private, Text, World, labels};

#[tokio::test]
async fn a_move_typed_under_another_games_board_is_asked_about() {
    let w = World::new().await;
    let here = w.game(&w.alice, &w.bob, "").await;
    w.game(&w.alice, &w.bob, "variant:grand").await;
    let open_other = async || {
        w.press(&here.white, &w.run(&here.white, "/games").await, "#2 v bob · ⚪ Grand").await
    };
    open_other().await;
    w.run(&here.white, "/resign").await.privately("Which game?");
    let question = w.run(&here.white, "/move d4").await;
    question.privately("Play `d4` where?");
    assert_eq!(labels(question.message()), ["#2 v bob · ⚪ Grand", "#1 v bob · ⚪ Classic"]);
    w.press(&here.white, &question, "#2 v bob · ⚪ Grand").await;
    assert_eq!([w.stored(1).await.moves.len(), w.stored(2).await.moves.len()], [0, 1]);

    // The other game is no longer waiting, but its board is still the one in view.
    w.run(&here.white, "/move c3").await.privately("where?");
    w.run(&here.white, "/board").await;
    w.run(&here.white, "/move c3").await.says("places on c3");

    // A newer board in the thread is what is in view.
    open_other().await;
    here.play(&w, "c4").await;
    w.run(&here.white, "/move d4").await.says("places on d4");
}

#[tokio::test]
async fn games_against_one_opponent_are_told_apart_wherever_they_are_listed() {
    let w = World::new().await;
    w.game(&w.alice, &w.bob, "variant:modern").await;
    w.run(&w.alice, "/tournament create name:Cup double:true").await;
    let sign_up = w.last_in_channel();
    for (member, label) in [(&w.alice, "Join"), (&w.bob, "Join"), (&w.alice, "Start")] {
        w.act(member.press(&sign_up, label)).await;
    }
    let names = ["#1 v bob · ⚪ Modern", "v bob · ⚪ Classic · 🏆 Cup"];
    let games = w.run(&w.alice, "/games").await;
    games.says("v bob · ⚫ Classic · 🏆 Cup");
    let suggested = w.alice.autocomplete("/board game:").await;
    let suggested: String = suggested.choices().iter().map(|it| it.name.as_str()).collect();
    w.pass(Span::days(2)).await;
    for list in [games.content(), &suggested, &w.alice.pings().pop().unwrap().content] {
        list.says(names[0]).says(names[1]);
    }
    let moves = w.alice.autocomplete("/move move:c3").await;
    moves
        .choices()
        .iter()
        .map(|it| it.name.as_str())
        .collect::<String>()
        .says("⚪ Modern · #1")
        .says("🏆 Cup · #");
}

#[tokio::test]
async fn a_move_reaches_a_puzzle_unless_a_game_could_be_meant() {
    let w = World::new().await;
    let puzzle = attangle::club::learn::daily_puzzle(w.clock.now().day());
    let wrong = puzzle.position.legal_moves().into_iter().find(|mv| !mv.is_capture()).unwrap();
    w.run(&w.carol, &format!("/move {wrong}")).await.privately("/play");
    w.run(&w.carol, "/puzzle").await;
    w.run(&w.carol, &format!("/move {wrong}")).await.privately("Daily puzzle");

    let game = w.game(&w.alice, &w.bob, "").await;
    for player in [&game.white, &game.black] {
        w.run(player, "/puzzle").await;
    }
    w.run(&game.black, &format!("/move {wrong}")).await.privately("Daily puzzle");
    let question = w.run(&game.white, &format!("/move {wrong}")).await;
    let offered = labels(question.privately("where?").message());
    assert_eq!(offered.len(), 2);
    offered[1].says("Daily puzzle");
    assert!(w.stored(1).await.moves.is_empty());
}
