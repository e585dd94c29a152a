//! Where the commands work and the bot can't post.

use attangle::model::Span;
use attangle_sandbox::{ChannelId, Member};

use crate::support::{Text, World, picture};

fn warnings(w: &World, place: ChannelId) -> usize {
    w.sandbox.messages(place).iter().filter(|it| it.content.contains('⚠')).count()
}

/// Plays by every means in a place that is closed to the bot, for the reason that `named` gives.
async fn play_in(w: &World, alice: &Member, bob: &Member, named: &str) {
    let place = alice.channel();
    let newest = || w.sandbox.messages(place).pop().unwrap();
    let offer = w.run(alice, "/challenge opponent:@bob colour:white").await;
    assert_eq!(offer.says(named).says("no reminders").message().pinged, [bob.id()]);
    w.press(bob, &offer, "Accept").await;
    assert_eq!(newest().says("Game #1").says(named).pinged, [alice.id()]);

    let typed = w.run(alice, "/move c3").await;
    assert!(!typed.message().is_private());
    assert_eq!(typed.says("places on c3").message().pinged, [bob.id()]);
    let preview = w.tap(bob, typed.message(), "c4".parse().unwrap()).await;
    w.press(bob, &preview, "Confirm").await;
    assert_eq!(newest().says("places on c4").pinged, [alice.id()]);
    picture(&newest());

    w.run(bob, "/takeback").await;
    assert_eq!(newest().says("asks to take back").pinged, [alice.id()]);
    w.press(bob, &w.run(bob, "/resign").await, "Resign").await;
    assert_eq!(newest().says("bob resigned").pinged, [alice.id()]);
    assert_eq!(warnings(w, place), 1, "the game says it once");
}

#[tokio::test]
async fn a_game_is_heard_in_a_private_thread() {
    let w = World::new().await;
    let thread = w.sandbox.add_private_thread(w.server.general(), "ours", &[&w.alice, &w.bob]);
    play_in(&w, &w.alice.at(thread), &w.bob.at(thread), "private thread").await;
}

#[tokio::test]
async fn a_game_is_heard_in_a_channel_that_the_bot_cannot_see() {
    let w = World::new().await;
    w.sandbox.hide_from_bot(w.server.general());
    play_in(&w, &w.alice, &w.bob, "**View Channel**").await;
}

#[tokio::test]
async fn a_server_without_the_bot_user_is_told_so_and_kept_while_it_is_used() {
    let mut w = World::new().await;
    w.server.remove_bot_user();
    w.restart().await;
    play_in(&w, &w.alice, &w.bob, "https://discord.com/oauth2/authorize?client_id=").await;
    for _ in 0..4 {
        w.restart().await;
        w.pass(Span::days(20)).await;
        w.run(&w.alice, "/leaderboard").await.says("**1.** alice");
    }
    w.pass(Span::days(30)).await;
    w.run(&w.alice, "/leaderboard").await.says("Nobody is on it yet");
}

#[tokio::test]
async fn a_channel_that_closes_during_a_game_is_named_once() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.hide_from_bot(w.server.general());
    game.play(&w, "c3").await.says("**View Channel**");
    assert_eq!(game.play(&w, "c4").await.lacks("⚠").message().pinged, [w.alice.id()]);
}
