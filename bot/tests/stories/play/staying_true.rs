//! What earlier messages say afterwards, and who hears of what.

use attangle::model::Span;
use attangle_sandbox::Message;

use crate::support::{Private, Text, World};

fn now(w: &World, message: &Message) -> Message {
    w.sandbox.message(message.id).unwrap()
}

#[tokio::test]
async fn a_replaced_board_keeps_its_move_and_loses_the_rest() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let first = game.last(&w);
    let second = game.play(&w, "c3").await.says("alice has 4 d in hand").message().clone();
    game.play(&w, "c4").await;
    w.run(&game.white, "/takeback").await;
    w.act(w.bob.press(&game.last(&w), "Allow")).await;
    now(&w, &first).says("Game #1").lacks("to move");
    let replaced = now(&w, &second);
    assert_eq!(replaced.content, "⚪ **alice** places on c3.\n-# Game #1 · alice v bob · Classic");
    assert!(replaced.files.is_empty(), "its picture said whose turn it was");
    let with_controls =
        || w.sandbox.messages(game.place).into_iter().filter(|it| !it.buttons().is_empty());
    assert_eq!(with_controls().collect::<Vec<_>>(), [game.last(&w)]);

    game.resign(&w, &game.black).await;
    assert_eq!(with_controls().collect::<Vec<_>>(), [game.last(&w)]);
}

#[tokio::test]
async fn a_vacation_leaves_the_board_and_its_notice_when_it_ends() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let board = game.last(&w);
    for is_cut_short in [true, false] {
        w.run(&w.alice, "/vacation days:10").await;
        let notice = game.last(&w);
        now(&w, &board).says("is on vacation").says(&w.timestamp_in(Span::days(13)));
        if is_cut_short {
            w.run(&w.alice, "/vacation days:0").await;
        } else {
            w.pass(Span::days(10)).await;
        }
        now(&w, &board).lacks("vacation").says(&w.timestamp_in(Span::days(3)));
        now(&w, &notice).says("took a vacation").lacks("<t:");
    }
}

#[tokio::test]
async fn requests_and_deadlines_that_have_lapsed_lose_their_buttons() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "rated:false").await;
    game.play(&w, "c3 c4").await;
    w.run(&game.black, "/takeback").await;
    let request = game.last(&w);
    w.pass(Span::days(4)).await;
    let overdue = game.last(&w);
    w.act(w.bob.press(&overdue, "Give 1 day")).await;
    assert!(now(&w, &overdue).says("ran out of time on a turn").buttons().is_empty());
    assert_eq!(now(&w, &request).buttons().len(), 2);
    let gift = game.last(&w);
    game.play(&w, "d4").await;
    assert!(now(&w, &request).says("is closed").buttons().is_empty());
    now(&w, &gift).says("was given more time").lacks("<t:");
}

#[tokio::test]
async fn posted_deadlines_follow_the_time_that_is_given_back() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let offer = w.run(&w.carol, "/challenge").await;
    w.stop().await;
    w.clock.advance(Span::days(10));
    w.start().await;
    for message in [game.last(&w), now(&w, offer.message())] {
        message.says(&w.timestamp_in(Span::days(3)));
    }
}

#[tokio::test]
async fn the_challenger_hears_of_an_accept_a_decline_and_an_expiry() {
    let w = World::new().await;
    let heard = || w.alice.pings().pop().unwrap();
    w.run(&w.alice, "/challenge opponent:@bob colour:black clock:slow").await;
    let games = w.run(&w.bob, "/games").await;
    w.press(&w.bob, games.says("7 days + 2 days"), "Accept alice").await.privately("Game #1");
    assert_eq!(heard().says("Game #1").pinged.len(), 2);
    w.sandbox.messages(w.server.general())[0].says("Game #1");

    w.press(&w.carol, &w.run(&w.alice, "/challenge opponent:@carol").await, "Decline").await;
    assert_eq!(heard().says("declined your challenge").pinged, [w.alice.id()]);
    w.run(&w.alice, "/challenge variant:grand").await;
    w.pass(Span::days(3)).await;
    heard().says("(Grand) expired");
}

#[tokio::test]
async fn both_sides_hear_what_a_takeback_means_for_them() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3").await;
    w.run(&game.white, "/takeback").await;
    w.act(w.bob.press(&game.last(&w), "Decline")).await;
    assert_eq!(game.last(&w).says("was declined").pinged, [w.alice.id()]);

    game.play(&w, "c4").await;
    w.run(&game.black, "/plan if a1 then a2").await;
    w.run(&game.white, "/takeback").await;
    let allowed =
        w.act(w.bob.press(game.last(&w).says("drops both players' plans"), "Allow")).await;
    allowed.follow_ups()[0].says("Your plans in game #1 went");
    allowed.original().unwrap().says("**bob** allowed");
}

#[tokio::test]
async fn a_takeback_takes_back_the_increments_but_no_more() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let take_back = async || {
        w.run(&game.white, "/takeback").await;
        w.act(w.bob.press(&game.last(&w), "Allow")).await;
        game.last(&w)
    };
    game.play(&w, "a1 g1").await;
    take_back().await.says(&w.timestamp_in(Span::days(3))).says("bob has 3 d in hand");
    // At the cap, a move adds nothing.
    game.play(&w, "a1 g1 a2 g2 a3 g3 a4 g4 b1").await;
    take_back().await.says(&w.timestamp_in(Span::days(7)));
}

#[tokio::test]
async fn erasure_takes_the_name_off_threads_even_archived_ones() {
    let w = World::new().await;
    let game = w.win(&w.alice, &w.bob).await;
    w.sandbox.archive(game.place);
    w.press(&w.bob, &w.run(&w.bob, "/privacy erase").await, "Erase me").await;
    assert_eq!(w.sandbox.channel(game.place).unwrap().name, "#1 alice v Former member");
}
