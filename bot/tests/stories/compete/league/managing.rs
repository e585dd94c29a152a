//! What an organiser does to a league.

use attangle::model::{Span, TimeControl};
use attangle_rules::Position;

use super::*;
use crate::{
    compete::steps::{confirm, confirm_twice},
    support::{Text, labels},
};

#[tokio::test]
async fn a_league_is_paused_changed_and_ended() {
    let w = World::new().await;
    let cast @ [ann, ..] = &add_members(&w, ["ann", "ben", "cat", "dan"]);
    let poster = create(&w, "", cast).await;
    w.run(&w.alice, "/league pause").await.privately("hasn't started");
    w.act(ann.press(&poster, "Start")).await.privately("Manage Server");
    for _ in 0..2 {
        w.act(w.alice.press(&poster, "Start")).await.says("Edition 1 is being played");
    }
    assert_eq!(running(&w).await.len(), 6);
    w.run(&w.alice, "/league pause").await.privately("is paused");
    let terms = "/league terms division-size:2 clock:fast opening:free rest-days:5";
    w.run(&w.alice, terms).await.privately("Terms for edition 2").says("up to 14 days");
    assert_eq!(running(&w).await[0].terms.time_control, TimeControl::Standard);
    play(&w, "dan cat ben ann").await;
    w.pass(Span::days(60)).await;
    poster_now(&w, &poster).says("is paused");

    w.run(&w.alice, "/league start").await.privately("Edition 2 is being played");
    assert_eq!(divisions(&w).await, "dan cat | ben ann");
    let game = running(&w).await.remove(0);
    assert_eq!(
        (game.terms.time_control, game.start()),
        (TimeControl::Fast, Position::new(game.terms.variant))
    );

    let question = w.run(&w.alice, "/league end").await;
    for answer in confirm_twice(&w, &w.alice, &question).await {
        answer.privately("It is the last");
    }
    w.act(w.bob.press(&poster, "Join")).await.privately("has ended");
    play(&w, "dan cat ben ann").await;
    final_table(&w, 2, 2).lacks("🔼").lacks("out of the league");
    w.pass(Span::days(60)).await;
    assert_eq!(labels(poster_now(&w, &poster).says("has ended")), ["Standings"]);
    let view = standings(&w, ann).await;
    w.act(ann.select(view.says("Club #2").message(), "Other editions", "Edition 1"))
        .await
        .says("**4.** ann");
}

#[tokio::test]
async fn an_organiser_places_and_removes_members() {
    let w = World::new().await;
    start(&w, "division-size:2", &add_members(&w, ["ann", "ben", "cat", "dan", "eve"])).await;
    let run = async |line: &str| w.run(&w.alice, line).await;
    run("/league place member:@bob division:1").await.privately("isn't in **Club**");
    run("/league place member:@eve division:3").await.privately("its last is division 2");
    run("/league place member:@eve division:1").await.privately("in division 1");
    run("/league place member:@ann division:2").await;
    run("/league place member:@ann").await.privately("Results decide");
    run("/league remove member:@dan").await.privately("is out of **Club**");
    w.run(&w.bob, "/league remove member:@ann").await.privately("Manage Server");
    play(&w, "ann ben cat dan eve").await;
    run("/league terms rest-days:1").await.says(&w.timestamp_in(Span::days(1)));
    w.pass(Span::days(1)).await;
    assert_eq!(divisions(&w).await, "ann eve | ben cat");
}

#[tokio::test]
async fn a_cancelled_edition_moves_nobody_and_the_league_goes_on() {
    let w = World::new().await;
    start(&w, "division-size:2", &add_members(&w, ["ann", "ben", "cat", "dan"])).await;
    play(&w, "dan cat").await;
    confirm(&w, &w.alice, "/tournament cancel tournament:Club #1").await;
    w.pass(REST).await;
    assert_eq!(
        (field(&w).await.league.editions, divisions(&w).await.as_str()),
        (2, "ann ben | cat dan")
    );
}

#[tokio::test]
async fn bad_terms_and_unclear_names_are_refused_with_the_reason() {
    let w = World::new().await;
    let run = async |line: &str| w.run(&w.alice, line).await;
    w.run(&w.bob, "/league create name:Mine").await.privately("Manage Server");
    run("/league create name:A division-size:5 promote:3")
        .await
        .privately("Set `promote` to 2 at most");
    run("/league create name:**@everyone** variant:grand opening:even").await.privately("Grand");
    assert_eq!(w.last_in_channel().says(r"\*\*@").pinged, []);
    for name in ["B", "C", "D", "E"] {
        run(&format!("/league create name:{name}")).await;
    }
    run("/league create name:b").await.privately("has been used");
    run("/league create name:F").await.privately("which is the limit");
    run("/league start").await.privately("Name one with the `league` option");
    run("/league start league:Z").await.privately("no league called");
    w.press(&w.bob, &standings(&w, &w.bob).await, "C").await.privately("🏟️ C");

    let elsewhere = w.sandbox.add_server("Elsewhere").add_member("dave");
    let help = w.run(&elsewhere, "/help").await;
    w.act(elsewhere.press_id(help.message(), r#"1:{"JoinLeague":1}"#).forced())
        .await
        .privately("no longer exists");
}
