//! Tournaments and seasons that keep a date.

use attangle::model::Span;

use super::steps::{event_thread, games, last_saying, poster, posts_saying, sign_up};
use crate::support::{Private, Text, World, labels};

#[tokio::test]
async fn a_tournament_starts_by_itself_even_after_more_than_a_month_or_downtime() {
    let mut w = World::new().await;
    sign_up(&w, "starts:in 40 days opening:even double:true", &[w.bob.clone(), w.carol.clone()])
        .await;
    poster(&w).says(&format!("({})", w.timestamp_in(Span::days(40)))).says(":F>");
    w.pass(Span::days(39)).await;
    assert!(games(&w).await.is_empty());
    w.stop().await;
    w.clock.advance(Span::days(2));
    w.start().await;

    poster(&w).says("have begun").lacks("Starts");
    assert_eq!(event_thread(&w).get(), poster(&w).id.get());
    assert_eq!(last_saying(&w, event_thread(&w), "starting").pinged.len(), 2);
    w.pass(Span::hours(1)).await;
    let [game, return_game] = &games(&w).await[..] else { panic!("expected two games") };
    assert_eq!(game.start(), return_game.start());
    assert_ne!(game.start(), attangle_rules::Position::new(game.terms.variant));
}

#[tokio::test]
async fn too_few_on_the_date_cancels_it_with_the_reason() {
    let w = World::new().await;
    let players = [w.alice.clone(), w.bob.clone(), w.carol.clone()];
    sign_up(&w, "starts:tomorrow minimum:3", &players).await.says("at least 3");
    w.run(&w.bob, "/tournament remove member:@carol").await.privately("Manage Server");
    w.run(&w.alice, "/tournament remove member:@carol").await.privately("off the sign-up");
    w.run(&w.alice, "/tournament remove member:@carol").await.privately("isn't an entrant");
    poster(&w).says("Entrants (2): alice, bob");
    w.run(&w.alice, "/tournament start").await.privately("at least 3 entrants, and has 2");
    w.pass(Span::days(1)).await;
    assert_eq!(w.last_in_channel().says("fewer than 3 entrants").pinged.len(), 2);
}

#[tokio::test]
async fn an_unclear_date_is_asked_about_and_a_bad_one_creates_nothing() {
    let w = World::new().await;
    let run = async |line: &str| w.run(&w.alice, line).await;
    run("/tournament create name:Cup starts:**soon**").await.privately(r#"can't read "\*\*soon"#);
    run("/tournament create name:Cup starts:yesterday").await.privately("in the past");
    run("/tournament create name:Cup starts:in 5 years").await.privately("two years");
    let question = run("/tournament create name:Cup starts:Friday 19:00").await;
    assert_eq!(labels(question.privately("Do you mean UTC?").message()), ["2027-01-08 19:00 UTC"]);
    poster(&w).lacks("Starts");

    run("/preferences timezone:Warsaw").await;
    let question = run("/tournament start at:3/4 18:00").await;
    assert_eq!(labels(question.message()), ["2027-03-04 18:00 CET", "2027-04-03 18:00 CEST"]);
    w.press(&w.alice, &question, "2027-04-03 18:00 CEST").await.privately("starts by itself");
    poster(&w).says("<t:1806768000:F>");
    w.pass(Span::days(60)).await;
    w.press(&w.alice, &question, "2027-03-04 18:00 CET").await.privately("in the past");
}

#[tokio::test]
async fn a_long_sign_up_lists_everyone_on_request() {
    let w = World::new().await;
    let posted = sign_up(&w, "", &[]).await;
    for number in 1..=17 {
        assert!(poster(&w).button("Everyone").is_none());
        w.act(w.server.add_member(format!("p{number}")).press(&posted, "Join")).await;
    }
    w.act(w.bob.press(poster(&w).lacks("p17"), "Everyone")).await.privately("**17.** p17");
}

#[tokio::test]
async fn a_season_ends_on_its_date_and_rolls_into_the_next() {
    let mut w = World::new().await;
    let general = w.server.general();
    let line = "/tournament season-start name:Season 1 ends:31 January repeat:monthly";
    w.run(&w.alice, line).await.privately("It ends <t:1801440000:F>").says("the next begins then");
    let opened = w.last_in_channel();
    w.win(&w.bob, &w.carol).await;
    w.pass(Span::days(28)).await;
    last_saying(&w, general, "Season 1 is over").says("🥇 bob");
    w.last_in_channel().says("**Season 2** has begun").says("<t:1803859200:F>");
    w.sandbox.message(opened.id).unwrap().lacks("It ends");
    w.run(&w.bob, "/profile").await.says("🏆 Season 1 · Classic");

    // Months that the bot was down for get no seasons of their own.
    w.stop().await;
    w.clock.advance(Span::days(100));
    w.start().await;
    assert_eq!(posts_saying(&w, general, "has begun").len(), 3);
    let third = w.last_in_channel();

    let question = w.run(&w.alice, "/tournament season-close ends:tomorrow at 7 UTC").await;
    w.press(&w.alice, &question, &labels(question.message())[1])
        .await
        .privately("It ends")
        .lacks("next begins");
    w.sandbox.message(third.id).unwrap().says("It ends").lacks("next begins");
    w.pass(Span::days(2)).await;
    w.last_in_channel().says("Season 3 is over");
    w.press(&w.alice, &question, &labels(question.message())[0]).await.privately("is over");
}

#[tokio::test]
async fn a_repeat_that_was_asked_about_follows_the_zone_that_was_typed() {
    let w = World::new().await;
    let line =
        "/tournament season-start name:2026/27 ends:28 February at 7 New York repeat:monthly";
    let question = w.run(&w.alice, line).await;
    w.press(&w.alice, &question, "2027-02-28 19:00 EST").await.privately("<t:1803859200:F>");
    w.pass(Span::days(56)).await;
    // 31 March at 19:00, after the clocks there have changed.
    w.last_in_channel().says("**2026/27 #2** has begun").says("<t:1806534000:F>");
}
