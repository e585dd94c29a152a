//! Arenas that keep a date, and come again.

use attangle::model::Time;

use super::*;

async fn pass_until(w: &World, seconds: i64) {
    w.pass(Time(seconds * 1000) - w.clock.now()).await;
}

#[tokio::test]
async fn a_weekly_arena_reminds_those_who_asked_and_keeps_its_hour_as_the_clocks_change() {
    // Fridays at 19:00 in Warsaw: 26 March 2027, and then 2 and 9 April, in summer time.
    const DATES: [i64; 3] = [1_806_084_000, 1_806_685_200, 1_807_290_000];
    let mut w = World::new().await;
    let general = w.server.general();
    w.run(
        &w.alice,
        "/tournament create name:Blitz format:arena repeat:weekly starts:26 March 19:00 Warsaw",
    )
    .await;
    let sign_up = table(&w);
    sign_up.says(&format!("<t:{}:F>", DATES[0])).says("Every week");
    join(&w, &[&w.bob, &w.carol]).await;
    w.act(w.alice.press(&sign_up, "Remind me")).await.privately("won't be paired");
    w.act(w.bob.press(&sign_up, "Remind me")).await.privately("You're in!");

    pass_until(&w, DATES[0] - 901).await;
    assert!(w.bob.pings().is_empty());
    w.pass(Span::seconds(1)).await;
    assert_eq!(w.last_in_channel().says("The start of **Blitz**").pinged.len(), 3);
    assert!(w.sandbox.message(sign_up.id).is_none(), "the table has moved down");
    w.restart().await;
    pass_until(&w, DATES[0]).await;
    assert_eq!(w.last_in_channel().says("has begun").pinged, [w.alice.id()]);
    assert_eq!(room(&w).get(), table(&w).id.get());
    beat(&w, &w.bob, &w.carol).await;
    w.pass(Span::hours(1)).await;
    w.last_in_channel().says("🥇 bob");
    w.pass(Span::minutes(1)).await;
    table(&w).says("Blitz #2").says(&format!("<t:{}:F>", DATES[1])).says("nobody yet");

    // An evening with one player leaves one message, and uses up no number.
    join(&w, &[&w.bob]).await;
    pass_until(&w, DATES[1]).await;
    let before = w.sandbox.messages(general).len();
    w.pass(Span::hours(1)).await;
    assert_eq!(w.sandbox.messages(general).len(), before + 1);
    assert_eq!(labels(&last_saying(&w, general, "No games were played")), [""; 0]);
    table(&w).says("Blitz #2").says(&format!("<t:{}:F>", DATES[2]));

    // Nobody is called to an evening that passed while the bot was down.
    join(&w, &[&w.bob, &w.carol]).await;
    let pings = w.carol.pings().len();
    w.stop().await;
    w.clock.advance(Span::days(15));
    w.start().await;
    assert_eq!(w.carol.pings().len(), pings);
    table(&w).says(&format!("<t:{}:F>", DATES[2] + 14 * 86_400));

    let question = w.run(&w.alice, "/tournament cancel").await;
    w.press(&w.alice, question.says("No other arena will follow"), "Cancel it").await;
    w.pass(Span::days(14)).await;
    table(&w).says("has been cancelled");
}

#[tokio::test]
async fn two_who_never_turn_up_win_nothing() {
    let w = World::new().await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    w.pass(Span::minutes(2)).await;
    w.pass(Span::hours(1)).await;
    w.last_in_channel().says("No games were played");
    w.run(&w.bob, "/league hall-of-fame").await.says("Nobody has a medal");
}

#[tokio::test]
async fn a_date_that_was_asked_about_sets_the_hour_for_all_that_follow() {
    let w = World::new().await;
    let question = w
        .run(
            &w.alice,
            "/tournament create name:Blitz format:arena repeat:weekly starts:tomorrow at 7 UTC",
        )
        .await;
    w.press(&w.alice, &question, "2027-01-05 19:00 UTC").await;
    w.pass(Span::hours(31)).await;
    w.pass(Span::hours(1)).await;
    table(&w).says(&w.timestamp_in(Span::days(7) - Span::hours(1)));
}
