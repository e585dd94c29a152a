use std::time::Duration;

use attangle::model::Span;
use attangle_sandbox::{Fault, Route};

use crate::support::{Private, Text, World, eventually};

#[tokio::test]
async fn the_bank_is_spent_topped_up_and_capped() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "clock:fast").await;
    w.pass(Span::hours(20)).await;
    game.play(&w, "a1 g1").await.says(&w.timestamp_in(Span::hours(4 + 12)));
    game.play(&w, "a2").await.says(&w.timestamp_in(Span::hours(24 + 12)));
    game.play(&w, "g2 a3 g3 a4 g4 b1 f1 b2").await.says(&w.timestamp_in(Span::days(3)));

    let live = w.game(&w.alice, &w.carol, "clock:live").await;
    w.pass(Span::minutes(1)).await;
    live.play(&w, "a1 g1").await;
    live.last(&w).says(&w.timestamp_in(Span::seconds(14 * 60 + 30)));
}

#[tokio::test]
async fn a_rated_game_ends_at_its_deadline_with_nobody_looking() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3 c4").await;
    w.pass(Span::days(2)).await;
    w.restart().await;
    w.pass(Span::days(2) - Span::seconds(1)).await;
    assert!(w.stored(1).await.is_running());
    w.pass(Span::seconds(1)).await;
    assert_eq!(
        game.last(&w).says("**bob** wins: alice ran out of time").says("+162").pinged.len(),
        2
    );
}

#[tokio::test]
async fn a_move_in_the_instant_of_the_deadline_ends_the_game_once() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3 c4").await;
    w.clock.advance(Span::days(4));
    let (late, ()) = tokio::join!(w.run(&game.white, "/move d4"), w.settle());
    assert!(late.message().is_private());
    assert_eq!(w.stored(1).await.moves.len(), 2);
    assert_eq!(
        w.sandbox.messages(game.place).iter().filter(|it| it.content.contains("wins")).count(),
        1
    );
    w.run(&w.bob, "/leaderboard").await.says("bob · **1662** · 1W 0L");
}

#[tokio::test]
async fn running_out_before_both_have_moved_is_an_abort() {
    let w = World::new().await;
    let games = [w.game(&w.alice, &w.bob, "").await, w.game(&w.alice, &w.bob, "rated:false").await];
    games[0].play(&w, "c3").await;
    w.pass(Span::days(3)).await;
    for game in games {
        game.last(&w).says("aborted").says("Unrated");
    }
}

#[tokio::test]
async fn in_a_casual_game_the_opponent_gives_time_or_claims() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "rated:false").await;
    game.play(&w, "c3 c4").await;
    w.pass(Span::days(4)).await;
    let overdue = game.last(&w);
    assert_eq!(overdue.says("**alice** is out of time").pinged, [w.bob.id()]);
    w.act(w.alice.press(&overdue, "Claim the win")).await.privately("choice is **bob**'s");
    w.act(w.bob.press(&overdue, "Give 1 day")).await;
    assert_eq!(game.last(&w).says(&w.timestamp_in(Span::days(1))).pinged, [w.alice.id()]);
    w.act(w.bob.press(&overdue, "Claim the win")).await.privately("has time left");

    // A late move still counts, if it comes before the claim.
    w.pass(Span::days(2)).await;
    let overdue = game.last(&w);
    game.play(&w, "d4 d5").await;
    w.act(w.bob.press(&overdue, "Claim the win")).await.privately("earlier board");
    w.pass(Span::days(1)).await;
    w.act(w.bob.press(&game.last(&w), "Claim the win")).await.says("claimed");
    game.last(&w).says("**bob** wins: alice ran out").says("Unrated: a casual game");
}

#[tokio::test]
async fn a_game_without_a_clock_is_closed_after_a_warning() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "clock:none").await;
    game.last(&w).says("Unrated: there is no clock");
    w.pass(Span::days(29)).await;
    game.play(&w, "c3 c4").await.lacks("<t:");
    w.pass(Span::days(30)).await;
    assert_eq!(game.last(&w).says("closes unrated").pinged, [w.alice.id()]);
    w.pass(Span::days(7)).await;
    game.last(&w).says("closed after a long silence");
}

#[tokio::test]
async fn time_while_the_bot_was_down_is_given_back_once() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3 c4").await;
    w.pass(Span::days(1)).await;
    w.stop().await;
    w.clock.advance(Span::days(10));
    w.start().await;
    w.restart().await;
    w.run(&w.alice, "/board").await.says(&w.timestamp_in(Span::days(3)));
    w.pass(Span::days(3)).await;
    game.last(&w).says("alice ran out of time");
}

#[tokio::test]
async fn time_while_the_bot_was_cut_off_is_given_back() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "clock:fast").await;
    game.play(&w, "c3 c4").await;
    w.sandbox.refuse_gateway(Duration::from_secs(3600));
    w.sandbox.drop_gateway(false);
    w.until_connected(false).await;
    w.pass(Span::hours(37)).await;
    assert!(w.stored(1).await.is_running());

    w.sandbox.refuse_gateway(Duration::ZERO);
    w.until_connected(true).await;
    w.run(&w.alice, "/board").await.says(&w.timestamp_in(Span::hours(36)));
}

#[tokio::test]
async fn running_out_on_a_turn_that_could_not_be_announced_is_unrated() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3 c4").await;
    w.sandbox.inject(
        Fault::Reject { status: 403, code: 50013 }.on(Route::CreateMessage).times(usize::MAX),
    );
    w.run(&w.alice, "/move d4").await.privately("places on d4");
    w.sandbox.clear_faults();
    w.pass(Span::days(4)).await;
    game.last(&w).says("bob ran out of time").says("Unrated: the last turn could not be announced");
    w.run(&w.bob, "/leaderboard").await.says("Nobody is on it yet");
}

#[tokio::test]
async fn running_out_while_the_server_had_removed_the_bot_is_unrated() {
    let w = World::new().await;
    w.game(&w.alice, &w.bob, "").await.play(&w, "c3 c4").await;
    w.server.remove_bot();
    let is_removed =
        async || w.service().app().read().await.ok()?.is_removed(w.server_id()).await.ok();
    eventually("the removal", async || is_removed().await?.then_some(())).await;
    w.pass(Span::days(5)).await;
    w.server.invite_bot();
    w.run(&w.bob, "/board").await.says("alice ran out of time").says("Unrated");
}

#[tokio::test]
async fn a_vacation_pauses_day_scale_clocks_and_ends_by_itself() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3 c4").await;
    w.pass(Span::days(1)).await;
    let live = w.game(&w.alice, &w.carol, "clock:live").await;
    w.run(&w.alice, "/vacation days:10").await.privately("11 of 21");
    assert!(game.last(&w).says("**alice** is on vacation").pinged.is_empty());
    w.run(&w.bob, "/board").await.says("on vacation").says(&w.timestamp_in(Span::days(13)));

    w.pass(Span::days(6)).await;
    live.last(&w).says("aborted");
    w.restart().await;
    w.pass(Span::days(6)).await;
    w.run(&w.bob, "/board").await.lacks("on vacation").says(&w.timestamp_in(Span::days(1)));
    w.run(&w.alice, "/vacation days:12").await.privately("Whole days left this year: 11");
    w.pass(Span::days(365)).await;
    w.run(&w.alice, "/vacation").await.says("21 of 21");
}

#[tokio::test]
async fn a_move_ends_a_vacation_but_a_planned_move_does_not() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let other = w.game(&w.alice, &w.carol, "").await;
    game.play(&w, "c3").await;
    w.run(&game.white, "/plan if c4 then d4").await;
    w.run(&w.alice, "/vacation days:21").await;
    w.pass(Span::days(2)).await;
    game.play(&w, "c4").await.says("as planned").says("on vacation");
    game.play(&w, "d5").await.says(&w.timestamp_in(Span::days(19 + 5)));

    let back = game.play(&w, "e4").await;
    back.lacks("on vacation").follow_ups()[0].says("ended your vacation");
    w.run(&other.white, "/board").await.says(&w.timestamp_in(Span::days(3)));
    w.run(&w.alice, "/vacation").await.says("19 of 21");
}
