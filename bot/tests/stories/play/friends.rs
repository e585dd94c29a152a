//! Takebacks and plans.

use crate::support::{Private, Text, World, alt_text};

#[tokio::test]
async fn a_takeback_needs_consent_and_returns_to_the_askers_turn() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&game.white, "/takeback").await.privately("no move to take back");
    let before = game.play(&w, "c3 c4").await;
    game.play(&w, "d4 d5").await;
    w.run(&game.black, "/plan if e4 then e5").await;
    w.run(&game.white, "/takeback").await.privately("asked your opponent");
    let request = game.last(&w);
    assert_eq!(request.says("take back `d4 d5`").pinged, [w.bob.id()]);

    w.restart().await;
    w.act(w.alice.press(&request, "Allow")).await.privately("Only **bob**");
    w.act(w.carol.press(&request, "Allow")).await.privately("aren't playing");
    w.act(w.bob.press(&request, "Allow")).await.says("**bob** allowed");
    let board = game.last(&w);
    assert_eq!(board.says("Taken back: `d4 d5`").pinged, [w.alice.id()]);
    assert_eq!(alt_text(&board), alt_text(before.message()));

    // The position is as it was, but that board's controls are not good again.
    w.tap(&game.white, before.message(), "d4".parse().unwrap()).await.privately("earlier board");
    w.act(w.bob.press(&request, "Allow")).await.privately("earlier board");
    w.run(&game.black, "/plan").await.privately("no plans");
}

#[tokio::test]
async fn a_takeback_can_be_declined_and_lapses_on_the_next_move() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3").await;
    w.run(&game.white, "/takeback").await;
    let declined = game.last(&w);
    w.run(&game.white, "/takeback").await.privately("already waiting");
    w.act(w.bob.press(declined.says("take back `c3`"), "Decline")).await.says("declined");
    w.act(w.bob.press(&declined, "Allow")).await.privately("no longer open");

    w.run(&game.white, "/takeback").await.privately("already asked");

    game.play(&w, "c4").await;
    w.run(&game.white, "/takeback").await;
    let lapsed = game.last(&w);
    game.play(&w, "d4").await;
    w.act(w.bob.press(&lapsed, "Allow")).await.privately("earlier board");
    assert_eq!(w.stored(1).await.moves.len(), 3);
}

#[tokio::test]
async fn plans_are_played_at_once_when_they_match_and_dropped_when_they_cannot() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "d1 d3 d5 a1").await;
    let plans = w
        .run(
            &game.black,
            "/plan if d1,d5-d3 then c3, then if b1 then b2, then if g1 then g2; if a2 then a3",
        )
        .await;
    plans.privately("- if d1,d5-d3 then c3, then if b1 then b2").says("- if a2 then a3");

    w.restart().await;
    let reply = game.play(&w, "d1,d5-d3").await;
    reply.says("**alice** captures d3").says("**bob** places on c3, as planned");
    assert_eq!(reply.message().pinged, [w.alice.id()]);
    w.run(&game.black, "/plan").await.says("- if b1 then b2, then if g1 then g2").lacks("a2");
    game.play(&w, "b1").await.says("b2, as planned");
    assert_eq!(game.play(&w, "g4").await.lacks("as planned").message().pinged, [w.bob.id()]);
    w.run(&game.black, "/plan").await.says("no plans");
}

#[tokio::test]
async fn plans_are_checked_when_entered_and_can_be_removed() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&game.white, "/plan if a1 then a2").await.privately("It's your move");
    w.run(&game.black, "/plan if a1 then a2; if b1 then b1").await.privately("b1 is occupied");
    w.run(&game.black, "/plan if a1").await.privately("needs your answer");
    w.run(&game.black, "/plan").await.says("no plans");
    let too_many: Vec<_> =
        ('a'..='f').flat_map(|row| (1..=4).map(move |n| format!("{row}{n} g1"))).collect();
    w.run(&game.black, &format!("/plan {}", too_many.join("; ")))
        .await
        .privately("can have 20 plans");

    // With two games, the plan is kept while the bot asks which.
    w.game(&w.carol, &w.bob, "").await;
    let question = w.run(&w.bob, "/plan a1 a2; b1 b2").await;
    let listed =
        w.press(&w.bob, question.privately("Which game?"), "#1 v alice · ⚫ Classic").await;
    w.run(&game.black, "/plan if a1 then a3")
        .await
        .privately("already plan to answer `a1` there with `a2`");
    let shorter = w.act(w.bob.select(listed.message(), "", "if a1 then a2")).await;
    shorter.says("if b1 then b2").lacks("a1");
    w.act(w.bob.select(listed.message(), "", "if a1 then a2")).await.says("if b1 then b2");
    w.press(&w.bob, &shorter, "Remove all").await.says("no plans");
}
