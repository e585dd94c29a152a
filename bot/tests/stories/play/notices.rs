use attangle::model::Span;
use attangle_sandbox::Route;

use crate::support::{Private, Text, World};

#[tokio::test]
async fn one_reminder_and_one_last_warning_cover_all_of_a_members_games() {
    let mut w = World::new().await;
    w.game(&w.alice, &w.bob, "").await;
    w.pass(Span::hours(1)).await;
    w.game(&w.alice, &w.carol, "").await;
    let before = w.alice.pings().len();
    w.pass_hours(46).await;
    assert_eq!(w.alice.pings().len(), before);

    w.pass_hours(10).await;
    w.restart().await;
    w.pass_hours(14).await;
    let [reminder, warning] = &w.alice.pings()[before..] else {
        panic!("{:?}", w.alice.pings().len())
    };
    reminder.says("2 games are waiting").says("#1 v bob").says("#2 v carol");
    warning.says("time is nearly up").says("#2 v carol");
}

#[tokio::test]
async fn reminders_can_be_turned_off() {
    let w = World::new().await;
    w.game(&w.alice, &w.bob, "").await;
    w.run(&w.alice, "/preferences reminders:false")
        .await
        .says("Reminders before a deadline: **off**");
    w.pass_hours(71).await;
    assert_eq!(w.alice.pings().len(), 1);
}

#[tokio::test]
async fn quiet_hours_delay_a_turns_one_ping() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&w.bob, "/preferences quiet:22-8").await.privately("need your time zone");
    w.run(&w.bob, "/preferences quiet:night timezone:Warsaw").await.privately("can't read");
    w.run(&w.bob, "/preferences quiet:22-8 timezone:Mordor")
        .await
        .privately("don't know the time zone");
    assert_eq!(
        w.bob.autocomplete("/preferences timezone:warsa").await.choices()[0].name,
        "Europe/Warsaw · 13:00"
    );
    w.run(&w.bob, "/preferences quiet:22-8 timezone:warsaw").await.says("Europe/Warsaw");

    // It is now 23:00 in Warsaw.
    w.pass(Span::hours(10)).await;
    let before = w.bob.pings().len();
    assert!(game.play(&w, "c3").await.message().pinged.is_empty());
    assert!(w.run(&w.carol, "/challenge opponent:@bob").await.message().pinged.is_empty());
    w.restart().await;
    w.pass(Span::hours(9) - Span::minutes(1)).await;
    assert_eq!(w.bob.pings().len(), before);
    w.pass(Span::minutes(1)).await;
    assert_eq!(w.bob.pings().len(), before + 2);
    game.last(&w).says("it's your move in game #1");

    // A turn that is taken during quiet hours needs no ping after them.
    game.play(&w, "c4").await;
    w.pass(Span::hours(15)).await;
    game.play(&w, "d4 d5").await;
    w.pass(Span::hours(12)).await;
    assert_eq!(w.bob.pings().len(), before + 2);
}

#[tokio::test]
async fn the_last_warning_comes_before_quiet_hours_begin() {
    let w = World::new().await;
    w.run(&w.alice, "/preferences quiet:22-8 timezone:UTC").await;
    w.run(&w.alice, "/preferences quiet:off").await.says("Quiet hours: **off**");
    w.pass(Span::hours(17)).await;
    // The deadline is at 05:00, three days on.
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&w.alice, "/preferences quiet:22-8").await;
    w.pass_hours(64).await;
    game.last(&w).says("is waiting").lacks("nearly up");
    w.pass(Span::minutes(30)).await;
    assert_eq!(game.last(&w).says("time is nearly up").pinged, [w.alice.id()]);
}

#[tokio::test]
async fn direct_messages_replace_pings_until_they_are_closed() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.bob.set_locale("pl");
    w.run(&w.bob, "/preferences dms:true").await;
    assert!(game.play(&w, "c3").await.message().pinged.is_empty());
    let [direct] = &w.bob.dms()[..] else { panic!("expected one direct message") };
    let link = direct.says("Ruch ma").says("Partia #1").buttons().pop().unwrap().url.unwrap();
    assert!(link.ends_with(&game.place.to_string()));

    w.bob.close_dms();
    game.play(&w, "c4 d4").await;
    assert_eq!(game.last(&w).says("it's your move in game #1").pinged, [w.bob.id()]);
    assert_eq!(w.bob.dms().len(), 1);
}

#[tokio::test]
async fn a_turn_that_begins_in_quiet_hours_outlasts_them() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "clock:fast").await;
    w.run(&w.alice, "/preferences quiet:12-24 timezone:UTC").await;
    // Alice's bank is down to her increment, and Bob answers as her quiet hours begin.
    w.pass(Span::days(1) - Span::minutes(1)).await;
    game.play(&w, "c3").await;
    w.pass(Span::minutes(1)).await;
    game.play(&w, "c4").await.says(&w.timestamp_in(Span::hours(12 + 2)));
}

#[tokio::test]
async fn a_deadline_just_after_a_vacation_is_warned_of() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.pass_hours(70).await;
    w.run(&w.alice, "/vacation days:7").await;
    let before = w.alice.pings().len();
    w.pass_hours(7 * 24).await;
    let [reminder, warning] = &w.alice.pings()[before..] else { panic!("{:?}", game.last(&w)) };
    reminder.says("a game is waiting");
    warning.says("time is nearly up").says(&w.timestamp_in(Span::hours(2)));
}

#[tokio::test]
async fn a_direct_channel_is_opened_once_and_a_throttled_ping_goes_to_the_thread() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&w.bob, "/preferences dms:true").await;
    game.play(&w, "a1 g1 a2 g2").await;
    let opened = w.sandbox.requests().iter().filter(|it| it.route == Route::CreateDm).count();
    assert_eq!((w.bob.dms().len(), opened), (2, 1));

    w.bob.throttle_dms();
    game.play(&w, "a3").await;
    assert_eq!(game.last(&w).says("it's your move").pinged, [w.bob.id()]);
}

#[tokio::test]
async fn a_reminder_does_not_make_a_computer_game_public() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&w.alice, "/computer level:1 colour:white").await;
    w.pass(Span::days(2)).await;
    game.last(&w).says("#1").lacks("#2");
}
