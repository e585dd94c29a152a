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
    let puzzle =
        attangle::club::learn::daily_puzzle(w.clock.now().day(), attangle_rules::Variant::Classic);
    let wrong = puzzle.position.legal_moves().into_iter().find(|mv| !mv.is_capture()).unwrap();
    w.run(&w.carol, &format!("/move {wrong}")).await.privately("/play");
    w.run(&w.carol, "/puzzle").await;
    w.run(&w.carol, &format!("/move {wrong}")).await.privately("Daily puzzle");

    let game = w.game(&w.alice, &w.bob, "").await;
    for player in [&game.white, &game.black] {
        w.run(player, "/puzzle").await;
    }
    w.run(&game.black, &format!("/move {wrong}")).await.privately("Daily puzzle");
    w.run(&game.white, &format!("/move {wrong}")).await.privately("Daily puzzle");

    // Much later it may have been forgotten, so the member is asked.
    w.pass(Span::hours(2)).await;
    let question = w.run(&game.white, &format!("/move {wrong}")).await;
    assert_eq!(
        labels(question.privately("where?").message()),
        ["#1 v bob · ⚪ Classic", "On my private board"]
    );
    assert!(w.stored(1).await.moves.is_empty());
}

#[tokio::test]
async fn a_typed_move_goes_to_whichever_private_board_was_shown_last() {
    let w = World::new().await;
    let here = w.game(&w.alice, &w.bob, "").await;
    w.game(&w.alice, &w.bob, "").await;
    here.play(&w, "a1 g4").await;
    let alice = &here.white;

    w.run(alice, "/replay game:2").await;
    w.run(alice, "/takeback").await.privately("Which game?");
    w.run(alice, "/move c3").await.privately("Your own board").says("game #2").says("`c3`");
    w.run(alice, "/move c4").await.privately("`c3 c4`");
    assert_eq!(alice.autocomplete("/move move:d4").await.choices()[0].value, "d4");
    w.run(alice, "/takeback").await.privately("`c3`");

    let more = w.act(alice.press(&here.last(&w), "More")).await;
    w.press(alice, &more, "Try moves").await;
    w.run(alice, "/move c3").await.privately("game #1").says("`c3`");

    w.run(alice, "/board game:2").await;
    w.run(alice, "/puzzle").await;
    w.run(alice, "/move z9").await.privately("z");
    let answer = attangle_engine::lessons()[0].solutions()[0];
    for member in [alice, &w.carol] {
        w.run(member, "/learn").await;
        w.run(member, &format!("/move {answer}")).await.privately("✅");
    }
    w.run(alice, "/move c3").await.privately("where?");
    let (first, second) = (w.stored(1).await, w.stored(2).await);
    assert_eq!((first.moves.len(), first.turn.takeback_asked_by, second.moves.len()), (2, None, 0));
}

#[tokio::test]
async fn neither_a_notice_nor_a_board_in_another_channel_changes_what_is_in_view() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3 c4").await;
    let more = w.act(game.white.press(&game.last(&w), "More")).await;
    w.press(&game.white, &more, "Try moves").await;
    w.run(&game.black, "/takeback").await;
    w.run(&w.alice.in_dms(), "/puzzle").await;
    w.run(&game.white, "/move d4").await.privately("Your own board");
    assert_eq!(w.stored(1).await.moves.len(), 2);
}

#[tokio::test]
async fn a_computer_board_that_is_opened_again_is_in_view_again() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&game.black, "/computer level:1 colour:white").await;
    game.play(&w, "c3").await;
    w.run(&game.black, "/board game:2").await;
    w.run(&game.black, "/move d4").await.privately("where?");
    assert_eq!(w.stored(1).await.moves.len(), 1);
}
