//! A second tap does nothing twice, and doesn't report failure.

use attangle_sandbox::Member;

use crate::support::{Match, Private, Text, World};

#[tokio::test]
async fn confirm_twice_plays_once_and_says_nothing_of_failure() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let preview = w.tap(&game.white, &game.last(&w), "c3".parse().unwrap()).await;
    let confirm = || game.white.press(preview.message(), "Confirm").into_future();
    tokio::join!(confirm(), confirm());
    w.settle().await;
    assert!(game.white.messages().iter().all(|it| !it.is_private()));
    assert_eq!(w.stored(1).await.moves.to_string(), "c3");

    // Away from the thread, each tap shows the board.
    let board = w.run(&w.bob, "/board").await;
    let preview = w.tap(&w.bob, board.message(), "c4".parse().unwrap()).await;
    for _ in 0..2 {
        w.press(&w.bob, &preview, "Confirm").await.privately("places on c4").lacks("earlier");
    }
}

#[tokio::test]
async fn a_move_for_an_earlier_board_is_said_not_to_be_played() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let preview = w.tap(&game.white, &game.last(&w), "c3".parse().unwrap()).await;
    game.play(&w, "d4 c3").await;
    w.press(&game.white, &preview, "Confirm")
        .await
        .privately("`c3` was for an earlier board, so it wasn't played");
}

#[tokio::test]
async fn each_answer_to_a_challenge_can_be_given_twice() {
    let w = World::new().await;
    for (member, label, told) in [
        (&w.bob, "Decline", "declined"),
        (&w.alice, "Cancel", "withdrew"),
        (&w.bob, "Accept", "Game #1"),
    ] {
        let offer = w.run(&w.alice, "/challenge opponent:@bob").await;
        for _ in 0..2 {
            assert!(w.press(member, &offer, label).await.says(told).updated);
        }
        w.press(&w.carol, &offer, label).await.privately("challenge");
    }
    w.run(&w.alice, "/games").await.says("1 running");
    assert_eq!(w.alice.pings().iter().filter(|it| it.content.contains("declined")).count(), 1);
}

#[tokio::test]
async fn a_game_has_one_rematch_however_often_it_is_asked_for() {
    let w = World::new().await;
    let board = w.win(&w.alice, &w.bob).await.last(&w);
    let rematch = |member: &Member| member.press(&board, "Rematch").into_future();
    tokio::join!(rematch(&w.alice), rematch(&w.bob));
    w.settle().await;
    for member in [&w.alice, &w.bob] {
        w.act(member.press(&board, "Rematch")).await.privately("Game #2");
    }
    w.run(&w.alice, "/games").await.says("1 running").lacks("challenged");

    let board = w.win(&w.carol, &w.bob).await.last(&w);
    w.act(w.carol.press(&board, "Rematch")).await;
    w.act(w.carol.press(&board, "Rematch")).await.privately("offered a rematch already");
    w.act(w.bob.press(&w.last_in_channel(), "Accept")).await;
    w.act(w.bob.press(&board, "Rematch")).await.privately("Game #4");
}

#[tokio::test]
async fn resigning_twice_shows_the_result_and_the_computer_has_one_rematch() {
    let w = World::new().await;
    w.run(&w.alice, "/computer level:1 colour:white").await;

    let question = w.run(&w.alice, "/resign").await;
    for _ in 0..2 {
        w.press(&w.alice, &question, "Abort").await.privately("was aborted");
    }
    let board = w.alice.last_message().unwrap();
    for _ in 0..2 {
        w.act(w.alice.press(&board, "Rematch")).await.privately("Game #2");
    }
}

#[tokio::test]
async fn a_tap_on_a_private_message_that_has_just_gone_gets_a_new_one() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let preview = w.tap(&game.white, &game.last(&w), "c3".parse().unwrap()).await;
    w.press(&game.white, &preview, "Confirm").await;
    let back = preview.message().buttons().pop().unwrap().label;
    w.act(game.white.press(preview.message(), &back).forced()).await.privately("places on c3");
}

#[tokio::test]
async fn two_taps_start_one_game_against_the_computer_or_from_the_lobby() {
    let w = World::new().await;
    w.run(&w.bob, "/play").await;
    for (label, game) in [("Play the computer", "Game #1"), ("Find a game", "Game #2")] {
        let help = w.run(&w.alice, "/help").await;
        let tap = || w.alice.press(help.message(), label).into_future();
        let (first, second) = tokio::join!(tap(), tap());
        w.settle().await;
        w.sandbox
            .wait_until(|| {
                [&first, &second]
                    .iter()
                    .all(|it| it.original().is_some_and(|it| it.content.contains(game)))
            })
            .await;
    }
    w.run(&w.alice, "/games").await.says("2 running");
    w.run(&w.carol, "/play").await.says("Nobody else is waiting");

    w.pass(attangle::model::Span::minutes(1)).await;
    w.press(&w.alice, &w.run(&w.alice, "/help").await, "Play the computer").await.says("Game #3");
}

#[tokio::test]
async fn two_taps_make_one_game_or_challenge_from_a_position_and_one_vacation() {
    let w = World::new().await;
    let game = w.win(&w.alice, &w.bob).await;
    let replay = w.run(&w.bob, "/replay game:1").await;
    let choices = w.press(&w.bob, &replay, "Play from here").await;
    for _ in 0..2 {
        let level = w.bob.press_id(choices.message(), r#"1:{"ComputerFrom":[1,2,1]}"#);
        w.act(level.forced()).await.says("Game #2");
    }
    w.act(w.bob.press(choices.message(), "Challenge anyone").forced()).await;
    w.act(w.bob.press(choices.message(), "Challenge anyone").forced())
        .await
        .privately("posted already");

    w.act(game.black.press(&game.last(&w), "Rematch")).await;
    w.last_in_channel().says("**bob** (1338) offers").says("a rematch of game #1");
    w.act(game.white.press(game.last(&w).says("**bob** offered a rematch"), "Rematch"))
        .await
        .says("Game #3");

    let rematch = Match::find(&w, 3, &w.bob, &w.alice).await;
    let offer = w.run(&w.bob, "/vacation").await;
    for _ in 0..2 {
        w.act(w.bob.press(offer.message(), "3 days").forced()).await.says("18 of 21");
    }
    assert_eq!(w.sandbox.messages(rematch.place).len(), 2, "the board, and one notice");
}
